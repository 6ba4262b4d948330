import { useLayoutEffect, useRef } from "preact/hooks";
import { Sentence } from "../cards/Sentence";
import { ListBox } from "../shell/ListBox";
import type { Session } from "./session";
import "./log.css";

/** This hole's decisions so far; choosing one inspects it. It follows the play, unless the reader has scrolled back. */
export function MoveLog({ session: { view, shown, study, send, close } }: { session: Session }) {
  const entries = shown?.match.log.slice(0, shown.step.logged) ?? [];
  const selected = entries.findIndex((entry) => entry.index === study.inspector?.index);
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const scroller = list.current;
    const row = scroller?.querySelector<HTMLElement>("[aria-selected=true]");
    if (scroller && row) scroller.scrollTop = row.offsetTop - (scroller.clientHeight - row.offsetHeight) / 2;
    else if (scroller && following.current) scroller.scrollTop = scroller.scrollHeight;
  }, [entries.length, selected]);

  function inspect(at: number) {
    const entry = entries[at];
    if (entry && view.room.role === "host") send({ type: "recall", index: entry.index });
    close();
  }

  return (
    <div class="golf-log">
      <h2 class="golf-log-title">Moves</h2>
      <div
        ref={list}
        class="golf-log-list"
        data-scrolls
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 60;
        }}
      >
        {entries.length === 0 ? (
          <p class="golf-inspector-note">No moves yet.</p>
        ) : (
          <ListBox
            label="Moves this hole"
            selected={selected}
            onSelect={inspect}
            rows={entries.map(({ index, seat, line }, at) => (
              <span key={index} class="golf-log-entry" data-new-turn={seat !== entries[at - 1]?.seat}>
                <Sentence line={line} />
              </span>
            ))}
          />
        )}
      </div>
    </div>
  );
}
