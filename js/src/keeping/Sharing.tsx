/** These dialogs share a deal: they copy its code, play a code, and show how Expert plays the same cards. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { points } from "../cards/names";
import type { CardView } from "../protocol";
import { Button } from "../shell/Button";
import { CopyLink } from "../shell/CopyLink";
import { Dialog } from "../shell/Dialog";
import { useFault } from "../shell/Notes";
import { LeavingNote } from "../table/Leaving";
import type { Session } from "../table/session";
import { useFetch } from "./asking";
import "./keeping.css";

/** This copies the deal's code. It shows the code too, so that it can be selected if the clipboard is refused. */
export function CopyDeal({ session }: { session: Session }) {
  useFetch(session, "code");
  const { code } = session.view.store;
  const field = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState("");

  async function copy() {
    if (!code) return;
    try {
      await navigator.clipboard.writeText(code.code);
      setSaid("Copied.");
    } catch {
      setSaid("The browser refused the clipboard. Select the code, and copy it yourself.");
      field.current?.focus();
    }
  }
  useLayoutEffect(() => void copy(), [code?.code]);

  const footer = (
    <>
      <Button icon="copy" label="Copy again" disabled={!code} onPress={copy} />
      <Button look="primary" label="Done" onPress={session.close} />
    </>
  );
  return (
    <Dialog title="Deal details" footer={footer} onClose={session.close}>
      <input
        ref={field}
        class="golf-field golf-code"
        aria-label="Deal code"
        readOnly
        value={code?.code ?? ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p class="golf-kept-text">
        <b role="status">{said}</b> {code?.about}
      </p>
      <p class="golf-kept-quiet">It shows no card. With “Play a deal code”, anyone gets the same deals.</p>
      {code && <CopyLink kind="deal" text={code.code} />}
    </Dialog>
  );
}

export function PlayCode({ session }: { session: Session }) {
  const { send, decision, close } = session;
  const fault = useFault("code");
  const field = useRef<HTMLTextAreaElement>(null);
  const deal = () => send({ type: "shared", decision, code: field.current?.value ?? "" });
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);
  return (
    <Dialog title="Play a deal code" footer={<Button look="primary" label="Deal" onPress={deal} />} onClose={close}>
      <textarea
        {...fault.marks}
        ref={field}
        class="golf-field golf-code"
        aria-label="Deal code"
        spellcheck={false}
        autocapitalize="characters"
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          deal();
        }}
      />
      {fault.note}
      <p class="golf-kept-quiet">Paste or type a code. It brings its own seats, holes and rules.</p>
      <LeavingNote session={session} />
    </Dialog>
  );
}

export function YourSeat({ session }: { session: Session }) {
  useFetch(session, "comparison");
  const { comparison } = session.view.store;
  return (
    <Dialog title="Expert in your seat" shape="wide" onClose={() => session.open("scorecard")}>
      <p class="golf-kept-text" role="status">
        {comparison?.verdict ?? "Expert is playing your deals…"}
      </p>
      <div class="golf-compared">
        {comparison?.cards.map((card) => (
          <ComparedCard key={card.title} card={card} seat={comparison.seat} />
        ))}
      </div>
    </Dialog>
  );
}

function ComparedCard({ card, seat }: { card: CardView; seat: number }) {
  const row = (label: string | number, scores: number[]) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {scores.map((score, at) => (
        <td key={at} data-own={at === seat}>
          {points(score)}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="golf-kept-table">
      <caption>{card.title}</caption>
      <thead>
        <tr>
          <th scope="col">Hole</th>
          {card.names.map((name, at) => (
            <th key={at} scope="col" title={name} data-own={at === seat}>
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {card.before.some(Boolean) && row("Before", card.before)}
        {card.scores.map((scores, at) => row(at + card.first_hole, scores))}
      </tbody>
      <tfoot>{row("Total", card.totals)}</tfoot>
    </table>
  );
}
