/** These types pass between golf_widget/hosts/site/build.py, the site's page and its worker. */

import type { Delivery, Letter } from "../kernel/transport";
import type { TableAction, TableView } from "../protocol";

export type FileName =
  | `${"table" | "python" | "pyodide" | "emscripten"}.js`
  | `${"wasm" | "assignments" | "stdlib" | "libraries" | "golf"}.bin`;

export interface Site {
  /** This differs whenever any of the files does. */
  build: string;
  files: Record<FileName, { path: string; size: number }>;
  /** This is Pyodide's lock file, with no packages. */
  lock: object;
  /** stdlib.bin puts the standard library in this folder. */
  library: string;
  /** The page draws this view, a newcomer's home screen, while Python loads. */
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
