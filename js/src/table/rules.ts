/** These functions read, compare and write the rules that are chosen on a form. */

import type { FormView, GameChoice, RuleChoice } from "../protocol";

/** A form's rules hold the layout, and each rule's value by its name. */
export type ChosenRules = Record<string, string>;

export function rulesOf({ layout, rules }: FormView): ChosenRules {
  return { layout, ...Object.fromEntries(rules.map(({ name, value }) => [name, value])) };
}

export function gameRules({ rules }: FormView, game: GameChoice): ChosenRules {
  const values = rules.map(({ name, standard }) => [name, game.rules[name] ?? standard]);
  return { layout: game.layout, ...Object.fromEntries(values) };
}

export function rulesText(chosen: ChosenRules): string {
  return Object.entries(chosen)
    .map((rule) => rule.join("="))
    .join(", ");
}

/** This finds the named game with this layout, the rules that differ from it, and any saved name for them. */
export function describe(form: FormView, chosen: ChosenRules) {
  const differences = (game: GameChoice) =>
    Object.entries(gameRules(form, game)).flatMap(([name, value]) => (chosen[name] === value ? [] : [name]));
  const game = form.games.find(({ layout }) => layout === chosen.layout);
  const changed = game ? differences(game) : [];
  return { game, changed, saved: form.games.find((each) => each.saved && !differences(each).length) };
}

/** This reads a value such as "J:0 5:-5". A rank that it leaves out has its usual points. */
export function pointsByRank({ ranks }: RuleChoice, value: string): Map<string, string> {
  const given = new Map(value.split(" ").map((pair) => pair.split(":") as [string, string]));
  return new Map(ranks.map(({ rank, points }) => [rank, given.get(rank) ?? `${points}`]));
}

/** The value is written as the kernel writes it, so that like rules compare as equal. */
export function withPoints(rule: RuleChoice, value: string, changed: string, worth: string): string {
  const chosen = pointsByRank(rule, value).set(changed, worth);
  return rule.ranks
    .filter(({ rank, points }) => chosen.get(rank) !== `${points}`)
    .map(({ rank }) => `${rank}:${chosen.get(rank)}`)
    .reverse()
    .join(" ");
}
