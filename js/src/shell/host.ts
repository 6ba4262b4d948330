import { createContext } from "preact";
import type { Health } from "../kernel/connection";

/** What a host other than a notebook does in its own way. */
export interface Host {
  /** What to say while Python is not answering, if anything. */
  troubleNote?(health: Exclude<Health, "well">): string | null;
  /** Whether a saved lesson comes as a download, since there is no working folder. */
  downloadsLessons?: boolean;
  /** An address that opens this for someone else. */
  linkTo?(kind: "deal" | "position", text: string): string;
}

export const HostContext = createContext<Host>({});
