/** A row of radio buttons offers one choice among a few. */

import { useState } from "preact/hooks";
import "./controls.css";

interface Props<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string; tip?: string }[];
  onChange: (value: Value) => void;
}

export function Options<Value>({ label, value, options, onChange }: Props<Value>) {
  const [group] = useState(() => `golf-${Math.random()}`);
  return (
    <div class="golf-options" role="radiogroup" aria-label={label}>
      <span class="golf-options-label">{label}</span>
      <div class="golf-options-row">
        {options.map((option) => (
          <label key={option.label} class="golf-option" title={option.tip}>
            <input type="radio" name={group} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
