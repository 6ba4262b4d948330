import { Icon, type IconName } from "./Icon";
import "./controls.css";

/** A click handler deaf to the second half of a double click, which would land on the next decision. */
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
  /** Counts every click of a quick run. */
  repeats?: boolean;
  onPress: () => void;
}

/** Never `disabled` in HTML's sense, which would drop the focus. */
export function Button({ label, icon, look = "plain", disabled, repeats, onPress }: Props) {
  const press = () => disabled || onPress();
  return (
    <button
      type="button"
      class="golf-button"
      data-look={look}
      aria-label={label}
      aria-disabled={disabled}
      title={icon && label}
      onClick={repeats ? press : singleClick(press)}
    >
      {icon && <Icon name={icon} />}
      <span class="golf-button-label">{label}</span>
    </button>
  );
}
