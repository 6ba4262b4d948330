import { spokenLine } from "../cards/Sentence";
import type { ReportView } from "../protocol";
import { GLYPHS } from "./filter";
import "./chart.css";

/** A click this many pixels from a mark goes to the mark. */
const REACH = 22;

export function LineKey({ seat }: { seat: number }) {
  return (
    <svg class="golf-line-key" viewBox="0 0 26 6" aria-hidden="true">
      <path class="golf-line" data-line={seat} d="M0 3h26" />
    </svg>
  );
}

interface Props {
  report: ReportView;
  at: number | null;
  /** The decisions in the list. Those of them that were costly are marked. */
  listed: number[];
  look(at: number): void;
}

/** Each player's chance of winning through the match. To the keyboard it is a slider over the decisions. */
export function Chart({ report: { players, decisions, chances }, at, listed, look }: Props) {
  const last = decisions.length - 1;
  const x = (index: number) => (100 * index) / Math.max(chances.length - 1, 1);
  const y = (index: number, seat: number) => 100 - 100 * (chances[index]?.[seat] ?? 0);
  const percent = (seat: number) => `${Math.round(100 - y(at ?? chances.length - 1, seat))}%`;
  const starts = decisions.flatMap((each, index) => (each.hole === decisions[index - 1]?.hole ? [] : [index]));
  const marks = [
    ...decisions.flatMap(({ luck }, index) =>
      luck
        ? [
            {
              index,
              left: x(index + 1),
              top: y(Math.min(index + 1, chances.length - 1), luck.seat),
              text: luck.good ? "▲" : "▼",
              tone: "luck",
            },
          ]
        : [],
    ),
    ...listed.flatMap((index) => {
      const { grade = "", seat = 0 } = decisions[index] ?? {};
      const text = GLYPHS[grade];
      return text ? [{ index, left: x(index), top: y(index, seat), text, tone: grade }] : [];
    }),
  ];

  function onClick(event: MouseEvent & { currentTarget: HTMLElement }) {
    const box = event.currentTarget.getBoundingClientRect();
    const [across, down] = [event.clientX - box.left, event.clientY - box.top];
    let nearest = { index: Math.round((across / box.width) * (chances.length - 1)), distance: REACH };
    for (const { index, left, top } of marks) {
      const distance = Math.hypot((left * box.width) / 100 - across, (top * box.height) / 100 - down);
      if (distance <= nearest.distance) nearest = { index, distance };
    }
    look(Math.max(0, Math.min(nearest.index, last)));
  }

  function onKeyDown(event: KeyboardEvent) {
    const now = at ?? -1;
    const to = {
      ArrowRight: now + 1,
      ArrowUp: now + 1,
      ArrowLeft: now - 1,
      ArrowDown: now - 1,
      PageUp: starts.find((start) => start > now) ?? last,
      PageDown: starts.findLast((start) => start < now) ?? 0,
      Home: 0,
      End: last,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    look(Math.max(0, Math.min(to, last)));
  }

  const shown = at === null ? undefined : decisions[at];
  const standing = players.map(({ name }, seat) => `${name} ${percent(seat)}`).join(", ");
  const every = Math.ceil(starts.length / 12);
  return (
    <div class="golf-chart">
      <div class="golf-chart-legend">
        <b>Chance of winning</b>
        {players.map(({ name }, seat) => (
          <span key={seat}>
            <LineKey seat={seat} />
            <bdi>{name}</bdi> <b>{percent(seat)}</b>
          </span>
        ))}
        <span class="golf-chart-signs">? mistake · ▲▼ luck</span>
      </div>
      <div
        class="golf-chart-plot"
        role="slider"
        tabIndex={0}
        aria-label="Moment of the match"
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={at ?? 0}
        aria-valuetext={shown ? `Hole ${shown.hole}. ${spokenLine(shown.line)} ${standing}` : standing}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        {starts.map((start, index) => (
          <span
            key={start}
            class="golf-chart-hole"
            style={{ left: `${x(start)}%`, right: `${100 - x(starts[index + 1] ?? chances.length - 1)}%` }}
          >
            {index % every === 0 && <small>{decisions[start]?.hole}</small>}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="golf-chart-half" d="M0 50h100" />
          {players
            .map((_, seat) => (
              <path
                key={seat}
                class="golf-line"
                data-line={seat}
                d={`M${chances.map((_, index) => [x(index), y(index, seat)]).join(" ")}`}
              />
            ))
            .reverse()}
        </svg>
        {at !== null && <span class="golf-chart-cursor" style={{ left: `${x(at)}%` }} />}
        {marks.map(({ index, left, top, text, tone }) => (
          <span
            key={`${tone}${index}`}
            class="golf-chart-mark"
            data-tone={tone}
            data-text={text}
            data-at={index}
            data-current={index === at}
            style={{ left: `${Math.min(left, 100)}%`, top: `${top}%` }}
          />
        ))}
      </div>
    </div>
  );
}
