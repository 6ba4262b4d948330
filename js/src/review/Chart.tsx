/** The kernel draws each player's chance of winning. This adds the key, the cursor and the marks that can be clicked. */

import { spokenLine } from "../cards/Sentence";
import { Drawing } from "../chart/Drawing";
import type { ReportView, ResultView } from "../protocol";
import "./chart.css";

/** A click within this many pixels of a mark goes to that mark. */
const REACH = 22;
const GRADE_SIGNS: Record<string, string> = { doubtful: "•", mistake: "?", blunder: "??" };
/** Each sign stays beside its meaning when the key wraps. */
const KEY = ["● doubtful", "? mistake", "?? blunder", "▲ good luck", "▼ bad luck"]
  .map((each) => each.replaceAll(" ", "\u00a0"))
  .join(" · ");

/** A mark stands for the decision at `index`. `left` and `top` are percentages of the chart. */
interface Mark {
  index: number;
  left: number;
  top: number;
  text: string;
  tone: string;
  tip: string;
}

interface Props {
  report: ReportView;
  svg: string;
  at: number | null;
  /** These decisions are in the list. The costly ones among them are marked. */
  listed: number[];
  look(at: number): void;
}

/** To the keyboard, the chart is a slider over the decisions. */
export function Chart({ report, svg, at, listed, look }: Props) {
  const { players, decisions, chances } = report;
  const last = decisions.length - 1;
  const marks = marksOn(report, listed);
  const lookNear = (index: number) => look(Math.max(0, Math.min(index, last)));
  const percent = (seat: number) => `${Math.round(100 * (chances[at ?? decisions.length]?.[seat] ?? 0))}%`;

  function onClick(event: MouseEvent & { currentTarget: HTMLElement }) {
    const box = event.currentTarget.getBoundingClientRect();
    const [across, down] = [event.clientX - box.left, event.clientY - box.top];
    let nearest = { index: Math.round((across / box.width) * decisions.length), distance: REACH };
    for (const { index, left, top } of marks) {
      const distance = Math.hypot((left * box.width) / 100 - across, (top * box.height) / 100 - down);
      if (distance <= nearest.distance) nearest = { index, distance };
    }
    lookNear(nearest.index);
  }

  function onKeyDown(event: KeyboardEvent) {
    const now = at ?? -1;
    const holeStarts = decisions.flatMap(({ hole }, index) => (hole === decisions[index - 1]?.hole ? [] : [index]));
    const to = {
      ArrowRight: now + 1,
      ArrowUp: now + 1,
      ArrowLeft: now - 1,
      ArrowDown: now - 1,
      PageUp: holeStarts.find((start) => start > now) ?? last,
      PageDown: holeStarts.findLast((start) => start < now) ?? 0,
      Home: 0,
      End: last,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    lookNear(to);
  }

  const shown = at === null ? undefined : decisions[at];
  const standing = players.map(({ name }, seat) => `${name} ${percent(seat)}`).join(", ");
  return (
    <div class="golf-chart">
      <div class="golf-chart-legend">
        <b>Chance of winning</b>
        {players.map((player, seat) => (
          <span key={seat}>
            <LineKey player={player} />
            <bdi>{player.name}</bdi> <b>{percent(seat)}</b>
          </span>
        ))}
        <span class="golf-chart-signs">On each player's line: {KEY}</span>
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
        <Drawing svg={svg} />
        {at !== null && <span class="golf-chart-cursor" style={{ left: `${(100 * at) / decisions.length}%` }} />}
        {marks.map(({ index, left, top, text, tone, tip }) => (
          <span
            key={`${tone}${index}`}
            class="golf-chart-mark"
            data-tone={tone}
            data-text={text}
            title={tip}
            data-at={index}
            data-current={index === at}
            style={{ left: `${left}%`, top: `${top}%` }}
          />
        ))}
      </div>
    </div>
  );
}

export function LineKey({ player }: { player: ResultView }) {
  return <Drawing name="golf-line-key" svg={player.chart_key} />;
}

/** A costly move is marked on its player's line just before it, and a turn of luck just after it. */
function marksOn({ players, decisions, chances }: ReportView, listed: number[]): Mark[] {
  const place = (moment: number, seat: number) => ({
    left: (100 * moment) / decisions.length,
    top: 100 - 100 * (chances[moment]?.[seat] ?? 0),
  });
  const lucky = decisions.flatMap(({ luck }, index) =>
    luck
      ? [
          {
            index,
            ...place(index + 1, luck.seat),
            text: luck.good ? "▲" : "▼",
            tone: "luck",
            tip: `${players[luck.seat]?.name}: luck ${luck.points}`,
          },
        ]
      : [],
  );
  const costly = listed.flatMap((index) => {
    const { grade = "", seat = 0 } = decisions[index] ?? {};
    const text = GRADE_SIGNS[grade];
    return text ? [{ index, ...place(index, seat), text, tone: grade, tip: `${players[seat]?.name}: ${grade}` }] : [];
  });
  return [...lucky, ...costly];
}
