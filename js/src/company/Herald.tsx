/** The Herald announces pairs, the last turn and the reveal. */

import { useContext } from "preact/hooks";
import { CompanyContext } from "../cards/Card";
import { spokenCard } from "../cards/names";
import type { Cues } from "./acting";
import type { Costume } from "./costumes";
import { Performer } from "./Performer";
import { person } from "./people";
import { ROLES, type Role } from "./roles";
import { BRASS, dots, GOLD, INK, star, WHITE } from "./shapes";
import "./herald.css";

const CRIMSON = "#c8203c";
const LIVERY: Costume = {
  body: [
    ["M37 75h26l3 38H34z", CRIMSON],
    ["M50 75h13l1.5 19H35.5L34 113h16z", GOLD],
  ],
  collar: [[dots(4, 39, 72, 46, 75, 54, 75, 61, 72), WHITE]],
  sleeves: [WHITE, WHITE],
  stockings: [WHITE, WHITE],
  shoes: INK,
};
const TRUMPETER: Omit<Role, "troupe"> = {
  arms: [
    [22, 90, 37, 96],
    [74, 84, 71, 65],
  ],
  tilt: -8,
  hat: [
    ["M45 40q-3-17-21-15 2 14 21 15", WHITE],
    ["M63 48C78 42 62 32 48 34s-20 10-11 13q13-3 26 1", CRIMSON],
    ["M53 66h33", GOLD, 3.4],
    ["M82 64.5q12 0 18-8v19q-6-8-18-8z", GOLD],
    ["M100 57v18", BRASS, 2.5],
  ],
  props: [
    ["M76 62l16-2v28l-8-5-8 5z", CRIMSON],
    [star(84, 74, 5.5), GOLD],
  ],
};
const HERALD = person(4, 1, "long");

const NUMBERS = ["twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"];
const plural = (rank: string) => NUMBERS[Number(rank) - 2] ?? `${spokenCard(rank)}s`;

/** The main call comes first, and a smaller aside after it. */
function calls({ pairs, reveal }: Cues): string[] {
  if (reveal) return ["Curtain call!", "Everyone turns round"];
  const ranks = [...new Set(pairs.map((pair) => pair.rank))];
  const [rank] = ranks;
  if (!rank) return [];
  if (ranks.length > 1) return ["New pairs!", ranks.slice(0, 3).map(plural).join(", ")];
  return [`A pair of ${plural(rank)}!`, `The ${ROLES[rank]?.troupe} take a bow`];
}

/** Classic faces have no Herald, and only "Last turn!" is called. */
export function Herald({ lastTurn, cues }: { lastTurn: boolean; cues?: Cues }) {
  const company = useContext(CompanyContext);
  const [call, aside] = [...(lastTurn ? ["Last turn!"] : []), ...(company && cues ? calls(cues) : [])];
  if (!call) return null;
  return (
    <div class="golf-proclamation">
      {company && (
        <svg class="golf-herald golf-company" viewBox="18 22 86 112" aria-hidden="true">
          <Performer person={HERALD} costume={LIVERY} role={TRUMPETER} />
        </svg>
      )}
      <strong key={call} class={lastTurn ? "golf-call golf-last-turn" : "golf-call"}>
        {call} {aside && <small>{aside}</small>}
      </strong>
    </div>
  );
}
