/** A file from the kernel is saved as a download, by the one view that asked for it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Download } from "../protocol";

/** The returned function must be called just before asking the kernel for the file. */
export function useSaving(download: Download | null): () => void {
  const wanted = useRef(false);
  useLayoutEffect(() => {
    if (!download || !wanted.current) return;
    wanted.current = false;
    const href = URL.createObjectURL(new Blob([download.text], { type: "application/octet-stream" }));
    const link = Object.assign(document.createElement("a"), { href, download: download.name });
    // VS Code saves a file only if the click reaches the page's body.
    document.body.append(link);
    link.click();
    link.remove();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }, [download]);
  return () => {
    wanted.current = true;
  };
}
