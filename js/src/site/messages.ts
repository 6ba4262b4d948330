/** What passes between golf_widget/site/build.py, the page and its worker. */
import type { Delivery, Letter } from "../kernel/transport";
import type { TableAction, TableView } from "../protocol";

export type FileName =
  | `${"table" | "python" | "pyodide" | "emscripten"}.js`
  | `${"wasm" | "assignments" | "stdlib" | "libraries" | "golf"}.bin`;

export interface Site {
  files: Record<FileName, { path: string; size: number }>;
  /** Pyodide's lock file, with no packages. */
  lock: object;
  /** Where stdlib.bin puts the standard library. */
  library: string;
  /** A newcomer's home screen. */
  first: Delivery<TableView>;
}

/** `base` is the address of the site's folder. */
export type ToWorker = { type: "start"; site: Site; base: string } | { type: "post"; outbox: Letter<TableAction>[] };

export type FromWorker =
  | { type: "loading"; loaded: number; total: number }
  | { type: "views"; views: Delivery<TableView>[] }
  /** Nothing is left to do, now or ahead of time. */
  | { type: "idle" }
  | { type: "failed"; cause: string };
