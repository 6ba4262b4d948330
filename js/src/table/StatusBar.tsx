import { withButton } from "../board/offered";
import { Sentence } from "../cards/Sentence";
import { Button } from "../shell/Button";
import type { Session } from "./session";

/** The one button that leads on from a finished hole or match. */
export function GoOn({ session: { view, shown, prompt, command, open, send } }: { session: Session }) {
  if (prompt?.can_go_on) {
    return <Button look="primary" label={prompt.fault ? "Try again" : "Next hole"} onPress={() => command("go_on")} />;
  }
  const { playing } = view.homework;
  if (playing !== null && prompt && shown?.match.winners.length) {
    const back = () => send({ type: "assigned", name: playing, parts: true });
    return <Button look="primary" label="Back to the assignment" onPress={back} />;
  }
  return prompt && shown?.match.winners.length && view.room.role === "host" ? (
    <Button look="primary" label="New match" onPress={() => open(view.real ? "real" : "form")} />
  ) : null;
}

/** What is happening or what to do next, and the buttons for it. */
export function StatusBar({ session }: { session: Session }) {
  const { shown, prompt } = session;
  const line = prompt?.status ?? shown?.step.line;
  const offered = withButton(prompt?.choices);
  return (
    <div class="golf-status">
      <p class="golf-status-line">{line && <Sentence line={line} />}</p>
      {offered && <Button look="primary" label={offered.label} onPress={() => session.choose(offered)} />}
      {prompt?.can_put_back && <Button label="Put it back" onPress={() => session.command("undo")} />}
      <GoOn session={session} />
      {prompt?.fault && (
        <pre class="golf-status-fault" role="alert">
          {prompt.fault}
        </pre>
      )}
    </div>
  );
}
