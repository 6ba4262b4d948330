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

/** A student's first screen. */
export function Joining({ title, send }: { title: string; send: Send }) {
  const field = useRef<HTMLInputElement>(null);
  const fault = useFault("name");
  const join = () => send({ type: "join", name: field.current?.value ?? "" });
  useLayoutEffect(() => void setTimeout(() => field.current?.focus()), []);
  return (
    <Dialog title={title} footer={<Button look="primary" label="Join" onPress={join} />}>
      <label class="golf-live-join">
        Your name, as your teacher knows it
        <input {...fault.marks} ref={field} class="golf-field" onKeyDown={({ key }) => key === "Enter" && join()} />
      </label>
      {fault.note}
    </Dialog>
  );
}

/** The class's answers, beside Expert's scores and over the reason. */
export function Tally({ tally: { bars, html } }: { tally: TallyView }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sheet = list.current?.parentElement;
    if (list.current && sheet)
      sheet.scrollTop += list.current.getBoundingClientRect().top - sheet.getBoundingClientRect().top - 8;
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
