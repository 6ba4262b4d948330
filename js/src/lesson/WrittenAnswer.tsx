import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shell/Button";
import { useFault } from "../shell/Notes";

const MOST_LETTERS = 2000;

interface Props {
  kind: "number" | "open";
  given?: string;
  /** In a class, it is judged only later. */
  live?: boolean;
  choose(choice: string): void;
}

/** A field for a number or for a few sentences. Sentences are also saved when the field is left. */
export function WrittenAnswer({ kind, given, live, choose }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const sent = useRef(given);
  const fault = useFault("answer");
  useLayoutEffect(() => {
    if (field.current && kind === "open") field.current.value = given ?? "";
  }, []);
  function submit() {
    sent.current = field.current?.value.trim() ?? "";
    choose(sent.current);
  }
  function keep() {
    const text = field.current?.value.trim();
    if (text && text !== sent.current) submit();
  }
  const shared = { ...fault.marks, ref: field, class: "golf-field", "aria-label": "Your answer" };
  return (
    <div class="golf-written">
      {kind === "open" ? (
        <textarea {...shared} maxLength={MOST_LETTERS} onBlur={keep} />
      ) : (
        <input
          {...shared}
          autocomplete="off"
          enterkeyhint="done"
          placeholder="0.25, 1/4 or 25%"
          onKeyDown={(event) => event.key === "Enter" && submit()}
        />
      )}
      <Button look="primary" label={live ? "Send" : kind === "open" ? "Save" : "Check"} onPress={submit} />
      {fault.note}
    </div>
  );
}
