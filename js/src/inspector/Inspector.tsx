/** The inspector is the panel beside the cloth that scores every move and steps through past ones. */

import { useEffect, useState } from "preact/hooks";
import { MapPage } from "../maps/MapPage";
import type { InspectorView } from "../protocol";
import { Ranking } from "../ranking/Ranking";
import type { Coach } from "../ranking/Reason";
import { Button } from "../shell/Button";
import { CopyLink } from "../shell/CopyLink";
import { Options } from "../shell/Options";
import { MoveLog } from "../table/MoveLog";
import type { Session } from "../table/session";
import { NextCards, Unseen } from "./Odds";
import "./inspector.css";

const PAGES = Object.entries({
  Scores: "How good each move is",
  "Next card": "The best move for each card that might be drawn. It is no peek.",
  Unseen: "The cards that nobody has seen",
  Map: "How the best move changes with the cards",
  Log: "The moves so far",
}).map(([label, tip]) => ({ label, value: label, tip }));

interface Props {
  session: Session;
  inspector: InspectorView;
}

function Page({ session, inspector, page }: Props & { page: string }) {
  const { study } = session;
  if (page === "Log") return <MoveLog session={session} />;
  if (study.behind) return <p class="golf-inspector-note">The scores come when the cards are still.</p>;
  if (page === "Map") return session.view.map && <MapPage page={session.view.map} send={session.send} />;
  if (page === "Unseen") return <Unseen ranks={inspector.ranks} />;
  if (!inspector.ranking) return <p class="golf-inspector-note">The hole is over, so there are no moves.</p>;
  if (page === "Next card") return <NextCards inspector={inspector} onPoint={study.pointAt} />;
  const { send, decision } = session;
  const coach: Coach = {
    wonder:
      inspector.subject === "what_if" ? undefined : (move, show) => send({ type: "wonder", decision, move, show }),
    compare: (move, against) => send({ type: "wonder", decision, move, show: false, against }),
    lesson: (principle) => send({ type: "takeup", principle, what: "lesson", seat: null }),
  };
  return <Ranking ranking={inspector.ranking} selection={study.selection} coach={coach} />;
}

/** The text is shown as well as copied, so that it can be selected where the clipboard is refused. */
function CopyPosition({ text, disabled }: { text: string; disabled: boolean }) {
  const [last, setLast] = useState<{ text: string; copied: boolean } | null>(null);
  const shown = last?.text === text ? last : null;

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      setLast({ text, copied: false });
    }
  }

  return (
    <>
      <Button look="icon" icon="copy" label="Copy position" disabled={disabled} onPress={copy} />
      {shown && (
        <div class="golf-copied">
          <b role="status">{shown.copied ? "Copied." : "Select the text to copy it."}</b>
          <Button look="icon" icon="close" label="Hide the text" onPress={() => setLast(null)} />
          <textarea
            readOnly
            aria-label="The position as text"
            rows={text.trim().split("\n").length + 1}
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <CopyLink kind="position" text={text} />
        </div>
      )}
    </>
  );
}

function Controls({ session: { study, send }, inspector }: Props) {
  const { progress, editor, subject } = inspector;
  return (
    <div class="golf-inspector-controls">
      {progress && <progress aria-label="Looking deeper" value={progress.done} max={progress.total} />}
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
        tip={progress ? undefined : "Play each move out many times, for surer figures"}
        disabled={!progress && (study.behind || !inspector.can_deepen)}
        onPress={() => study.press(progress ? "stop" : "deepen")}
      />
      <Button label="Analyse" disabled={study.behind} onPress={() => send({ type: "analyse", source: "inspector" })} />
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
  const { page, setPage, hint, warning } = session.study;
  // The kernel works on a map only while its page is on show.
  useEffect(() => {
    if (page === "Map" && !session.view.map) session.send({ type: "showmap", places: [] });
    if (page !== "Map" && session.view.map) session.send({ type: "closemap" });
  }, [page]);
  // The editor, a hint and the tutor all need the cloth, which a map may cover.
  const needsCloth = Boolean(inspector.editor || hint || warning);
  useEffect(() => void (needsCloth && page === "Map" && setPage("Scores")), [needsCloth]);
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

/** The side panel holds the inspector, or a hint's last step, or else the move log. */
export function SidePanel({ session }: { session: Session }) {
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
