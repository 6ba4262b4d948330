/** The front page's Play button stands on a card that says what it would do. */

import { capital, points } from "../cards/names";
import type { FormView, HomeView } from "../protocol";
import { Button } from "../shell/Button";
import { counted } from "../shell/wording";
import { describe as describeRules, rulesOf } from "../table/rules";
import type { Session } from "../table/session";

const listed = (words: string[]) => new Intl.ListFormat("en-GB").format(words);

export function PlayCard({ session, way }: { session: Session; way: HomeView["play"] }) {
  const [heading, detail] = describe(session, way);
  return (
    <div class="golf-play-card">
      <p class="golf-play-about">
        <b>{heading}</b> <span>{detail}</span>
      </p>
      <Button look="primary" icon="play" label="Play" onPress={() => session.send({ type: "go", to: "play" })} />
      <Button label="New match" onPress={() => session.open("form")} />
    </div>
  );
}

/** This says what Play would do, in a heading and a line under it. */
function describe({ view: { form, store }, shown }: Session, way: HomeView["play"]): [string, string] {
  const standing = (names: string[], totals: number[]) =>
    names.map((name, seat) => `${name}\u00a0${points(totals[seat] ?? 0)}`).join(" · ");
  if (way === "continue" && shown) {
    const { hole, holes, seats } = shown.step.board;
    const names = seats.map(({ name }) => name);
    const totals = seats.map(({ total }) => total);
    return [`Back to hole ${hole} of ${holes}`, standing(names, totals)];
  }
  if (way === "resume" && store.resume) {
    const { hole, holes, names, totals } = store.resume;
    return [`Resume at hole ${hole} of ${holes}`, standing(names, totals)];
  }
  const { game, changed, saved } = describeRules(form, rulesOf(form));
  const named = game === form.games[0] ? "" : `${game?.name}, `;
  return [
    lineUp(form),
    `${counted(form.holes, "hole")}, ${saved?.name ?? `${named}${changed.length ? "house" : "standard"} rules`}`,
  ];
}

/** This says who would play, as in "You against 3 Standard players". */
function lineUp({ seats }: FormView): string {
  const people = seats.filter(({ level }) => level === null).map(({ name }) => name);
  const levels = seats.flatMap(({ level }) => (level ? [capital(level)] : []));
  const computers = [...new Set(levels)].map((level) => {
    const count = levels.filter((each) => each === level).length;
    return count > 1 ? `${count} ${level} players` : level;
  });
  if (!people.length) return `Watch ${listed(computers)}`;
  return computers.length ? `${listed(people)} against ${listed(computers)}` : listed(people);
}
