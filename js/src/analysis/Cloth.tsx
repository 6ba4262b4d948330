/** The analysis board's cloth plays a move at a click, draws an arrow at a drag, and marks a card with the tool. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { fly } from "../board/flights";
import { type Overlay, slotPlace } from "../board/Place";
import type { ArrowView, Choice, FanCard } from "../protocol";
import type { Selection } from "../ranking/useSelection";
import type { Analysing } from "./analysing";

const FLIGHT_MS: Record<string, number> = { slow: 420, normal: 240, fast: 130, instant: 0 };

/** These are the places that can be clicked now, whether for a move, a tool or the set-up. */
export function choicesOn({ view, tool }: Analysing): Choice[] {
  if (view.setup) return view.setup.editor.places;
  if (!tool) return view.choices;
  const slots = view.board.seats.flatMap(({ cards }, seat) => cards.map((_, at) => slotPlace(seat, at + 1)));
  const label = tool.name === "mark" ? "mark it" : tool.start ? "end the arrow here" : "start an arrow here";
  return [...slots, "stock", "pile", "hand"].map((place) => ({ place, move: `${tool.name} ${place}`, label }));
}

function placeUnder({ clientX, clientY, currentTarget }: PointerEvent): string | undefined {
  const page = (currentTarget as Node).getRootNode() as Document | ShadowRoot;
  return page.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(".golf-board [data-place]")?.dataset.place;
}

interface Props {
  analysing: Analysing;
  speed: string;
  /** The scores lie on the cards only while there is a selection. */
  selection: Selection | null;
  /** The cloth previews the reply to this card of the fan. */
  pointed: FanCard | null;
  onChoose(choice: Choice): void;
}

export function Cloth({ analysing, speed, selection, pointed, onChoose }: Props) {
  const { view, node, tool, send, pickUp } = analysing;
  const { notes, fan, setup, ranking } = view;
  const ref = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<ArrowView | null>(null);

  useLayoutEffect(() => {
    const flying = ref.current ? fly(ref.current, view.flights, FLIGHT_MS[speed] ?? 0) : [];
    return () => flying.forEach((each) => void each.cancel());
  }, [node]);

  // On a phone the tools' buttons lie well below the cloth.
  useLayoutEffect(() => void (tool && ref.current?.scrollIntoView({ block: "nearest" })), [tool?.name]);

  function onPointerDown(event: PointerEvent) {
    const start = event.button === 0 && !setup && placeUnder(event);
    if (start) setDrag({ start, end: start });
  }
  function onPointerMove(event: PointerEvent) {
    const end = drag && (placeUnder(event) ?? drag.start);
    if (drag && end && end !== drag.end) setDrag({ ...drag, end });
  }
  function onPointerUp(event: PointerEvent) {
    const end = placeUnder(event);
    setDrag(null);
    if (!drag || !end || end === drag.start) return;
    send({ type: "setarrow", node, start: drag.start, end });
    pickUp(null);
  }
  /** A card under the pointer, or with the focus, selects its row of the ranking. */
  function select({ target }: Event) {
    const place = (target as Element).closest<HTMLElement>("[data-place]")?.dataset.place;
    if (place && !drag && ranking?.rows.some((row) => row.place === place)) selection?.choose(place);
  }

  const start = tool?.name === "arrow" && tool.start;
  const scores: Overlay = fan
    ? { lit: [fan.place], preview: pointed?.place ? { place: pointed.place, card: pointed.held } : undefined }
    : selection && !tool
      ? { marks: ranking?.marks, ...selection.overlay }
      : { lit: start ? [start] : [] };
  const arrows = drag && drag.start !== drag.end ? [...notes.arrows, drag] : notes.arrows;
  // Sending an action draws the board again with the same view, and the cards are too costly to draw for nothing.
  const board = useMemo(
    () => (
      <Board
        board={view.board}
        choices={fan ? [] : choicesOn(analysing)}
        onChoose={onChoose}
        {...(setup ? {} : { ...scores, labels: notes.marks, arrows })}
      />
    ),
    [view, tool, drag, pointed, selection?.row, selection?.overlay.preview],
  );
  return (
    <div
      ref={ref}
      class="golf-analysis-cloth"
      data-tool={tool?.name}
      {...{ onPointerDown, onPointerMove, onPointerUp }}
      onPointerLeave={() => setDrag(null)}
      onPointerCancel={() => setDrag(null)}
      onPointerOver={select}
      onFocusIn={select}
    >
      {board}
    </div>
  );
}
