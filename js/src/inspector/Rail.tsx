/** The rail is the strip under the cloth, which holds the status line and any hint. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { buttonChoice } from "../board/Place";
import { Sentence } from "../cards/Sentence";
import type { HintView, WarningView } from "../protocol";
import { Button } from "../shell/Button";
import { makeRoom } from "../shell/fit";
import { focused } from "../shell/focus";
import { StatusBar } from "../table/StatusBar";
import type { Session } from "../table/session";
import type { Study } from "./study";
import "./rail.css";

function Hint({ study, hint }: { study: Study; hint: HintView }) {
  return (
    <div class="golf-hint" data-step={hint.step}>
      <Button look="icon" icon="back" label="Less of the hint" repeats onPress={() => study.consult("less")} />
      <p class="golf-hint-line">
        <b class="golf-rail-tag">
          Hint {hint.step} of {hint.steps}
        </b>{" "}
        <Sentence line={hint.line} />
      </p>
      <Button
        look="icon"
        icon="forward"
        label="More of the hint"
        disabled={hint.step === hint.steps}
        onPress={() => study.consult("more")}
      />
    </div>
  );
}

function Tutor({ study, warning }: { study: Study; warning: WarningView }) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = bar.current?.closest(".golf-widget");
    if (root?.contains(focused(root))) bar.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [warning.mark.place]);
  return (
    <div ref={bar} class="golf-status golf-tutor" data-tone={warning.mark.tone}>
      <p class="golf-status-line">
        <b class="golf-rail-tag">Tutor</b> <Sentence line={warning.line} />
      </p>
      <Button look="primary" label="Think again" onPress={() => study.consult("think_again")} />
      <Button label="Show a hint" onPress={() => study.consult("more")} />
      <Button label="Play it anyway" onPress={() => study.consult("play_anyway")} />
    </div>
  );
}

/** The tutor's warning, or else the inspector's status, takes the place of the table's own status. */
export function Rail({ session }: { session: Session }) {
  const { study } = session;
  const { inspector, hint, warning } = study;
  // A hint, the tutor or a button beside a long line makes the rail taller.
  const offered = inspector ? undefined : buttonChoice(session.prompt?.choices)?.move;
  const rail = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = rail.current?.closest<HTMLElement>(".golf-widget");
    if (root && (hint || warning || offered)) makeRoom(root);
  }, [hint?.step, warning?.mark.place, offered]);
  return (
    <div ref={rail} class="golf-rail">
      {warning ? (
        <Tutor study={study} warning={warning} />
      ) : inspector?.status ? (
        <div class="golf-status">
          <p class="golf-status-line">
            {inspector.subject === "past" && !inspector.editor && (
              <b class="golf-rail-tag">Move {(inspector.index ?? 0) + 1}</b>
            )}{" "}
            {inspector.subject === "what_if" && <b class="golf-rail-tag">What if</b>}{" "}
            <Sentence line={inspector.status} />
          </p>
          {inspector.subject === "draft" && inspector.ranking && (
            <Button
              label="Play from here"
              onPress={() => session.leave("Play from here", () => study.press("play_on"))}
            />
          )}
          {inspector.subject === "what_if" && (
            <Button look="primary" label="As it was" onPress={() => study.press("as_it_was")} />
          )}
          {inspector.board && session.shown && inspector.subject !== "what_if" && (
            <Button look="primary" label="Back to the game" onPress={() => study.press("live")} />
          )}
          {!inspector.board && <Button look="primary" label="Done" onPress={() => study.press("stop_editing")} />}
        </div>
      ) : (
        <StatusBar session={session} />
      )}
      {hint && !warning && <Hint study={study} hint={hint} />}
    </div>
  );
}
