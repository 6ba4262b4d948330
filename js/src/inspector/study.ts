import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Overlay } from "../board/Place";
import type { AidsView, BoardView, Consult, Inspect, Line } from "../protocol";
import { type Selection, useSelection } from "../ranking/useSelection";
import type { Session } from "../table/session";

/** The inspector, the hint and the tutor, as one view of the table shows them. */
export interface Study extends AidsView {
  /** The kernel is ahead of the cards on show, so its figures are not for them. */
  behind: boolean;
  /** What to draw on the cloth, and what can be done there. */
  board: BoardView | undefined;
  overlay: Overlay;
  /** For screen readers, in place of the table's own status. */
  line: Line | undefined;
  selection: Selection;
  /** The place whose card is being picked. */
  picking: string;
  /** Show a place as the answer to something other than a ranked move. */
  pointAt(place: string | null): void;
  toggle(): void;
  press(name: Inspect["name"]): void;
  consult(name: Consult["name"]): void;
}

export function useStudy(root: RefObject<HTMLElement | null>, session: Omit<Session, "study">): Study {
  const { view, shown, prompt, playback, decision, send } = session;
  const { inspector } = view.study;
  const away = Boolean(inspector?.board);
  const behind = !prompt && !away;
  const { hint, warning } = behind || away ? { hint: null, warning: null } : view.study;
  const ranking = behind ? null : (inspector?.ranking ?? hint?.ranking);
  const selection = useSelection(ranking, inspector?.text ?? decision);
  const [picking, setPicking] = useState("");
  const [pointed, pointAt] = useState<string | null>(null);
  useLayoutEffect(() => pointAt(null), [inspector?.text]);

  // The game waits while another moment is on the cloth.
  useLayoutEffect(() => {
    if (!away) return;
    playback.track(() => []);
    return playback.freeze();
  }, [away]);

  // A card under the pointer, or with the focus, selects its row.
  useLayoutEffect(() => {
    const point = ({ target }: Event) => {
      const place = (target as Element).closest<HTMLElement>(".golf-board [data-place]")?.dataset.place;
      if (place && ranking?.rows.some((row) => row.place === place)) selection.choose(place);
    };
    const element = root.current;
    for (const type of ["pointerover", "focusin"]) element?.addEventListener(type, point);
    return () => {
      for (const type of ["pointerover", "focusin"]) element?.removeEventListener(type, point);
    };
  }, [ranking]);

  const marks = ranking?.marks ?? hint?.marks ?? [];
  const overlay: Overlay = {
    marks: warning ? [warning.mark, ...marks] : hint && !hint.ranking ? [...hint.marks, ...marks] : marks,
    preview: pointed ? { place: pointed, card: null } : selection.overlay.preview,
    lit: [inspector?.lit, hint?.lit, selection.overlay.lit].find((places) => places?.length),
    forecast: selection.overlay.forecast,
    choices: inspector?.editor?.places ?? (away ? [] : prompt?.choices),
    onChoose(choice) {
      if (!inspector?.editor) return session.choose(choice);
      setPicking(choice.place);
      session.open("picker");
    },
  };
  const press = (name: Inspect["name"]) => send({ type: "inspect", name });
  // Someone watching has the whole hole queued up, and means the move that comes next on the cloth.
  const next = shown?.match.watching && behind ? shown.match.log[shown.step.logged] : undefined;
  return {
    inspector,
    hint,
    warning,
    behind,
    board: inspector?.board ?? shown?.step.board,
    overlay,
    line: warning?.line ?? inspector?.status ?? hint?.line,
    selection,
    picking,
    pointAt,
    toggle() {
      if (inspector) press("close");
      else send(next ? { type: "recall", index: next.index } : { type: "inspect", name: "open" });
    },
    press: (name) => (next && name === "back" ? send({ type: "recall", index: next.index }) : press(name)),
    consult: (name) => send({ type: "consult", decision, name }),
  };
}

/** Act on a key that belongs to the inspector, the hint or the tutor, and say whether it did. */
export function studyKey({ study, shown, prompt }: Session, key: string): boolean {
  const { inspector, hint, warning } = study;
  if (key === "i" && shown) study.toggle();
  else if (key === "h") {
    if (prompt?.choices.length) study.consult("more");
  } else if (key === "b") {
    if (hint) study.consult("less");
  } else if (key === "," || key === ".") study.press(key === "," ? "back" : "forward");
  else if (key !== "escape") return false;
  else if (warning) study.consult("think_again");
  else if (inspector?.editor) study.press("stop_editing");
  else if (inspector) study.press(inspector.subject === "what_if" ? "as_it_was" : inspector.board ? "live" : "close");
  else return false;
  return true;
}
