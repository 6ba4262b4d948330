/** These hooks ask the kernel for what is not usually in the view, such as a deal code or a file. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fetch, TableAction } from "../protocol";
import { useSaving } from "../shell/useSaving";
import type { Session } from "../table/session";

/**
 * This asks the kernel for something while a panel is open, and has it taken out of the view afterwards. It returns a
 * way to close the panel and then send a last action, because any later action would wipe that one's message.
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

/** This returns a function to call just before asking for a file, so that this view saves it when it comes. */
export function useDownload({ view }: Pick<Session, "view">): () => void {
  return useSaving(view.store.download);
}
