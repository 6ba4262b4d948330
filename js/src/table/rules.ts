import type { FormView, GameChoice } from "../protocol";

/** The rules on a form: the layout, and each rule's value by its name. */
export type Chosen = Record<string, string>;

export function rulesOf({ layout, rules }: FormView): Chosen {
  return { layout, ...Object.fromEntries(rules.map(({ name, value }) => [name, value])) };
}

export function gameRules({ rules }: FormView, game: GameChoice): Chosen {
  const values = rules.map(({ name, standard }) => [name, game.rules[name] ?? standard]);
  return { layout: game.layout, ...Object.fromEntries(values) };
}

export function rulesText(chosen: Chosen): string {
  return Object.entries(chosen)
    .map((rule) => rule.join("="))
    .join(", ");
}

/** The named game with this layout, the rules in which these differ from it, and any saved name for them. */
export function describe(form: FormView, chosen: Chosen) {
  const differences = (game: GameChoice) =>
    Object.entries(gameRules(form, game)).flatMap(([name, value]) => (chosen[name] === value ? [] : [name]));
  const game = form.games.find(({ layout }) => layout === chosen.layout);
  const changed = game ? differences(game) : [];
  return { game, changed, saved: form.games.find((each) => each.saved && !differences(each).length) };
}
