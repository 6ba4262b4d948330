import type { RuleChoice } from "../protocol";
import "./house-rules.css";

/** The form's house rules, folded away. The fold says how many are on. */
export function HouseRules({ rules, onChange }: { rules: RuleChoice[]; onChange(rules: RuleChoice[]): void }) {
  const on = rules.filter((rule) => rule.value !== rule.standard).length;
  return (
    <details class="golf-house">
      <summary>
        House rules <span class="golf-house-about">{on ? `${on} on` : "none"}</span>
      </summary>
      {rules.map((rule, at) => (
        <label key={rule.name} class="golf-house-rule" data-on={rule.value !== rule.standard}>
          <span>
            <b>{rule.label}</b> <span class="golf-house-about">{rule.about}</span>
          </span>
          <select
            class="golf-field"
            value={rule.value}
            onChange={({ currentTarget: { value } }) => onChange(rules.with(at, { ...rule, value }))}
          >
            {rule.options.map(({ value, label }) => (
              <option key={label} value={`${value}`}>
                {label}
              </option>
            ))}
          </select>
        </label>
      ))}
    </details>
  );
}
