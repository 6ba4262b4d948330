/** The notebook, the site and the room each tell the components here what they do in their own way. */

import { createContext } from "preact";
import type { Health } from "../kernel/connection";
import type { Invitation } from "../protocol";

export interface Host {
  /** The host may have its own words for a Python that is not answering. */
  troubleNote?(health: Exclude<Health, "well">): string | null;
  /** A host with no working folder gives a saved lesson as a download. */
  downloadsLessons?: boolean;
  /** The host may have an address that opens a deal or a position for someone else. */
  linkTo?(kind: "deal" | "position", text: string): string;
  /** Links and addresses come apart from the view. `hear` gets them until the returned function is called. */
  askForInvitation?(hear: (invitation: Invitation) => void): () => void;
  /** `hear` is told why what is saved may not last, or null if it will, until the returned function is called. */
  watchStorage?(hear: (caveat: string | null) => void): () => void;
}

export const HostContext = createContext<Host>({});
