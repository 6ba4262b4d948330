import { Icon } from "./Icon";

/** Says whether keys go to this widget or to the notebook. */
export function KeyboardNote() {
  return (
    <span class="golf-keyboard">
      <Icon name="keys" />
      <span class="golf-keyboard-off">Click the table to use keys</span>
      <span class="golf-keyboard-on">Keys on: ? lists them</span>
    </span>
  );
}
