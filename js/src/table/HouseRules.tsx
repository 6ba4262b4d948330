/** A new match's game and house rules are chosen with these controls. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { FormView } from "../protocol";
import { Button } from "../shell/Button";
import { useFault } from "../shell/Notes";
import { Options } from "../shell/Options";
import { CardValues } from "./CardValues";
import { type ChosenRules, describe, gameRules, rulesText } from "./rules";
import type { Session } from "./session";
import "./house-rules.css";

interface Props {
  session: Session;
  chosen: ChosenRules;
  onChange(chosen: ChosenRules): void;
}

function RulesName({ session: { send }, chosen, saved }: Omit<Props, "onChange"> & { saved?: string }) {
  const [name, setName] = useState("");
  const fault = useFault("rules name");
  const taken = useFault("rules taken");
  const save = (replace = false) => send({ type: "namerules", name, rules: rulesText(chosen), replace });
  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.stopPropagation();
    save();
  }
  if (saved)
    return (
      <Button
        label={`Forget ${saved}`}
        onPress={() => send({ type: "namerules", name: saved, rules: null, replace: false })}
      />
    );
  return (
    <>
      <div class="golf-form-seat">
        <input
          {...fault.marks}
          {...taken.marks}
          class="golf-field"
          aria-label="A name for these rules"
          placeholder="A name for these rules"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onKeyDown={saveOnEnter}
        />
        <Button label="Save rules" onPress={() => save()} />
      </div>
      {fault.note}
      {taken.note && (
        <div class="golf-house-taken">
          {taken.note}
          <Button label="Replace" onPress={() => save(true)} />
        </div>
      )}
    </>
  );
}

/** At a table, rules that have been changed can be saved under a name. */
export function HouseRules({ session, chosen, onChange }: Props) {
  const { form } = session.view;
  const { changed, saved } = describe(form, chosen);
  return (
    <RuleChoices {...{ form, chosen, onChange }}>
      {(saved || changed.length > 0) && <RulesName session={session} chosen={chosen} saved={saved?.name} />}
    </RuleChoices>
  );
}

type ChoicesProps = Omit<Props, "session"> & { form: FormView; children?: ComponentChildren };

/** The house rules are folded away under the choice of game. The fold says how many are on. */
export function RuleChoices({ form, chosen, onChange, children }: ChoicesProps) {
  const { game, changed, saved } = describe(form, chosen);
  return (
    <>
      <Options
        label="Game"
        value={saved ?? game}
        options={form.games.map((value) => ({ value, label: value.name }))}
        onChange={(picked) => picked && onChange(gameRules(form, picked))}
      />
      <details class="golf-house">
        <summary>
          House rules <span class="golf-house-about">{changed.length ? `${changed.length} on` : "none"}</span>
        </summary>
        {form.rules
          .filter(({ ranks }) => ranks.length)
          .map((rule) => (
            <CardValues
              key={rule.name}
              rule={rule}
              value={chosen[rule.name] ?? rule.standard}
              usual={game?.rules[rule.name] ?? rule.standard}
              onChange={(value) => onChange({ ...chosen, [rule.name]: value })}
            />
          ))}
        {form.rules
          .filter(({ layout, ranks }) => !ranks.length && (!layout || layout === chosen.layout))
          .map(({ name, label, about, options }) => (
            <label key={name} class="golf-house-rule" data-on={changed.includes(name)}>
              <span>
                <b>{label}</b> <span class="golf-house-about">{about}</span>
              </span>
              <select
                class="golf-field"
                value={chosen[name]}
                onChange={({ currentTarget: { value } }) => onChange({ ...chosen, [name]: value })}
              >
                {options.map(({ value, label }) => (
                  <option key={label} value={`${value}`}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          ))}
        {children}
      </details>
    </>
  );
}
