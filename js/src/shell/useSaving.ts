import { useLayoutEffect, useRef } from "preact/hooks";
import type { Download } from "../protocol";

/** Returns a function to call just before asking for a file. Other views of the table do not save it too. */
export function useSaving(download: Download | null): () => void {
  const wanted = useRef(false);
  useLayoutEffect(() => {
    if (!download || !wanted.current) return;
    wanted.current = false;
    const href = URL.createObjectURL(new Blob([download.text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: download.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }, [download]);
  return () => {
    wanted.current = true;
  };
}
