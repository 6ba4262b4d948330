import { useLayoutEffect, useRef } from "preact/hooks";
import { Sentence } from "../cards/Sentence";
import type { Session } from "./session";
import "./log.css";

/** This hole's decisions so far. It follows the play, unless the reader has scrolled back. */
export function MoveLog({ session: { shown } }: { session: Session }) {
  const entries = shown?.match.log.slice(0, shown.step.logged) ?? [];
  const list = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (list.current && following.current) list.current.scrollTop = list.current.scrollHeight;
  }, [entries.length]);
  return (
    <div class="golf-log">
      <h2 class="golf-log-title">Moves</h2>
      <ol
        ref={list}
        class="golf-log-list"
        aria-label="Moves this hole"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        data-scrolls
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 60;
        }}
      >
        {entries.map(({ index, seat, line }, at) => (
          <li key={index} class="golf-log-entry" data-new-turn={seat !== entries[at - 1]?.seat}>
            <Sentence line={line} />
          </li>
        ))}
        {entries.length === 0 && <li class="golf-log-entry">No moves yet.</li>}
      </ol>
    </div>
  );
}
