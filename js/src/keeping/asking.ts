import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fetch, TableAction } from "../protocol";
import { useSaving } from "../shell/useSaving";
import type { Session } from "../table/session";

/**
 * Ask the kernel for something while a panel is open, and have it taken out of the view again afterwards. Returns a
 * way to close the panel with a last action, whose message would be wiped by any action after it.
 */
export function useFetch({ send, close }: Session, what?: Fetch["what"]): (last: TableAction) => void {
  const open = useRef(true);
  function forget() {
    if (open.current) send({ type: "fetch", what: "nothing" });
    open.current = false;
  }
  useLayoutEffect(() => {
    if (what) send({ type: "fetch", what });
    return forget;
  }, []);
  return (last) => {
    forget();
    close();
    send(last);
  };
}

export function useDownload({ view }: Pick<Session, "view">): () => void {
  return useSaving(view.kept.download);
}

export function day(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}
