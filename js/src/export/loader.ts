/** A notebook holds the page's bundle packed. It is unpacked only where it is on show, so never beside a live widget. */

import { unpack } from "./unpack";

async function start(holder: HTMLElement, packed: string): Promise<void> {
  const { script, style } = await unpack<{ script: string; style: string }>(packed);
  holder.append(
    Object.assign(document.createElement("style"), { textContent: style }),
    Object.assign(document.createElement("script"), { textContent: script }),
  );
}

for (const holder of document.querySelectorAll<HTMLElement>(".golf-export[data-bundle]")) {
  const packed = holder.dataset.bundle ?? "";
  delete holder.dataset.bundle;
  const observer = new ResizeObserver(() => {
    if (!holder.offsetWidth) return;
    observer.disconnect();
    void start(holder, packed);
  });
  observer.observe(holder);
}
