/** A field sends its words as they are typed, so there is no button to forget and a reload loses none. */

import { useLayoutEffect, useRef } from "preact/hooks";

const PAUSE_MS = 200;

interface Props {
  label: string;
  value: string;
  /** While the kernel has not answered, its value may be older than the field's. */
  waiting: boolean;
  placeholder?: string;
  maxLength?: number;
  multiline?: boolean;
  /** A field that is `whole` sends only on Enter or when it is left, as half of its text would be refused. */
  whole?: boolean;
  onText(text: string): void;
}

export function TypedField({ label, value, waiting, multiline, whole, onText, ...rest }: Props) {
  const ref = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const state = useRef<{ unsent?: string; timer?: number; isTyping?: boolean }>({}).current;
  const latest = useRef(onText);
  latest.current = onText;

  function flush() {
    clearTimeout(state.timer);
    if (state.unsent !== undefined) latest.current(state.unsent);
    state.unsent = undefined;
  }
  function onInput() {
    clearTimeout(state.timer);
    [state.unsent, state.isTyping] = [ref.current?.value, true];
    if (!whole) state.timer = setTimeout(flush, PAUSE_MS);
  }
  function finish() {
    flush();
    state.isTyping = false;
  }
  function onKeyDown({ key }: KeyboardEvent) {
    if (key !== "Enter" || multiline) return;
    finish();
    if (!whole) ref.current?.closest<HTMLElement>(".golf-widget")?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    if (ref.current && !state.isTyping && (!waiting || !ref.current.dataset.filled)) {
      [ref.current.value, ref.current.dataset.filled] = [value, "true"];
    }
  }, [value, waiting]);
  useLayoutEffect(() => flush, []);

  const props = { ...rest, ref, class: "golf-field", "aria-label": label, onInput, onKeyDown, onBlur: finish };
  return multiline ? <textarea {...props} /> : <input {...props} autocomplete="off" />;
}
