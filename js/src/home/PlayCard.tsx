import { capital, points } from "../cards/names";
import { counted } from "../keeping/asking";
import type { FormView, HomeView } from "../protocol";
import { Button } from "../shell/Button";
import { describe as describeRules, rulesOf } from "../table/rules";
import type { Session } from "../table/session";

const listed = (words: string[]) => new Intl.ListFormat("en-GB").format(words);

/** "You against 3 Standard". */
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

/** What Play would do: a heading, and a line under it. */
function describe({ view: { form, kept }, shown }: Session, way: HomeView["play"]): [string, string] {
  const standing = (names: string[], totals: number[]) =>
    names.map((name, seat) => `${name}\u00a0${points(totals[seat] ?? 0)}`).join(" · ");
  if (way === "continue" && shown) {
    const { hole, holes, seats } = shown.step.board;
    const names = seats.map(({ name }) => name);
    const totals = seats.map(({ total }) => total);
    return [`Back to hole ${hole} of ${holes}`, standing(names, totals)];
  }
  if (way === "resume" && kept.resume) {
    const { hole, holes, names, totals } = kept.resume;
    return [`Resume at hole ${hole} of ${holes}`, standing(names, totals)];
  }
  const { game, changed, saved } = describeRules(form, rulesOf(form));
  const named = game === form.games[0] ? "" : `${game?.name}, `;
  return [
    lineUp(form),
    `${counted(form.holes, "hole")}, ${saved?.name ?? `${named}${changed.length ? "house" : "standard"} rules`}`,
  ];
}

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
