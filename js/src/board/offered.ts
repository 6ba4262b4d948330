import type { Choice } from "../protocol";

const BUTTONS: Record<string, string> = { discard: "Discard it", pass: "Pass", knock: "Knock" };

/** The move on offer that has a button as well as a place, if one has. */
export function withButton(choices: Choice[] = []): Choice | undefined {
  const choice = choices.find(({ move }) => move in BUTTONS);
  return choice && { ...choice, label: BUTTONS[choice.move] ?? choice.label };
}
