/** This note says whether keys go to the widget or to the notebook. */

import { Icon } from "./Icon";

export function KeyboardNote() {
  return (
    <span class="golf-keyboard">
      <Icon name="keys" />
      <span class="golf-keyboard-off">Click the table to use keys</span>
      <span class="golf-keyboard-on">Keys on: press ? for help</span>
    </span>
  );
}
