/** The move list shows a tree's moves with the side lines indented, or a log, a review's decisions or a lesson's pages. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Sentence } from "../cards/Sentence";
import type { MoveListView, MoveRow, Scroll, Visit, Walk } from "../protocol";
import { Button } from "../shell/Button";
import { Icon } from "../shell/Icon";
import "../ranking/ranking.css";
import "./moves.css";

export type SendToCursor = (action: Visit | Walk | Scroll) => void;

const WAYS: Record<string, Walk["way"]> = {
  arrowleft: "back",
  ",": "back",
  arrowright: "forward",
  ".": "forward",
  arrowup: "up",
  arrowdown: "down",
  home: "start",
  end: "end",
};

/** Deeper side lines stand no further in than this, so that their words keep some room. */
const DEEPEST = 5;

/** This handles a key that moves the cursor, and returns whether it used the key. */
export function cursorKey(key: string, send: SendToCursor): boolean {
  const way = WAYS[key.toLowerCase()];
  if (way) send({ type: "walk", way });
  return way !== undefined;
}

/** A row may have a short `lead` before its words, and `tags` after them. */
export interface ListedMove extends Pick<MoveRow, "node" | "line">, Partial<Omit<MoveRow, "node" | "line">> {
  lead?: string;
  tags?: ComponentChildren;
}

/** A step changes no row's words, so they are not drawn again. */
function Row({ row }: { row: ListedMove }) {
  return useMemo(() => <Words row={row} />, [row.tags ? row : JSON.stringify(row)]);
}

function Words({ row }: { row: ListedMove }) {
  const { line, grade } = row;
  return (
    <>
      {row.lead && <small class="golf-move-lead">{row.lead}</small>}
      {!row.lead && grade !== undefined && <span class="golf-move-grade" title={grade ?? undefined} />}
      <span class="golf-move-words">
        <Sentence line={row.goes_on ? { who: "", text: line.text } : line} />
        {row.glyph && <b class="golf-move-glyph">{row.glyph}</b>}
        {row.dealt && (
          <span class="golf-move-sign" role="img" aria-label="Dealt at random" title="Dealt at random">
            <Icon name="die" />
          </span>
        )}
        {row.asks && <b class="golf-move-asks">Question</b>} {row.tags}
        {row.remark && <span class="golf-move-remark">{row.remark}</span>}
      </span>
      <span class="golf-unseen">{grade}</span>
      {row.loss && <b class="golf-move-loss">loses {row.loss}</b>}
    </>
  );
}

interface Props {
  list: { rows: ListedMove[]; at: number | null } & Partial<Pick<MoveListView, "before" | "after">>;
  label?: string;
  /** A list that moves a cursor has `send`. Its keys are those of `cursorKey`, which its screen calls. */
  send?: SendToCursor;
  /** Any other list has keys of its own: the arrows point at a row, and Enter picks it. */
  onPick?(node: number): void;
  /** The list follows new rows at its end, unless the reader has scrolled back. */
  grows?: boolean;
}

/** The list is one stop for Tab. */
export function MoveList({ list: { rows, at, before, after }, label = "Moves", send, onPick, grows }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const id = useRef(`golf-${Math.random()}`).current;
  const following = useRef(grows);
  const [pointed, point] = useState<number | null>(null);
  useLayoutEffect(() => point(null), [at]);
  const find = (node: number | null) => rows.find((row) => row.node === node);
  const active = find(pointed) ?? find(at) ?? (onPick && rows.at(grows ? -1 : 0));

  // Only the list scrolls to its row: the page round it stays still.
  function showRow() {
    const [scroller, row] = [box.current, box.current?.querySelector<HTMLElement>("[data-active=true]")];
    if (!scroller || !row || !(find(pointed) ?? find(at) ?? following.current)) return;
    const room = Math.min(48, (scroller.clientHeight - row.offsetHeight) / 2);
    const lowest = row.offsetTop + row.offsetHeight + room - scroller.clientHeight;
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, lowest), row.offsetTop - room);
  }
  useLayoutEffect(showRow, [at, pointed, grows && rows.length]);
  // The list gets its final height only after it is first drawn, and its rows grow as their grades come in.
  const showLatestRow = useRef(showRow);
  showLatestRow.current = showRow;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => showLatestRow.current());
    for (const each of [box.current, box.current?.querySelector("[role=listbox]")]) if (each) observer.observe(each);
    return () => observer.disconnect();
  }, []);

  function onScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: { currentTarget: HTMLElement }) {
    following.current = grows && scrollHeight - scrollTop - clientHeight < 60;
  }
  function onKeyDown(event: KeyboardEvent) {
    if (!onPick || !active) return;
    const from = rows.indexOf(active);
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: rows.length - 1 }[event.key];
    if (to !== undefined) point((rows[to] ?? active).node);
    else if (event.key === "Enter" || event.key === " ") onPick(active.node);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  const more = (count = 0, later = false) =>
    count > 0 && (
      <Button
        look="link"
        label={`${count} ${later ? "later" : "earlier"}`}
        disabled={!send}
        onPress={() => send?.({ type: "scroll", later })}
      />
    );
  return (
    <div ref={box} class="golf-moves" onScroll={onScroll}>
      {more(before)}
      <div
        role="listbox"
        aria-label={label}
        tabIndex={0}
        aria-activedescendant={active && `${id}-${active.node}`}
        onKeyDown={onKeyDown}
      >
        {rows.map((row) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the keys
          <div
            key={row.node}
            id={`${id}-${row.node}`}
            class="golf-move"
            role="option"
            aria-selected={row.node === at}
            data-active={row === active}
            data-row={row.node}
            data-tone={row.grade ?? undefined}
            data-root={row.is_root}
            data-side={Boolean(row.depth)}
            data-opens={row.opens}
            data-goes-on={row.goes_on}
            style={{ "--golf-depth": Math.min(row.depth ?? 0, DEEPEST) }}
            onClick={() => (onPick ? onPick(row.node) : send?.({ type: "visit", node: row.node }))}
          >
            <Row row={row} />
          </div>
        ))}
      </div>
      {more(after, true)}
    </div>
  );
}
