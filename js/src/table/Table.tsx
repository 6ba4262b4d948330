import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { spokenLine } from "../cards/Sentence";
import { Side } from "../inspector/Inspector";
import { Rail } from "../inspector/Rail";
import { studyKey, useStudy } from "../inspector/study";
import { Cover } from "../intermission/Cover";
import { useIntermission } from "../intermission/useIntermission";
import { StoreWarning } from "../keeping/StoreWarning";
import type { Connection } from "../kernel/connection";
import { useStore } from "../kernel/store";
import type { TableAction, TableView } from "../protocol";
import { useReview } from "../review/useReview";
import { Frame } from "../shell/Frame";
import { moveFocus, placeForKey } from "./keys";
import { PANELS, type PanelName } from "./panels";
import { type Session, setting, withPendingSettings } from "./session";
import { Toolbar } from "./Toolbar";
import { useChooser } from "./useChooser";
import { useCompany } from "./useCompany";
import { usePlayback } from "./usePlayback";
import { useSound } from "./useSound";
import { Welcome } from "./Welcome";
import "./table.css";

const FOR_ONE_DECISION: PanelName[] = ["form", "code", "copy", "yourSeat"];

/** Act on a key pressed at the table, and say whether it meant anything. */
function press(session: Session, root: HTMLElement, key: string): boolean {
  const { shown, prompt, study } = session;
  if (study.board && studyKey(session, key)) return true;
  if (!shown || !study.board) return false;
  const seat = study.board.turn ?? study.board.bottom;
  const place = placeForKey(key, setting(session.view, "key_layout"), seat);
  if (place) {
    const choice = study.overlay.choices?.find((each) => each.place === place);
    if (choice) study.overlay.onChoose?.(choice);
  } else if (key === "u") {
    if (shown.match.prompt.can_undo) session.command("undo");
  } else if (key === "enter" && prompt?.can_go_on) session.command("go_on");
  else if (key === "?") session.open("keys");
  else return moveFocus(root, key, seat);
  return true;
}

export function Table({ kernel }: { kernel: Connection<TableView, TableAction> }) {
  useStore(kernel);
  const { send } = kernel;
  const view = withPendingSettings(kernel.view, kernel.pending);
  const root = useRef<HTMLElement>(null);
  const intermission = useIntermission(root, setting(view, "panic_key"));
  const playback = usePlayback(root, view.match, setting(view, "speed"), intermission.resting);
  const cues = useCompany(root, playback, setting(view, "faces") === "company");
  useSound(root, playback, setting(view, "sound") === "true", intermission.resting);
  const { step } = playback;
  const shown = view.match && step ? { match: view.match, step } : null;
  const prompt = shown && !playback.busy ? shown.match.prompt : null;
  const decision = view.match?.steps.at(-1)?.id ?? 0;
  const choose = useChooser(kernel, decision, prompt);

  // The form closes once its match is dealt, and the scorecard comes by itself once for each hole.
  const [opened, setOpened] = useState<{ name: PanelName; decision: number } | null>(null);
  const [scoreSeen, setScoreSeen] = useState(0);
  const asked =
    opened && (!FOR_ONE_DECISION.includes(opened.name) || opened.decision === decision) ? opened.name : null;
  const panel = view.desk ? null : (asked ?? (step?.kind === "score" && step.id !== scoreSeen ? "scorecard" : null));
  const review = useReview(root, view, kernel);
  useLayoutEffect(() => (panel || view.desk ? playback.freeze() : undefined), [panel, !view.desk]);

  const table: Omit<Session, "study"> = {
    view,
    playback,
    shown,
    prompt,
    decision,
    send,
    choose,
    hide: intermission.begin,
    command(name) {
      setOpened(null);
      send({ type: "command", decision, name });
    },
    open: (name) => setOpened({ name, decision }),
    close() {
      setOpened(null);
      if (step?.kind === "score") setScoreSeen(step.id);
    },
  };
  const study = useStudy(root, table);
  const session: Session = { ...table, study };

  function onKey(key: string): boolean {
    if (view.desk) return review.onKey(key);
    if (!panel) return root.current !== null && press(session, root.current, key.toLowerCase());
    if (key === "Escape") session.close();
    else if (key === "Enter" && panel === "scorecard" && prompt?.can_go_on) session.command("go_on");
    else return false;
    return true;
  }

  const Panel = panel && PANELS[panel];
  const ready = !kernel.waiting && !playback.busy;
  const lines = study.line ? [study.line] : prompt ? [...playback.said, prompt.status] : playback.said;
  return (
    <Frame
      root={root}
      label="Golf table"
      kernel={kernel}
      saved={view.kept.storing && !view.kept.warning && view.match?.winners.length === 0}
      settings={view.settings}
      data={{ decision, ready }}
      announcement={lines.map(spokenLine).join(" ")}
      onKey={onKey}
    >
      {review.content ?? (
        <div class="golf-table" inert={panel !== null}>
          {study.board ? (
            <>
              <Toolbar session={session} />
              <Board board={study.board} cues={study.inspector?.board ? undefined : cues} {...study.overlay} />
              <Rail session={session} />
              <Side session={session} />
            </>
          ) : (
            <Welcome session={session} />
          )}
        </div>
      )}
      <StoreWarning session={session} />
      {Panel && <Panel session={session} />}
      {intermission.reach && (
        <Cover
          screen={setting(view, "intermission")}
          fullScreen={intermission.reach === "screen" && setting(view, "full_screen") === "true"}
          onClose={intermission.end}
        />
      )}
    </Frame>
  );
}
