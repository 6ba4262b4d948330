/** This is the root of the game. It builds the `Session`, routes the keys, and chooses the page and panel on show. */

import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnalysis } from "../analysis/useAnalysis";
import { Board } from "../board/Board";
import { spokenLine } from "../cards/Sentence";
import { useCompany } from "../company/acting";
import { useExercise } from "../exercise/useExercise";
import { exitFrom, Home } from "../home/Home";
import { Assignment } from "../homework/Assignment";
import { SidePanel } from "../inspector/Inspector";
import { Rail } from "../inspector/Rail";
import { studyKey, useStudy } from "../inspector/study";
import { Cover } from "../intermission/Cover";
import { useIntermission } from "../intermission/useIntermission";
import { useDownload } from "../keeping/asking";
import { StoreWarning } from "../keeping/StoreWarning";
import type { Connection } from "../kernel/connection";
import { useObservable } from "../kernel/observable";
import type { TableAction, TableView } from "../protocol";
import { RealTable } from "../real/RealTable";
import { useRealKeys } from "../real/useRealKeys";
import { useReview } from "../review/useReview";
import { Frame } from "../shell/Frame";
import { HostContext } from "../shell/host";
import { useSound } from "../sound/useSound";
import { moveFocus, placeForKey } from "./keys";
import { PANELS, type PanelName } from "./panels";
import { usePlayback } from "./playback";
import { type Session, setting, withPendingSettings } from "./session";
import { Toolbar } from "./Toolbar";
import { useChooser } from "./useChooser";
import "./table.css";

const FOR_ONE_DECISION: PanelName[] = ["form", "real", "code", "copy", "yourSeat", "leaving", "position"];

type Opened = { name: PanelName; decision: number } & Pick<Session, "leaving" | "browsing">;

/** This handles a key pressed at the table, and returns whether it used the key. */
function press(session: Session, root: HTMLElement, key: string): boolean {
  const { shown, prompt, study } = session;
  if (session.view.home) {
    const leaves = key === "escape" && !!(session.view.course ?? session.view.progress.page);
    if (leaves) session.send({ type: "go", to: "home" });
    return leaves;
  }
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

/** The scene changes with whatever alters the table's height, but not with a move. */
function sceneOf({ view: { home, course, homework, progress, real, aids }, study: { board } }: Session): string {
  if (homework.page) return `assignment ${homework.page.study?.title} ${homework.page.study?.at}`;
  if (home) return progress.page ? "progress" : course ? "course" : "home";
  const seats = board?.seats.map(({ name, level, columns, cards }) => [name, level, columns.length, cards.length]);
  return JSON.stringify([seats, board?.house_rules, !aids.inspector, !real]);
}

export function Table({ kernel }: { kernel: Connection<TableView, TableAction> }) {
  useObservable(kernel);
  const { send } = kernel;
  const view = withPendingSettings(kernel.view, kernel.pending);
  const root = useRef<HTMLElement>(null);
  const intermission = useIntermission(root, setting(view, "panic_key"));
  const playback = usePlayback(root, view.match, setting(view, "speed"), intermission.hidden);
  const cues = useCompany(root, playback, setting(view, "faces") === "company");
  useSound(root, playback, setting(view, "sound") === "true", intermission.hidden);
  const { step } = playback;
  const shown = view.match && step ? { match: view.match, step } : null;
  const prompt = shown && !playback.busy ? shown.match.prompt : null;
  const decision = view.match?.steps.at(-1)?.id ?? 0;
  const choose = useChooser(kernel, decision, prompt);

  // The form closes once its match is dealt, and the scorecard comes by itself once for each hole.
  const [opened, setOpened] = useState<Opened | null>(null);
  const [scoreSeen, setScoreSeen] = useState(0);
  const asked =
    opened && (!FOR_ONE_DECISION.includes(opened.name) || opened.decision === decision) ? opened.name : null;
  const scoreIsDue = !view.home && step?.kind === "score" && step.id !== scoreSeen;
  const exit = exitFrom(view, send, opened?.browsing?.tab);
  const review = useReview(root, view.review, kernel, { ...exit, leave: () => send({ type: "leavereview" }) });
  const analyse = (ranks: string[] = []) => send({ type: "analyse", source: "lesson", ranks });
  const exercise = useExercise(
    root,
    view,
    send,
    exit,
    view.homework.withheld.includes("inspector") ? undefined : analyse,
  );
  const overlay = useAnalysis(root, view.analysis, view.settings, kernel) ?? exercise ?? review;
  const panel = overlay ? null : (asked ?? (scoreIsDue ? "scorecard" : null));
  const covered = Boolean(panel || overlay || (view.home && shown));
  useLayoutEffect(() => (covered ? playback.freeze() : undefined), [covered]);

  const host = useContext(HostContext);
  const expectFile = useDownload({ view });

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
      if (name === "save_lesson" && host.downloadsLessons) expectFile();
      setOpened(null);
      send({ type: "command", decision, name });
    },
    leave(label, go) {
      setOpened(view.match?.under_way ? { name: "leaving", decision, leaving: { label, go } } : null);
      if (!view.match?.under_way) go();
    },
    leaving: opened?.leaving,
    browsing: opened?.browsing,
    open: (name, browsing) => setOpened({ name, decision, browsing }),
    close() {
      setOpened(null);
      if (scoreIsDue) setScoreSeen(step.id);
    },
  };
  const study = useStudy(root, table);
  const session: Session = { ...table, study };
  const onTableKey = useRealKeys(root, session, kernel, (key) => !!root.current && press(session, root.current, key));

  const assignmentKeys = useRef<((key: string) => boolean) | null>(null);

  function onKey(key: string): boolean {
    if (overlay) return overlay.onKey(key);
    if (!panel && view.homework.page) return assignmentKeys.current?.(key) ?? false;
    if (!panel) return onTableKey(key.toLowerCase());
    if (key === "Escape") session.close();
    else if (key === "Enter" && panel === "scorecard" && prompt?.can_go_on) session.command("go_on");
    else return false;
    return true;
  }

  const Panel = panel && PANELS[panel];
  const real = !view.home && !study.inspector && view.real;
  const ready = !kernel.waiting && !playback.busy;
  const lines = study.line ? [study.line] : prompt ? [...playback.passedLines, prompt.status] : playback.passedLines;
  return (
    <Frame
      root={root}
      label="Golf table"
      kernel={kernel}
      saved={view.store.offered}
      settings={view.settings}
      data={{ decision, ready }}
      scene={overlay?.scene ?? sceneOf(session)}
      announcement={view.home ? "" : lines.map(spokenLine).join(" ")}
      onKey={onKey}
    >
      {overlay?.content ?? (
        <div class={view.home ? undefined : "golf-table"} inert={panel !== null}>
          {view.homework.page ? (
            <Assignment root={root} session={session} page={view.homework.page} keys={assignmentKeys} />
          ) : (
            view.home && <Home session={session} home={view.home} />
          )}
          {!shown && view.room.role !== "host" && <p class="golf-status">The host has not dealt yet.</p>}
          {real && <RealTable session={session} real={real} />}
          {!view.home && !real && study.board && (
            <>
              <Toolbar session={session} />
              <Board board={study.board} cues={study.inspector?.board ? undefined : cues} {...study.overlay} />
              <Rail session={session} />
              <SidePanel session={session} />
            </>
          )}
        </div>
      )}
      <StoreWarning session={session} />
      {Panel && <Panel session={session} />}
      {intermission.extent && (
        <Cover
          screen={setting(view, "intermission")}
          fullScreen={intermission.extent === "screen" && setting(view, "full_screen") === "true"}
          onClose={intermission.end}
        />
      )}
    </Frame>
  );
}
