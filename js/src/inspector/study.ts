/** The inspector, the hint and the tutor share this state, which decides what the board shows and offers. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Overlay } from "../board/Place";
import type { AidsView, BoardView, Consult, Inspect, Line } from "../protocol";
import { type Selection, useSelection } from "../ranking/useSelection";
import type { Session } from "../table/session";

/** Each view of the table has a `Study` of its own. */
export interface Study extends AidsView {
  /** The kernel is ahead of the cards on show, so its figures are not for them. */
  behind: boolean;
  /** The cloth shows this board, with this overlay. */
  board: BoardView | undefined;
  overlay: Overlay;
  /** Screen readers hear this line in place of the table's own status. */
  line: Line | undefined;
  selection: Selection;
  /** The inspector is on this page, which outlasts a visit to the analysis board. */
  page: string;
  setPage(page: string): void;
  /** The editor is picking a card for this place. */
  picking: string;
  /** This highlights a place for something other than a ranked move. */
  pointAt(place: string | null): void;
  toggle(): void;
  press(name: Inspect["name"]): void;
  consult(name: Consult["name"]): void;
}

export function useStudy(root: RefObject<HTMLElement | null>, session: Omit<Session, "study">): Study {
  const { view, shown, prompt, playback, decision, send } = session;
  const { inspector } = view.aids;
  const showsOtherPosition = Boolean(inspector?.board);
  const behind = !prompt && !showsOtherPosition;
  const { hint, warning } = behind || showsOtherPosition ? { hint: null, warning: null } : view.aids;
  const ranking = behind ? null : (inspector?.ranking ?? hint?.ranking);
  const selection = useSelection(ranking, inspector?.text ?? decision);
  const [page, setPage] = useState("Scores");
  useLayoutEffect(() => setPage("Scores"), [!inspector]);
  const [picking, setPicking] = useState("");
  const [pointed, pointAt] = useState<string | null>(null);
  useLayoutEffect(() => pointAt(null), [inspector?.text]);

  // The game waits while another moment is on the cloth.
  useLayoutEffect(() => {
    if (!showsOtherPosition) return;
    playback.track(() => []);
    return playback.freeze();
  }, [showsOtherPosition]);

  // A card selects its row when the pointer moves on it, or it takes the focus.
  useLayoutEffect(() => {
    const point = ({ target }: Event) => {
      const place = (target as Element).closest<HTMLElement>(".golf-board [data-place]")?.dataset.place;
      if (place && ranking?.rows.some((row) => row.places.includes(place))) selection.choose(place);
    };
    const element = root.current;
    for (const type of ["pointermove", "focusin"]) element?.addEventListener(type, point);
    return () => {
      for (const type of ["pointermove", "focusin"]) element?.removeEventListener(type, point);
    };
  }, [ranking, selection.page]);

  const marks = ranking?.marks ?? hint?.marks ?? [];
  const overlay: Overlay = {
    marks: warning ? [warning.mark, ...marks] : hint && !hint.ranking ? [...hint.marks, ...marks] : marks,
    preview: pointed ? { place: pointed, card: null } : selection.overlay.preview,
    lit: [inspector?.lit, hint?.lit, selection.overlay.lit].find((places) => places?.length),
    forecast: selection.overlay.forecast,
    choices: inspector?.editor?.places ?? (showsOtherPosition ? [] : prompt?.choices),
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
    page,
    setPage,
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

/** This handles the keys of the inspector, the hint and the tutor, and returns whether it used the key. */
export function studyKey({ study, shown, prompt }: Session, key: string): boolean {
  switch (key) {
    case "i":
      if (shown) study.toggle();
      return shown !== null;
    case "h":
      if (prompt?.choices.length) study.consult("more");
      return true;
    case "b":
      if (study.hint) study.consult("less");
      return true;
    case ",":
    case ".":
      study.press(key === "," ? "back" : "forward");
      return true;
    case "escape":
      return backOut(study);
    default:
      return false;
  }
}

/** Escape closes the innermost thing that is open. The result is false if nothing is. */
function backOut({ inspector, warning, press, consult }: Study): boolean {
  if (warning) consult("think_again");
  else if (!inspector) return false;
  else if (inspector.editor) press("stop_editing");
  else if (inspector.subject === "what_if") press("as_it_was");
  else press(inspector.board ? "live" : "close");
  return true;
}
