import { useLayoutEffect, useRef } from "preact/hooks";
import { Sentence } from "../cards/Sentence";
import type { GradedView, ReportView } from "../protocol";
import { keyOf } from "../shell/keyboard";
import { ListBox } from "../shell/ListBox";
import { type Filter, SEVERITIES } from "./filter";

/** A decision's grade, any help that it had, and any big luck that followed. */
export function Tags({ decision, players }: { decision: GradedView } & Pick<ReportView, "players">) {
  const { grade, cost, aids, luck } = decision;
  return (
    <span class="golf-tags">
      <span class="golf-tag" data-tone={grade}>
        {grade} {cost}
      </span>
      {aids.map((aid) => (
        <span key={aid} class="golf-tag" data-tone="aid">
          after {aid}
        </span>
      ))}
      {luck && (
        <span class="golf-tag" data-tone="luck">
          luck {luck.points} for <bdi>{players[luck.seat]?.name}</bdi>
        </span>
      )}
    </span>
  );
}

interface Props {
  report: ReportView;
  at: number | null;
  listed: number[];
  filter: Filter;
  setFilter(filter: Filter): void;
  look(at: number): void;
  /** The review's own keys, which a drop-down would take for the start of an option. */
  onKey(key: string): boolean;
}

/** The filters, over the decisions that pass them. */
export function Decisions({ report: { players, decisions }, at, listed, filter, setFilter, look, onKey }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const panel = scroller.current;
    const row = panel?.querySelector<HTMLElement>("[aria-selected=true]");
    if (!panel || !row) return;
    const least = row.offsetTop + row.offsetHeight - panel.clientHeight;
    panel.scrollTop = Math.min(Math.max(panel.scrollTop, least), row.offsetTop);
  }, [at]);
  const rows = listed.map((index) => {
    const decision = decisions[index] as GradedView;
    return (
      <span key={index} class="golf-graded" data-at={index}>
        <small>Hole {decision.hole}</small>
        <span>
          <Sentence line={decision.line} /> <Tags decision={decision} players={players} />
        </span>
      </span>
    );
  });
  return (
    <div class="golf-decisions">
      <fieldset
        class="golf-filters"
        aria-label="Filters"
        onKeyDown={(event) => {
          const plain = event.key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey);
          if (!plain || !onKey(keyOf(event))) return;
          event.preventDefault();
          event.stopPropagation();
        }}
      >
        <select
          class="golf-field"
          aria-label="Player"
          value={filter.seat ?? ""}
          onChange={({ currentTarget: { value } }) => setFilter({ ...filter, seat: value ? Number(value) : null })}
        >
          <option value="">Everyone</option>
          {players.map(({ name }, seat) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
        <select
          class="golf-field"
          aria-label="Severity"
          value={filter.severity}
          onChange={({ currentTarget }) => setFilter({ ...filter, severity: currentTarget.value })}
        >
          {Object.keys(SEVERITIES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <select
          class="golf-field"
          aria-label="Order"
          value={filter.costliestFirst ? "cost" : "play"}
          onChange={({ currentTarget }) => setFilter({ ...filter, costliestFirst: currentTarget.value === "cost" })}
        >
          <option value="play">In order</option>
          <option value="cost">By cost</option>
        </select>
      </fieldset>
      <div ref={scroller} class="golf-decisions-scroll">
        {rows.length ? (
          <ListBox
            label="Decisions"
            rows={rows}
            selected={listed.indexOf(at ?? -1)}
            onSelect={(row) => look(listed[row] ?? 0)}
          />
        ) : (
          <p>No decision like that.</p>
        )}
      </div>
    </div>
  );
}
