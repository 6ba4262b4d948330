/** This is the review's list of decisions, with its filters. */

import { MoveList } from "../moves/MoveList";
import type { GradedView, ReportView } from "../protocol";
import { keyOf } from "../shell/keyboard";
import { type Filter, SEVERITIES } from "./filter";

interface Props {
  report: ReportView;
  at: number | null;
  listed: number[];
  filter: Filter;
  setFilter(filter: Filter): void;
  look(at: number): void;
  /** This handles the review's own keys, which a drop-down would take for the start of an option. */
  onKey(key: string): boolean;
}

export function Decisions({ report: { players, decisions }, at, listed, filter, setFilter, look, onKey }: Props) {
  const rows = listed.map((node) => {
    const decision = decisions[node] as GradedView;
    return { node, line: decision.line, lead: `Hole ${decision.hole}`, tags: <Tags {...{ decision, players }} /> };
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
          <option value="cost">Worst first</option>
        </select>
      </fieldset>
      {rows.length ? <MoveList label="Decisions" list={{ rows, at }} onPick={look} /> : <p>No decision like that.</p>}
    </div>
  );
}

/** The tags give a decision's grade, any help that it had, and any big luck that followed. */
export function Tags({ decision, players }: { decision: GradedView } & Pick<ReportView, "players">) {
  const { grade, cost, aids, luck } = decision;
  return (
    <span class="golf-tags">
      <span class="golf-tag" data-tone={grade}>
        {cost ? `${grade}: loses ${cost}` : grade}
      </span>
      {aids.map((aid) => (
        <span key={aid} class="golf-tag" data-tone="aid">
          after {aid}
        </span>
      ))}
      {luck && (
        <span class="golf-tag" data-tone="luck">
          <bdi>{players[luck.seat]?.name}</bdi>: luck {luck.points}
        </span>
      )}
    </span>
  );
}
