/** A list box is one stop for Tab, and the arrow keys move among its rows. */

import type { ComponentChildren } from "preact";
import { focused } from "./focus";
import "./listbox.css";

interface Props {
  label: string;
  rows: ComponentChildren[];
  selected: number;
  /** The pointer has moved on a row, or a row has taken the focus. The index is null once the list has neither. */
  onPoint?: (at: number | null) => void;
  /** A row was clicked, or chosen with Enter or Space. */
  onSelect?: (at: number) => void;
  /** Taking the focus chooses a row too. */
  selectsOnFocus?: boolean;
}

export function ListBox({ label, rows, selected, onPoint, onSelect, selectsOnFocus }: Props) {
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const options = [...event.currentTarget.children] as HTMLElement[];
    const at = options.indexOf(event.target as HTMLElement);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1, Enter: at, " ": at }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    options[to]?.focus();
    if (event.key === "Enter" || event.key === " ") onSelect?.(at);
  }
  return (
    <div
      class="golf-list"
      role="listbox"
      aria-label={label}
      onKeyDown={onKeyDown}
      onPointerLeave={({ currentTarget }) => currentTarget.contains(focused(currentTarget)) || onPoint?.(null)}
      onFocusOut={() => onPoint?.(null)}
    >
      {rows.map((row, at) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the list takes the keys
        <div
          key={at}
          class="golf-list-row"
          role="option"
          aria-selected={at === selected}
          tabIndex={at === (selected < 0 ? rows.length - 1 : selected) ? 0 : -1}
          onPointerMove={() => onPoint?.(at)}
          onFocus={() => {
            onPoint?.(at);
            if (selectsOnFocus) onSelect?.(at);
          }}
          onClick={() => onSelect?.(at)}
        >
          {row}
        </div>
      ))}
    </div>
  );
}
