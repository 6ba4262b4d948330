/** The frame is the root of every widget. It keeps keys from the notebook, and says when something is wrong. */

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CompanyContext } from "../cards/Card";
import type { Health } from "../kernel/connection";
import type { Receipt, SettingView } from "../protocol";
import { useFit } from "./fit";
import { keepFocus } from "./focus";
import { isComposition, keyOf } from "./keyboard";
import { More } from "./More";
import { MessageContext, Notes, type PressedControl, useMessage } from "./Notes";
import "./theme.css";
import "./frame.css";

/** A message keeps clear of the whole group that holds the control pressed last. */
const GROUPS = ".golf-seat, .golf-piles, .golf-pad, .golf-status, .golf-dialog-foot";

/** These keys would scroll the notebook. Fields, buttons and scrolling panels have their own use for them. */
const SCROLLING_KEYS = new Set([" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);

function overflows(panel: Element | null): boolean {
  return panel !== null && (panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth);
}

interface Props {
  root: RefObject<HTMLElement | null>;
  label: string;
  kernel: { health: Health; receipt: Receipt };
  /** This is true if there is a match that would outlive the kernel. */
  saved?: boolean;
  /** Each setting becomes a data attribute on the root, for the styles to follow. */
  settings: SettingView[];
  data?: Record<string, string | number | boolean>;
  /** The scene names what is on show. When it changes, the table is fitted to the window again. */
  scene?: string;
  /** Screen readers read this out whenever it changes. */
  announcement: string;
  /** The handler returns whether it used the key. It is never called while someone types in a field. */
  onKey: (key: string) => boolean;
  children: ComponentChildren;
}

export function Frame({ root, label, kernel, saved, settings, data, scene, announcement, onKey, children }: Props) {
  const values = { ...Object.fromEntries(settings.map((each) => [each.name, each.value])), ...data };
  const message = useMessage(kernel.receipt);
  const pressed = useRef<PressedControl | null>(null);
  useFit(root, `${scene} ${values.card_size}`, () => pressed.current !== null);
  useLayoutEffect(() => (root.current ? keepFocus(root.current) : undefined), [root]);

  const suppressShortcuts = (on: boolean) => root.current?.toggleAttribute("data-lm-suppress-shortcuts", on);

  /** A key that is pressed outside any control counts as a press on the status line. */
  function notePressed({ target }: Event) {
    const element = (target as Element).closest("button, input, select, textarea");
    const control = element?.closest(GROUPS) ?? element ?? root.current?.querySelector(".golf-status");
    if (!control || !root.current || control.closest(".golf-notes")) return;
    const [{ top, bottom }, { y }] = [control.getBoundingClientRect(), root.current.getBoundingClientRect()];
    if (!message.good && !message.claimed) message.dismiss();
    pressed.current = { top: top - y, bottom: bottom - y };
  }

  /** A key that belongs to an input method reaches no field's handler, so its Enter sends nothing. */
  function screenKey(event: KeyboardEvent) {
    const inField = (event.target as Element).matches("input:not([type=radio]), textarea");
    if (inField && isComposition(event)) event.stopPropagation();
    else notePressed(event);
  }

  function onKeyDown(event: KeyboardEvent) {
    const shortcut = event.ctrlKey || event.metaKey;
    // Ctrl+S and other shortcuts go through to the notebook.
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
      onClickCapture={notePressed}
      onKeyDownCapture={screenKey}
      onKeyDown={onKeyDown}
      onKeyUp={() => suppressShortcuts(true)}
      onFocusIn={() => suppressShortcuts(true)}
    >
      <MessageContext.Provider value={message}>
        <CompanyContext.Provider value={values.faces !== "classic"}>{children}</CompanyContext.Provider>
      </MessageContext.Provider>
      <More root={root} />
      <Notes message={message} health={kernel.health} saved={saved} pressed={pressed} />
      <div class="golf-unseen" aria-live="polite" aria-atomic="true">
        {announcement}
      </div>
    </section>
  );
}
