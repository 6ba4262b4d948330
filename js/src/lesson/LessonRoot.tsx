import { useRef, useState } from "preact/hooks";
import type { Connection } from "../kernel/connection";
import { useStore } from "../kernel/store";
import type { ClassAction, LessonView } from "../protocol";
import { Button } from "../shell/Button";
import { Frame } from "../shell/Frame";
import { useLesson } from "./Lesson";
import { Joining, ShareClass, Tally } from "./LiveClass";

/** A lesson as a widget of its own, which can be shared with a class. */
export function LessonRoot({ kernel }: { kernel: Connection<LessonView, ClassAction> }) {
  useStore(kernel);
  const { view, send } = kernel;
  const { study, room, live } = view;
  const root = useRef<HTMLElement>(null);
  const [sharing, setSharing] = useState(false);
  const follows = room?.role !== "host";
  const joining = room?.role === "player" && !live?.name;
  const here = live?.students.filter((each) => each.here || each.answered) ?? [];
  const tools = follows ? (
    live?.name && <bdi class="golf-live-name">{live.name}</bdi>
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
  const lesson = useLesson(root, view, send, tools, undefined, { follows, covered, words, buttons });

  function onKey(key: string): boolean {
    if (sharing && key === "Escape") setSharing(false);
    return covered ? key === "Escape" : lesson.onKey(key);
  }

  return (
    <Frame
      root={root}
      label={`Golf lesson: ${study.title}`}
      kernel={kernel}
      settings={view.settings}
      data={{ decision: study.decision, page: study.at, ready: !kernel.waiting && !lesson.busy }}
      announcement={lesson.announcement}
      onKey={onKey}
    >
      {lesson.content}
      {sharing && room && <ShareClass room={room} live={live} send={send} close={() => setSharing(false)} />}
      {joining && <Joining title={study.title} send={send} />}
    </Frame>
  );
}
