/** A lesson or a drill shows a board, the teacher's words beside it, and buttons that turn the pages. */

import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Sentence, spokenLine } from "../cards/Sentence";
import type { LessonAction, LessonView, PageView, StudyView } from "../protocol";
import { Button } from "../shell/Button";
import { Icon } from "../shell/Icon";
import { KeyboardNote } from "../shell/KeyboardNote";
import { moveFocus, placeForKey } from "../table/keys";
import { usePlayback } from "../table/playback";
import { setting } from "../table/session";
import { Contents, Keys, PrintChoices } from "./panels";
import { Words } from "./Words";
import { takenWord } from "./WrittenAnswer";
import "../table/table.css";
import "./lesson.css";

const PAGE_KEYS: Record<string, number> = { n: 1, ".": 1, pagedown: 1, b: -1, ",": -1, pageup: -1 };
const PAGE_ARROWS: Record<string, number> = { arrowright: 1, arrowleft: -1 };

/** A screen reader hears a new page whole, and after that only the latest reply or hint. */
export function spoken({ heading, played, html, question, status }: PageView, saves: boolean): string {
  const plain = (markup: string) => new DOMParser().parseFromString(markup, "text/html").body.textContent;
  const verdict =
    question?.written === "open" ? `${takenWord(saves)}.` : question?.reply?.right ? "Right." : "Not that.";
  const news = [question?.reply && `${verdict} ${question.reply.html}`];
  if (question && (question.reply || question.hints.length)) return plain([...news, question.hints.at(-1)].join(" "));
  return [heading, ...played.map(spokenLine), plain(html + (question?.html ?? "")), spokenLine(status)].join(" ");
}

/** The toolbar shows the page number and the running score, with a thin bar along its edge. */
function PageCount({ study: { at, contents, score } }: { study: StudyView }) {
  return (
    <span class="golf-lesson-progress" style={{ "--golf-progress": (at + 1) / contents.length }}>
      {score && <b class="golf-lesson-score">{score}</b>}
      <span>
        <span class="golf-unseen">Page </span>
        {at + 1} / {contents.length}
      </span>
    </span>
  );
}

/** This button takes the place of Next on the last page. */
export interface Onward {
  label: string;
  press(): void;
}

/** A screen with an analysis board gives `analyse`, and a live class the rest. One who `follows` turns no page. */
interface Extras {
  analyse?(ranks?: string[]): void;
  follows?: boolean;
  covered?: boolean;
  words?: ComponentChildren;
  buttons?: ComponentChildren;
}

export function useLesson(
  root: RefObject<HTMLElement | null>,
  view: Pick<LessonView, "study" | "settings">,
  send: (action: LessonAction) => void,
  tools?: ComponentChildren,
  onward?: Onward,
  { analyse, follows, covered, words, buttons }: Extras = {},
) {
  const { study } = view;
  const { at, page, contents } = study;
  const { question } = page;
  const playback = usePlayback(root, { steps: page.steps, watching: false }, setting(view, "speed"));
  const board = page.steps.length ? playback.step?.board : undefined;
  const [panel, setPanel] = useState<"contents" | "keys" | "print" | null>(null);
  const open = question !== null && question.outcome === null;
  const last = contents.length - 1;

  const turn = (by: number) => send({ type: "turn", page: by, relative: true });
  const choose = (choice: string) => send({ type: "choose", page: at, choice });
  const help = (kind: "hint" | "answer") => send({ type: "help", page: at, kind });
  function go(to: number) {
    setPanel(null);
    send({ type: "turn", page: to, relative: false });
  }

  // A map is worked out a slice at a time, for as long as its page is on show.
  useEffect(() => {
    if (page.map && !page.map.is_finished && !follows) send({ type: "fillmap", page: at });
  }, [at, page.map?.done]);

  function press(key: string): boolean {
    const seat = board?.turn ?? 0;
    const place = placeForKey(key, setting(view, "key_layout"), seat);
    const choice = question?.options[Number(key) - 1]?.text ?? page.choices.find((each) => each.place === place)?.move;
    // While a move is asked for, the arrows choose a card, as they do at the table.
    const picking = open && page.choices.some((each) => each.place.startsWith("slot"));
    const by = PAGE_KEYS[key] ?? (picking ? undefined : PAGE_ARROWS[key]);
    if (choice) choose(choice);
    else if (follows) return picking && root.current !== null && moveFocus(root.current, key, seat);
    else if (by) turn(by);
    else if (key === "enter" && !open) turn(1);
    else if (key === "home" || key === "end") go(key === "home" ? 0 : last);
    else if (key === "h" && question) help("hint");
    else if (key === "a" && question) help("answer");
    else if (key === "c" || key === "?") setPanel(key === "c" ? "contents" : "keys");
    else return picking && root.current !== null && moveFocus(root.current, key, seat);
    return true;
  }

  function onKey(key: string): boolean {
    if (!panel) return press(key.toLowerCase());
    if (key === "Escape") setPanel(null);
    return key === "Escape";
  }

  const content = (
    <>
      <div
        class="golf-lesson"
        inert={panel !== null || covered}
        data-board={board !== undefined}
        data-totals={page.totals}
      >
        <div class="golf-toolbar">
          <Icon name="flag" />
          <h2 class="golf-lesson-title" title={study.title}>
            {study.title}
          </h2>
          <KeyboardNote />
          <PageCount study={study} />
          {analyse && study.can_analyse && <Button look="tool" icon="branch" label="Analyse" onPress={analyse} />}
          {!follows && <Button look="tool" icon="log" label="Contents" onPress={() => setPanel("contents")} />}
          {study.printable && (
            <Button look="icon" icon="print" label="Print or export" onPress={() => setPanel("print")} />
          )}
          {tools}
        </div>
        {board && (
          <Board
            board={board}
            choices={page.choices}
            marks={page.marks}
            arrows={page.arrows}
            onChoose={({ move }) => choose(move)}
          />
        )}
        <Words
          study={study}
          bare={!board}
          choose={choose}
          help={help}
          go={go}
          openCell={study.can_analyse ? analyse : undefined}
        >
          {words}
        </Words>
        <div class="golf-status">
          {!follows && <Button label="Back" repeats disabled={at === 0} onPress={() => turn(-1)} />}
          <p class="golf-status-line">
            <Sentence line={page.status} />
          </p>
          {buttons}
          {follows ? null : onward && at === last ? (
            <Button look={open ? "plain" : "primary"} label={onward.label} onPress={onward.press} />
          ) : (
            <Button
              look={open || at === last ? "plain" : "primary"}
              label={open && at < last ? "Skip" : "Next"}
              repeats
              disabled={at === last}
              onPress={() => turn(1)}
            />
          )}
        </div>
      </div>
      {panel === "contents" && <Contents study={study} go={go} close={() => setPanel(null)} />}
      {panel === "print" && <PrintChoices study={study} send={send} close={() => setPanel(null)} />}
      {panel === "keys" && <Keys layout={setting(view, "key_layout")} close={() => setPanel(null)} />}
    </>
  );
  return { content, onKey, announcement: spoken(page, study.saves), busy: playback.busy };
}
