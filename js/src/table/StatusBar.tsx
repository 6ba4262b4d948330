/** The status bar says what is happening or what to do next, and holds the buttons for it. */

import { buttonChoice } from "../board/Place";
import { Sentence } from "../cards/Sentence";
import { Button } from "../shell/Button";
import type { Session } from "./session";

/** One button leads on from a finished hole or match. */
export function GoOnButton({ session: { view, shown, prompt, command, open, send } }: { session: Session }) {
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

/** Everyone at a shared table is told who has gone. */
function Away({ names }: { names: string[] }) {
  const words = `${new Intl.ListFormat("en").format(names)} ${names.length > 1 ? "are" : "is"} away`;
  return (
    <span class="golf-status-away" role="status">
      {words}
    </span>
  );
}

export function StatusBar({ session }: { session: Session }) {
  const { shown, prompt } = session;
  const { away } = session.view.room;
  const line = prompt?.status ?? shown?.step.line;
  const offered = buttonChoice(prompt?.choices);
  return (
    <div class="golf-status">
      <p class="golf-status-line">{line && <Sentence line={line} />}</p>
      {away.length > 0 && <Away names={away} />}
      {offered && <Button look="primary" label={offered.label} onPress={() => session.choose(offered)} />}
      {prompt?.can_put_back && <Button label="Put it back" onPress={() => session.command("undo")} />}
      <GoOnButton session={session} />
      {prompt?.fault && (
        <pre class="golf-status-fault" role="alert">
          {prompt.fault}
        </pre>
      )}
    </div>
  );
}
