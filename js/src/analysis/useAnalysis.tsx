/** The analysis board is a move list, the cloth and a side panel, in front of a table or as a widget of its own. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { spokenLine } from "../cards/Sentence";
import { type KeyHandler, type Overlay, useExercise } from "../exercise/useExercise";
import { CardPicker } from "../inspector/Picker";
import { cursorKey, MoveList } from "../moves/MoveList";
import type { AnalysisView, BoardAction, Choice, FanCard, SettingView } from "../protocol";
import { Ranking } from "../ranking/Ranking";
import { type Selection, useSelection } from "../ranking/useSelection";
import { Button } from "../shell/Button";
import { Options } from "../shell/Options";
import { useSaving } from "../shell/useSaving";
import { setting } from "../table/session";
import { Annotations } from "./Annotations";
import type { Analysing, PanelName, Tool } from "./analysing";
import { Status, Steps, statusOf, Toolbar } from "./bars";
import { Chart } from "./Chart";
import { Cloth } from "./Cloth";
import { Fan } from "./Fan";
import { Followed } from "./Followed";
import { analysisKey } from "./keys";
import { Drafts, Keys, Menu, Revert, Save } from "./panels";
import { QuestionEditor } from "./QuestionEditor";
import { Setup } from "./Setup";
import "../table/table.css";
import "../inspector/inspector.css";
import "./analysis.css";
import "./margin.css";
import "./forms.css";

type Root = RefObject<HTMLElement | null>;
type Page = "Scores" | "Notes";

const PAGES = (["Scores", "Notes"] as const).map((label) => ({ label, value: label }));

interface Kernel {
  waiting: boolean;
  send(action: BoardAction): void;
}

/** This returns the open board, or its preview while that is on show, or else null. */
export function useAnalysis(root: Root, view: AnalysisView | null, settings: SettingView[], kernel: Kernel) {
  const keys: KeyHandler = useRef(null);
  const preview = useExercise(
    root,
    { exercise: view?.preview ?? null, review: null, settings },
    (step) => kernel.send({ type: "previewstep", step }),
    { place: "the board" },
  );
  if (!view) return null;
  const { seats, house_rules, bottom } = view.board;
  const board: Overlay = {
    content: view.follows ? (
      <Followed view={view} speed={setting({ settings }, "speed")} />
    ) : (
      <AnalysisBoard {...{ root, view, settings, keys }} send={kernel.send} waiting={kernel.waiting} />
    ),
    onKey: (key) => keys.current?.(key) ?? false,
    scene: JSON.stringify(["analysis", seats.map(({ name, cards }) => [name, cards.length]), house_rules, bottom]),
  };
  return preview ?? board;
}

interface SideProps {
  analysing: Analysing;
  selection: Selection;
  page: Page;
  onPage(page: Page): void;
}

function Side({ analysing, selection, page, onPage }: SideProps) {
  const { ranking } = analysing.view;
  // Left and right still step through the line after a click on a tab, or in a page that scrolls.
  function onClick({ target, detail }: MouseEvent) {
    const tab = (target as Element).closest("[type=radio]");
    if (detail) tab?.closest<HTMLElement>(".golf-widget")?.focus({ preventScroll: true });
  }
  function onKeyDown(event: KeyboardEvent) {
    const isPlain = !(event.altKey || event.metaKey || (event.target as Element).matches("input, select, textarea"));
    if (!isPlain || !/^Arrow(Left|Right)$/.test(event.key) || analysing.tool || analysing.view.fan) return;
    event.preventDefault();
    event.stopPropagation();
    cursorKey(event.key, analysing.send);
  }
  return (
    <div class="golf-inspector" {...{ onClick, onKeyDown }}>
      <Options label="Side panel" value={page} options={PAGES} onChange={onPage} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="golf-inspector-page" tabIndex={0} data-scrolls>
        {page === "Notes" ? (
          <Annotations key={analysing.node} analysing={analysing} />
        ) : ranking ? (
          <Ranking ranking={ranking} selection={selection} />
        ) : (
          <p class="golf-inspector-note">The hole is over, so there are no moves.</p>
        )}
      </div>
      <div class="golf-inspector-controls">
        <Button label="Expert's move" repeats disabled={!ranking} onPress={() => analysing.press("expert")} />
        <Button label="Play it out" disabled={!ranking} onPress={() => analysing.press("play_out")} />
      </div>
    </div>
  );
}

interface Props extends Kernel {
  root: Root;
  view: AnalysisView;
  settings: SettingView[];
  keys: KeyHandler;
}

function AnalysisBoard({ root, view, settings, keys, send, waiting }: Props) {
  const { fan, setup, drafts, notes, file } = view;
  const node = view.moves.at;
  const [page, setPage] = useState<Page>("Scores");
  const [panel, open] = useState<PanelName | null>(null);
  const [tool, pickUp] = useState<Tool | null>(null);
  const [picking, setPicking] = useState("");
  const [pointed, setPointed] = useState<FanCard | null>(null);
  const selection = useSelection(view.ranking, node);
  const expectFile = useSaving(file.download);
  useLayoutEffect(() => pickUp(null), [node, !setup, !fan]);

  // A field takes the focus as soon as it is drawn, which may be only once the kernel has answered.
  const [wanted, want] = useState("");
  useLayoutEffect(() => {
    const field = wanted && root.current?.querySelector<HTMLElement>(wanted);
    if (field) field.focus();
    if (field || !waiting) want("");
  });
  function write(field: string) {
    setPage("Notes");
    want(`.golf-annotations ${field}`);
  }

  const analysing: Analysing = {
    ...{ view, node, waiting, send, open, tool, pickUp },
    press: (name) => send({ type: "nodecommand", node, name }),
    command: (name) => send({ type: "boardcommand", name }),
    ask() {
      if (!notes.question) analysing.press("ask");
      open("question");
    },
  };

  function choose({ place, move }: Choice) {
    if (setup) return setPicking(place);
    if (!tool) return send({ type: "trymove", node, move });
    if (tool.name === "arrow" && !tool.start) return pickUp({ ...tool, start: place });
    pickUp(null);
    if (tool.name === "mark") {
      if (notes.marks.every((mark) => mark.place !== place)) send({ type: "setmark", node, place, label: "" });
      write(`[data-marks="${place}"] input`);
    } else if (tool.start && tool.start !== place) send({ type: "setarrow", node, start: tool.start, end: place });
  }

  const layout = setting({ settings }, "key_layout");
  const close = () => open(null);
  const dialog =
    (drafts && <Drafts analysing={analysing} drafts={drafts} />) ||
    (setup && picking && (
      <CardPicker
        editor={setup.editor}
        place={picking}
        onPick={(card) => send({ type: "placecard", place: picking, card })}
        close={() => setPicking("")}
      />
    )) ||
    (panel &&
      {
        menu: <Menu analysing={analysing} expectFile={expectFile} />,
        keys: <Keys layout={layout} close={close} />,
        save: <Save analysing={analysing} expectFile={expectFile} />,
        revert: <Revert analysing={analysing} />,
        question: notes.question && <QuestionEditor key={node} analysing={analysing} question={notes.question} />,
      }[panel]);
  useLayoutEffect(() => void (!dialog && !waiting && close()), [!dialog, waiting]);

  keys.current = (key) => {
    if (dialog && key === "Escape") root.current?.querySelector<HTMLElement>(".golf-dialog-head button")?.click();
    if (dialog || !root.current) return key === "Escape";
    const writeComment = () => write("textarea");
    const switchPage = () => setPage(page === "Notes" ? "Scores" : "Notes");
    return analysisKey(analysing, { root: root.current, layout, choose, writeComment, switchPage }, key.toLowerCase());
  };

  const played = view.moves.rows.find((row) => row.node === node);
  return (
    <>
      <div class="golf-table golf-analysis" inert={Boolean(dialog)} data-node={node} data-setup={setup !== null}>
        <Toolbar analysing={analysing} />
        <Cloth
          {...{ analysing, pointed }}
          speed={setting({ settings }, "speed")}
          selection={page === "Scores" ? selection : null}
          onChoose={choose}
        />
        {fan && (
          <Fan
            key={fan.question.text}
            fan={fan}
            side={fan.seat === view.board.bottom ? "far" : "near"}
            onPick={(rank) => send({ type: "pickcard", node, rank })}
            onPoint={setPointed}
          />
        )}
        <Status analysing={analysing} />
        {!setup && (
          <div class="golf-analysis-line" inert={fan !== null}>
            <div>
              <MoveList list={view.moves} send={send} />
              <Chart analysing={analysing} />
            </div>
          </div>
        )}
        {!setup && <Steps analysing={analysing} />}
        <div class="golf-side" data-study="true" inert={fan !== null}>
          {setup ? <Setup {...{ analysing, setup }} /> : <Side {...{ analysing, selection, page }} onPage={setPage} />}
        </div>
        {file.warning && (
          <p class="golf-analysis-warning" role="alert">
            {file.warning}
          </p>
        )}
      </div>
      {dialog}
      <div class="golf-unseen" aria-live="polite" aria-atomic="true">
        {!fan && !tool && played && spokenLine(played.line)} {spokenLine(statusOf(analysing))}
      </div>
    </>
  );
}
