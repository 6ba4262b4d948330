/** A player's choice goes to the kernel as the answer to the present decision. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, Play, Prompt } from "../protocol";

/**
 * A second choice made before the kernel has answered the first would be stale. So it waits, and is sent if it is still
 * on offer: two quick clicks turn up two cards on a slow connection.
 */
export function useChooser(
  kernel: { waiting: boolean; send(action: Play): void },
  decision: number,
  prompt: Prompt | null,
): (choice: Choice) => void {
  const last = useRef<{ decision: number; next?: Choice } | null>(null);

  function choose(choice: Choice): void {
    if (kernel.waiting && last.current?.decision === decision) {
      last.current.next = choice;
      return;
    }
    last.current = { decision };
    kernel.send({ type: "play", decision, move: choice.move });
  }

  useLayoutEffect(() => {
    const next = last.current?.decision === decision - 1 && last.current.next;
    if (next && prompt?.choices.some(({ place, move }) => place === next.place && move === next.move)) choose(next);
  }, [decision]);
  return choose;
}
