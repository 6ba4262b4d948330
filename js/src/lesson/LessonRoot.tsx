/** This is the root of the lesson widget, which a teacher can share with a live class. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnalysis } from "../analysis/useAnalysis";
import type { Connection } from "../kernel/connection";
import { useObservable } from "../kernel/observable";
import type { ClassAction, LessonView } from "../protocol";
import { Button } from "../shell/Button";
import { Frame } from "../shell/Frame";
import { useLesson } from "./Lesson";
import { JoinClass, ShareClass, Tally } from "./LiveClass";

export function LessonRoot({ kernel }: { kernel: Connection<LessonView, ClassAction> }) {
  useObservable(kernel);
  const { view, send } = kernel;
  const { study, room, live } = view;
  const root = useRef<HTMLElement>(null);
  const [sharing, setSharing] = useState(false);
  const follows = room?.role !== "host";
  const [renaming, setRenaming] = useState(false);
  useLayoutEffect(() => setRenaming(false), [live?.name]);
  const joining = room?.role === "player" && (renaming || !live?.name);
  const here = live?.students.filter((each) => each.here || each.answered) ?? [];
  const tools = follows ? (
    live?.name && (
      <span class="golf-live-student">
        <bdi class="golf-live-name">{live.name}</bdi>
        <Button look="link" label="Not you?" onPress={() => setRenaming(true)} />
      </span>
    )
  ) : (
    <Button
      look="tool"
      icon="share"
      label={room?.is_open ? `Class of ${here.length}` : "Share"}
      onPress={() => setSharing(true)}
    />
  );
  const buttons = live?.can_reveal && (
    <>
      <b class="golf-live-count" role="status">
        {here.filter((each) => each.answered).length} of {here.length} answered
      </b>
      <Button look="primary" label="Reveal" onPress={() => send({ type: "lead", page: study.at, what: "reveal" })} />
    </>
  );
  const words = live?.tally && <Tally key={study.at} tally={live.tally} />;
  const covered = sharing || joining;
  const analyse = (ranks: string[] = []) => send({ type: "analyse", source: "lesson", ranks });
  const lesson = useLesson(root, view, send, tools, undefined, { analyse, follows, covered, words, buttons });
  const board = useAnalysis(root, covered ? null : view.analysis, view.settings, kernel);

  function onKey(key: string): boolean {
    if (sharing && key === "Escape") setSharing(false);
    if (key === "Escape") setRenaming(false);
    return covered ? key === "Escape" : (board ?? lesson).onKey(key);
  }

  return (
    <Frame
      root={root}
      label={`Golf lesson: ${study.title}`}
      kernel={kernel}
      settings={view.settings}
      data={{ decision: study.decision, page: study.at, ready: !kernel.waiting && !lesson.busy }}
      scene={board?.scene}
      announcement={board ? "" : lesson.announcement}
      onKey={onKey}
    >
      {(board ?? lesson).content}
      {sharing && room && <ShareClass room={room} live={live} send={send} close={() => setSharing(false)} />}
      {joining && (
        <JoinClass title={study.title} student={live?.name ?? null} send={send} close={() => setRenaming(false)} />
      )}
    </Frame>
  );
}
