import { useLayoutEffect } from "preact/hooks";
import type { Fetch } from "../protocol";
import type { Session } from "../table/session";

/** Ask the kernel for something while a panel is open, and have it taken out of the view again afterwards. */
export function useFetch({ send }: Session, what?: Fetch["what"]): void {
  useLayoutEffect(() => {
    if (what) send({ type: "fetch", what });
    return () => send({ type: "fetch", what: "nothing" });
  }, []);
}

export function day(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}
