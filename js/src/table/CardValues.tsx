/** A family's own card values are set here, with one small card for each rank. */

import { capital, JOKER, spokenCard } from "../cards/names";
import type { RuleChoice } from "../protocol";
import { pointsByRank, withPoints } from "./rules";

interface Props {
  rule: RuleChoice;
  value: string;
  /** A rank is marked where its points differ from these, which are the named game's. */
  usual: string;
  onChange(value: string): void;
}

export function CardValues({ rule, value, usual, onChange }: Props) {
  const chosen = pointsByRank(rule, value);
  const inGame = pointsByRank(rule, usual);
  return (
    <fieldset class="golf-card-values">
      <legend>
        <b>{rule.label}</b> <span class="golf-house-about">{rule.about}</span>
      </legend>
      {rule.ranks.map(({ rank }) => (
        <label key={rank} data-on={chosen.get(rank) !== inGame.get(rank)}>
          <b aria-hidden="true">{rank === JOKER ? "Joker" : rank}</b>
          <select
            aria-label={`${capital(spokenCard(rank))}: points`}
            value={chosen.get(rank)}
            onChange={({ currentTarget }) => onChange(withPoints(rule, value, rank, currentTarget.value))}
          >
            {rule.options.map(({ value, label }) => (
              <option key={label} value={`${value}`}>
                {label}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
