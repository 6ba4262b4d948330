import { useState } from "preact/hooks";
import type { InspectorView } from "../protocol";
import { Ranking } from "../ranking/Ranking";
import type { Coach } from "../ranking/Reason";
import { Button } from "../shell/Button";
import { Options } from "../shell/Options";
import { MoveLog } from "../table/MoveLog";
import type { Session } from "../table/session";
import { CopyPosition } from "./CopyPosition";
import { NextCards, Unseen } from "./Odds";
import "./inspector.css";

const PAGES = ["Scores", "Next card", "Unseen", "Log"].map((label) => ({ label, value: label }));

interface Props {
  session: Session;
  inspector: InspectorView;
}

function Page({ session, inspector, page }: Props & { page: string }) {
  const { study } = session;
  if (page === "Log") return <MoveLog session={session} />;
  if (study.behind) return <p class="golf-inspector-note">The scores come when the cards are still.</p>;
  if (page === "Unseen") return <Unseen ranks={inspector.ranks} />;
  if (!inspector.ranking) return <p class="golf-inspector-note">The hole is over, so there are no moves.</p>;
  if (page === "Next card") return <NextCards inspector={inspector} onPoint={study.pointAt} />;
  const { send, decision } = session;
  const coach: Coach = {
    wonder:
      inspector.subject === "what_if" ? undefined : (move, show) => send({ type: "wonder", decision, move, show }),
    lesson: (principle) => send({ type: "takeup", principle, what: "lesson", seat: null }),
  };
  return <Ranking ranking={inspector.ranking} selection={study.selection} coach={coach} />;
}

function Controls({ session: { study }, inspector }: Props) {
  const { progress, editor, subject } = inspector;
  return (
    <div class="golf-inspector-controls">
      {progress && <progress aria-label="Play-outs" value={progress.done} max={progress.total} />}
      <Button
        look="icon"
        icon="back"
        label="Previous move"
        repeats
        disabled={!inspector.can_step_back}
        onPress={() => study.press("back")}
      />
      <Button
        look="icon"
        icon="forward"
        label="Next move"
        repeats
        disabled={subject !== "past"}
        onPress={() => study.press("forward")}
      />
      <Button
        label={progress ? "Stop" : "Look deeper"}
        disabled={!progress && (study.behind || !inspector.can_deepen)}
        onPress={() => study.press(progress ? "stop" : "deepen")}
      />
      <Button
        look="icon"
        icon="edit"
        label="Edit cards"
        disabled={study.behind}
        onPress={() => study.press(editor ? "stop_editing" : "edit")}
      />
      <CopyPosition text={inspector.text} disabled={study.behind} />
    </div>
  );
}

function Inspector({ session, inspector }: Props) {
  const [page, setPage] = useState("Scores");
  return (
    <div class="golf-inspector" data-subject={inspector.subject}>
      <Options label="Inspector" value={page} options={PAGES} onChange={setPage} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="golf-inspector-page" tabIndex={0} data-scrolls>
        <Page session={session} inspector={inspector} page={page} />
      </div>
      <Controls session={session} inspector={inspector} />
    </div>
  );
}

/** The panel beside the cloth: the inspector, or a hint's last step, or else the move log. */
export function Side({ session }: { session: Session }) {
  const { inspector, hint, selection } = session.study;
  return (
    <div class="golf-side" data-study={Boolean(inspector || hint?.ranking)}>
      {inspector ? (
        <Inspector session={session} inspector={inspector} />
      ) : hint?.ranking ? (
        <div class="golf-inspector-page" data-scrolls>
          <Ranking ranking={hint.ranking} selection={selection} />
        </div>
      ) : (
        <MoveLog session={session} />
      )}
    </div>
  );
}
