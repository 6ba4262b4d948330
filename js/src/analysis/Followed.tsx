/** A live class follows the teacher's board, and can press nothing on it. */

import { Sentence, spokenLine } from "../cards/Sentence";
import { Prose } from "../lesson/Words";
import { MoveList } from "../moves/MoveList";
import type { AnalysisView } from "../protocol";
import { Ranking } from "../ranking/Ranking";
import { useSelection } from "../ranking/useSelection";
import { Icon } from "../shell/Icon";
import type { Analysing } from "./analysing";
import { statusOf } from "./bars";
import { Cloth } from "./Cloth";
import { Fan } from "./Fan";
import "./followed.css";

const ignore = () => {};

export function Followed({ view, speed }: { view: AnalysisView; speed: string }) {
  const { fan, ranking, moves } = view;
  const selection = useSelection(ranking, moves.at);
  const commands = { send: ignore, press: ignore, command: ignore, open: ignore, ask: ignore, pickUp: ignore };
  const analysing: Analysing = { view, node: moves.at, waiting: false, tool: null, ...commands };
  const played = moves.rows.find((row) => row.node === moves.at);
  return (
    <div class="golf-table golf-analysis" data-node={moves.at} data-setup="false" data-follows>
      <div class="golf-toolbar">
        <Icon name="branch" />
        <h2 class="golf-analysis-title">{view.title}</h2>
        <span class="golf-analysis-kept">Your teacher's board</span>
      </div>
      <Cloth {...{ analysing, speed, selection }} pointed={null} onChoose={ignore} />
      {fan && <Fan fan={fan} side={fan.seat === view.board.bottom ? "far" : "near"} onPick={ignore} onPoint={ignore} />}
      <div class="golf-status" aria-live="polite" aria-atomic="true">
        <span class="golf-unseen">{played && spokenLine(played.line)}</span>
        <p class="golf-status-line">
          <Sentence line={statusOf(analysing)} />
        </p>
      </div>
      <div class="golf-analysis-line">
        <div>
          <MoveList list={moves} />
        </div>
      </div>
      <div class="golf-side" data-study="true">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div class="golf-inspector-page" tabIndex={0} data-scrolls>
          <Prose html={view.notes.html} />
          {ranking && <Ranking ranking={ranking} selection={selection} />}
        </div>
      </div>
    </div>
  );
}
