import { useRef } from "preact/hooks";
import { Button } from "../shell/Button";
import { useFault } from "../shell/Notes";

interface Props {
  /** The name that is on the work now, if there is one. */
  student: string | null;
  sign(name: string, correct: boolean): void;
}

export function Naming({ student, sign }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const fault = useFault("student");
  const press = (correct: boolean) => sign(field.current?.value ?? "", correct);
  return (
    <div class="golf-naming">
      <label>
        Your name
        <input
          {...fault.marks}
          ref={field}
          class="golf-field"
          autocomplete="name"
          enterkeyhint="go"
          onKeyDown={(event) => event.key === "Enter" && student === null && press(false)}
        />
      </label>
      {student !== null && <Button label="Correct my name" onPress={() => press(true)} />}
      <Button look="primary" label={student === null ? "Start" : "I am someone else"} onPress={() => press(false)} />
      {fault.note}
    </div>
  );
}
