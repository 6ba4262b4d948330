/** A live class adds three things to a lesson: a form to join, a tally of answers and a panel for sharing. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Sentence } from "../cards/Sentence";
import type { ClassAction, GuestView, Link, LiveView, RoomView, TallyView } from "../protocol";
import { Share } from "../room/Share";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { useFault } from "../shell/Notes";
import { useSaving } from "../shell/useSaving";
import { Prose } from "./Words";
import "./live.css";

type Send = (action: ClassAction) => void;

interface JoinProps {
  title: string;
  /** This is the student whom the browser is known as, if anybody has joined on it. */
  student: string | null;
  send: Send;
  close(): void;
}

/** A student sees this form first, and again if they say that the browser has them wrong. */
export function JoinClass({ title, student, send, close }: JoinProps) {
  const field = useRef<HTMLInputElement>(null);
  const fault = useFault("name");
  const join = (correct: boolean) => send({ type: "join", name: field.current?.value ?? "", correct });
  useLayoutEffect(() => void setTimeout(() => field.current?.focus()), []);
  const footer = (
    <>
      {student && <Button label="Correct my name" onPress={() => join(true)} />}
      <Button look="primary" label={student ? "I am someone else" : "Join"} onPress={() => join(false)} />
    </>
  );
  return (
    <Dialog
      title={student ? `You have joined as ${student}` : title}
      footer={footer}
      onClose={student ? close : undefined}
    >
      <label class="golf-live-join">
        Your name, as your teacher knows it
        <input
          {...fault.marks}
          ref={field}
          class="golf-field"
          onKeyDown={({ key }) => key === "Enter" && join(false)}
        />
      </label>
      {fault.note}
    </Dialog>
  );
}

/** The tally sets the class's answers beside Expert's scores, above the reason. */
export function Tally({ tally: { bars, html } }: { tally: TallyView }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sheet = list.current?.parentElement;
    if (list.current && sheet)
      sheet.scrollTop += list.current.getBoundingClientRect().top - sheet.getBoundingClientRect().top - 8;
    // On a phone the words lie under the board, and it is the page that scrolls.
    if (sheet && getComputedStyle(sheet).position === "static") list.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={list} class="golf-tally">
      {bars.length > 0 && (
        <table aria-label="The class's answers">
          <thead>
            <tr>
              <th scope="col">Answer</th>
              <th scope="col">Class</th>
              {bars[0]?.score && <th scope="col">Expert</th>}
            </tr>
          </thead>
          <tbody>
            {bars.map(({ label, count, share, right, score, own }, at) => (
              <tr key={at} data-right={right} style={{ "--golf-share": `${100 * share}%` }}>
                <th scope="row">
                  {right && "✓ "}
                  <Sentence line={label} />
                  {own && <small> yours</small>}
                </th>
                <td>{count}</td>
                {score && <td>{score}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Prose html={html} />
    </div>
  );
}

interface Props {
  room: RoomView;
  live: LiveView | null;
  send: Send;
  close(): void;
}

export function ShareClass({ room, live, send, close }: Props) {
  const expectFile = useSaving(live?.download ?? null);
  function askForReport() {
    expectFile();
    send({ type: "lead", page: 0, what: "report" });
  }
  function about({ name, here }: GuestView, link?: Link) {
    const [address, code] = link?.address.split("/#") ?? [];
    return (
      <p class="golf-share-note">
        {name === null ? (
          `For a projector or a visitor, who cannot answer. ${here} watching.`
        ) : (
          <>
            Or go to <b>{address}</b> and type <b class="golf-live-code">{code}</b>
          </>
        )}
      </p>
    );
  }
  const students = live?.students ?? [];
  return (
    <Share room={room} send={send} close={close} about={about}>
      <ul class="golf-live-students" aria-label="Students">
        {students.length === 0 && <li>Nobody has joined yet.</li>}
        {students.map(({ name, here }, at) => (
          <li key={at} data-here={here}>
            <bdi>{name}</bdi>
            {!here && " (away)"}
          </li>
        ))}
      </ul>
      {students.length > 0 && <Button label="Download the class's report" onPress={askForReport} />}
    </Share>
  );
}
