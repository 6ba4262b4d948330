import { createContext } from "preact";
import type { Health } from "../kernel/connection";
import type { Link } from "../protocol";

/** What a host does in its own way. */
export interface Host {
  /** What to say while Python is not answering, if anything. */
  troubleNote?(health: Exclude<Health, "well">): string | null;
  /** Whether a saved lesson comes as a download, since there is no working folder. */
  downloadsLessons?: boolean;
  /** An address that opens this for someone else. */
  linkTo?(kind: "deal" | "position", text: string): string;
  /** Have a shared table's links sent, beside the view. Returns the function that stops the listening. */
  askForLinks?(hear: (links: Link[]) => void): () => void;
}

export const HostContext = createContext<Host>({});
