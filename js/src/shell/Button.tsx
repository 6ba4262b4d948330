/** Every feature draws its buttons with this component. */

import { Icon, type IconName } from "./Icon";
import "./controls.css";

/** The handler ignores the second half of a double click, which would land on the next decision. */
export function singleClick(handler: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) handler();
  };
}

interface Props {
  label: string;
  icon?: IconName;
  /** A "tool" hides its label on a narrow table, and an "icon" always does. */
  look?: "plain" | "primary" | "tool" | "icon" | "item" | "link";
  disabled?: boolean;
  /** A tooltip says what the label has no room for. */
  tip?: string;
  /** The button counts every click of a quick run. */
  repeats?: boolean;
  onPress: () => void;
}

/** A button is never `disabled` in HTML's sense, which would drop the focus. */
export function Button({ label, icon, look = "plain", disabled, tip, repeats, onPress }: Props) {
  function press() {
    if (!disabled) onPress();
  }
  return (
    <button
      type="button"
      class="golf-button"
      data-look={look}
      aria-label={label}
      aria-disabled={disabled}
      title={tip ?? (icon && label)}
      onClick={repeats ? press : singleClick(press)}
    >
      {icon && <Icon name={icon} />}
      <span class="golf-button-label">{label}</span>
    </button>
  );
}
