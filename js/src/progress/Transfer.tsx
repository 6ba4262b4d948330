/** These buttons export and import a player's progress, and a line beside them says how it went. */

import { useRef, useState } from "preact/hooks";
import { useDownload } from "../keeping/asking";
import { Button } from "../shell/Button";
import type { Session } from "../table/session";

/** These limits are in bytes. A Jupyter server takes 10 MB in one message, and the kernel reads 250 MB of progress. */
const [MOST_PACKED, MOST_READ] = [9_000_000, 250_000_000];
const TOO_LARGE = "That file is too large to import here. In Python, use Store().import_progress(path).";

export function Transfer({ session }: { session: Session }) {
  const { view, send } = session;
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const expectFile = useDownload(session);

  function save() {
    expectFile();
    send({ type: "track", what: "export" });
  }

  async function load({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    const packed = file.size <= MOST_READ && (await pack(file));
    input.value = "";
    const fits = packed && packed.length <= MOST_PACKED;
    setRefusal(fits ? null : TOO_LARGE);
    if (fits) send({ type: "import", packed });
  }

  return (
    <>
      <span class="golf-progress-note" role="status">
        {refusal ?? view.progress.note}
      </span>
      <Button look="link" label="Export" onPress={save} />
      <Button look="link" label="Import" onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={load} />
    </>
  );
}

/** This gzips a file and puts it in base64. */
async function pack(file: File): Promise<string> {
  const gzipped = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(gzipped);
  });
}
