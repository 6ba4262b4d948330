import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CompanyContext } from "../cards/Card";
import type { Health } from "../kernel/connection";
import type { Receipt, SettingView } from "../protocol";
import { Button } from "./Button";
import { keepFocus } from "./focus";
import { keyOf } from "./keyboard";
import "./theme.css";
import "./frame.css";

const HEALTH_NOTES: Record<Health, string | null> = {
  well: null,
  busy: "The kernel is busy. Your move will be played as soon as it is free.",
  silent: "The kernel is not answering. It may still be busy; if it was restarted, run this cell again.",
  gone: "The kernel has stopped or restarted. Run this cell again to play.",
};

const SAVED = "Your match is saved: the New match form will offer to resume it.";

/** Keys that would scroll the notebook. Fields, buttons and scrolling panels have their own use for them. */
const SCROLLING_KEYS = new Set([" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);

function overflows(panel: Element | null): boolean {
  return panel !== null && (panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth);
}

interface Props {
  root: RefObject<HTMLElement | null>;
  label: string;
  kernel: { health: Health; receipt: Receipt };
  /** Whether there is a match that would outlive the kernel. */
  saved?: boolean;
  /** Each becomes a data attribute on the root, for the styles to follow. */
  settings: SettingView[];
  data?: Record<string, string | number | boolean>;
  /** Read out by screen readers whenever it changes. */
  announcement: string;
  /** Returns whether it used the key. Never called while someone types in a field. */
  onKey: (key: string) => boolean;
  children: ComponentChildren;
}

/** The root of a widget: it keeps its keys from the notebook, and says when something is wrong. */
export function Frame({ root, label, kernel, saved, settings, data, announcement, onKey, children }: Props) {
  const [dismissed, setDismissed] = useState(-1);
  const { error, notice, told } = kernel.receipt;
  const note = HEALTH_NOTES[kernel.health];
  useLayoutEffect(() => (root.current ? keepFocus(root.current) : undefined), [root]);

  const suppressShortcuts = (on: boolean) => root.current?.toggleAttribute("data-lm-suppress-shortcuts", on);

  function onKeyDown(event: KeyboardEvent) {
    const shortcut = event.ctrlKey || event.metaKey;
    // Lets Ctrl+S and its kind through to the notebook.
    suppressShortcuts(!shortcut);
    if (shortcut || event.altKey || event.key === "Tab") return;
    event.stopPropagation();
    const target = event.target as Element;
    // A radio button has a use for only the arrows and Space.
    const typed = target.matches("[type=radio]") ? SCROLLING_KEYS.has(event.key) : event.key !== "Escape";
    if (typed && target.matches("input, select, textarea")) return;
    const presses = target.matches("button, summary") && (event.key === "Enter" || event.key === " ");
    if (presses && !event.repeat) return;
    const scrolls = SCROLLING_KEYS.has(event.key);
    if (scrolls && !presses && overflows(target.closest("[data-scrolls]"))) return;
    const heldDown = event.repeat && !event.key.startsWith("Arrow");

    if (heldDown || onKey(keyOf(event)) || scrolls) event.preventDefault();
  }

  const values = { ...Object.fromEntries(settings.map((each) => [each.name, each.value])), ...data };
  const attributes = Object.entries(values).map(([name, value]) => [`data-${name.replaceAll("_", "-")}`, `${value}`]);
  return (
    <section
      {...Object.fromEntries(attributes)}
      ref={root}
      class="golf-widget"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the table takes the keyboard as a whole
      tabIndex={0}
      data-lm-suppress-shortcuts=""
      data-health={kernel.health}
      onKeyDown={onKeyDown}
      onKeyUp={() => suppressShortcuts(true)}
      onFocusIn={() => suppressShortcuts(true)}
    >
      <CompanyContext.Provider value={values.faces !== "classic"}>{children}</CompanyContext.Provider>
      <div class="golf-notes" role="alert">
        {note && (
          <div class="golf-note">
            <span class="golf-note-text">{saved && kernel.health !== "busy" ? `${note} ${SAVED}` : note}</span>
          </div>
        )}
        {(error || notice) && dismissed !== told && (
          <div class="golf-note" data-good={!error}>
            <span class="golf-note-text">{error ?? notice}</span>
            <Button icon="close" label="Dismiss" look="icon" onPress={() => setDismissed(told)} />
          </div>
        )}
      </div>
      <div class="golf-unseen" aria-live="polite" aria-atomic="true">
        {announcement}
      </div>
    </section>
  );
}
