import { useState } from "preact/hooks";
import { Button } from "../shell/Button";
import { useFault } from "../shell/Notes";
import { Options } from "../shell/Options";
import { type Chosen, describe, gameRules, rulesText } from "./rules";
import type { Session } from "./session";
import "./house-rules.css";

interface Props {
  session: Session;
  chosen: Chosen;
  onChange(chosen: Chosen): void;
}

function Naming({ session: { send }, chosen, saved }: Omit<Props, "onChange"> & { saved?: string }) {
  const [name, setName] = useState("");
  const fault = useFault("rules name");
  const save = () => send({ type: "namerules", name, rules: rulesText(chosen) });
  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.stopPropagation();
    save();
  }
  if (saved)
    return <Button label={`Forget ${saved}`} onPress={() => send({ type: "namerules", name: saved, rules: null })} />;
  return (
    <>
      <div class="golf-form-seat">
        <input
          {...fault.marks}
          class="golf-field"
          aria-label="A name for these rules"
          placeholder="A name for these rules"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onKeyDown={saveOnEnter}
        />
        <Button label="Save rules" onPress={save} />
      </div>
      {fault.note}
    </>
  );
}

/** The choice of game, and under it the house rules, folded away. The fold says how many are on. */
export function HouseRules({ session, chosen, onChange }: Props) {
  const { form } = session.view;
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
          .filter(({ layout }) => !layout || layout === chosen.layout)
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
        {(saved || changed.length > 0) && <Naming session={session} chosen={chosen} saved={saved?.name} />}
      </details>
    </>
  );
}
