import { Sentence } from "../cards/Sentence";
import type { RankedMove } from "../protocol";
import { Button } from "../shell/Button";
import "./reason.css";

/** What a reader may ask of the coach. A button is left out where its question cannot be put. */
export interface Coach {
  wonder?(move: string, show: boolean): void;
  lesson?(principle: string): void;
}

interface Props {
  row: RankedMove;
  coach: Coach;
  comparing: boolean;
  onCompare?(): void;
}

/** The idea behind a move, and the ways on from it: the evidence, the tipping point and the lesson. */
export function Reason({ row, coach: { wonder, lesson }, comparing, onCompare }: Props) {
  const { principle, what_if } = row;
  return (
    <div class="golf-reason" aria-live="polite">
      <p class="golf-reason-text">
        {principle && (
          <b class="golf-principle" title={principle.rule}>
            {principle.name}
          </b>
        )}
        <Sentence line={row.reason} />
      </p>
      {what_if && <p class="golf-what-if">{what_if.text}</p>}
      <div class="golf-reason-asks">
        {onCompare && <Button label={comparing ? "All moves" : "Compare"} onPress={onCompare} />}
        {wonder && onCompare && (
          <Button
            look={what_if?.found ? "primary" : "plain"}
            label={what_if?.found ? "Show me" : "What if?"}
            disabled={what_if?.found === false}
            onPress={() => wonder(row.move, what_if !== null)}
          />
        )}
        {lesson && principle && <Button label="Lesson" onPress={() => lesson(principle.key)} />}
      </div>
      {!comparing && (
        <div class="golf-move-figures">
          {row.figures.map(({ label, value }) => (
            <span key={label}>
              {label} <b>{value}</b>
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
