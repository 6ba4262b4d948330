import { useLayoutEffect, useRef } from "preact/hooks";
import type { StudyView } from "../protocol";
import { Dialog } from "../shell/Dialog";
import { PILE_KEYS } from "../table/keys";

const OUTCOMES = { right: "Right", helped: "Right, with help", shown: "Shown", written: "Written" };

/** The page, the running score, and a thin bar along the toolbar's edge. */
export function Progress({ study: { at, contents, score } }: { study: StudyView }) {
  return (
    <span class="golf-lesson-progress" style={{ "--golf-progress": (at + 1) / contents.length }}>
      {score && <b class="golf-lesson-score">{score}</b>}
      <span>
        <span class="golf-unseen">Page </span>
        {at + 1} / {contents.length}
      </span>
    </span>
  );
}

export function Contents({ study, go, close }: { study: StudyView; go(page: number): void; close(): void }) {
  const list = useRef<HTMLOListElement>(null);
  // After the dialog has taken the focus.
  useLayoutEffect(() => queueMicrotask(() => list.current?.querySelector<HTMLElement>("[aria-current]")?.focus()), []);
  return (
    <Dialog title="Contents" onClose={close}>
      <ol ref={list} class="golf-contents">
        {study.contents.map(({ label, kind, depth, outcome }, at) => (
          <li key={at} style={{ paddingLeft: `${depth * 18}px` }}>
            <button type="button" data-kind={kind} aria-current={at === study.at || undefined} onClick={() => go(at)}>
              <span class="golf-contents-number">{at + 1}</span>
              <span class="golf-contents-label">{depth ? `Side line: ${label}` : label}</span>
              {kind === "question" && <small data-outcome={outcome}>{outcome ? OUTCOMES[outcome] : "Question"}</small>}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

export function Keys({ layout, close }: { layout: string; close(): void }) {
  const named = (keys: string[] = []) => keys.join(" or ").replace(/\b\w\b/g, (key) => key.toUpperCase());
  const rows = [
    ["N or →, B or ←", "next page, back"],
    ["Home, End, C", "first page, last page, contents"],
    [named(PILE_KEYS[layout]?.stock), "answer: the stock"],
    [named(PILE_KEYS[layout]?.pile), "answer: the pile, discard or pass"],
    ["1 to 9", "answer: a card or an option"],
    ["Arrows, then Enter", "choose a card, while one is asked for"],
    ["H, A", "a hint, the answer"],
  ];
  return (
    <Dialog title="Keys" onClose={close}>
      <dl class="golf-lesson-keys">
        {rows.flatMap(([keys, does]) => [<dt key={keys}>{keys}</dt>, <dd key={does}>{does}</dd>])}
      </dl>
    </Dialog>
  );
}
