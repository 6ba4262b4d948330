/** This page of the side panel holds what an author adds to a node: words, a glyph, marks, arrows and a question. */

import { spokenArrow, spokenPlace } from "../board/Arrows";
import { capital } from "../cards/names";
import { Prose } from "../lesson/Words";
import { Button } from "../shell/Button";
import type { Analysing, Tool } from "./analysing";
import { TypedField } from "./TypedField";

const [MAX_COMMENT, MAX_LABEL] = [100_000, 40];

function Glyphs({ analysing: { view, node, send } }: { analysing: Analysing }) {
  const { glyph, glyphs } = view.notes;
  return (
    <fieldset class="golf-glyphs" aria-label="Judge the move">
      {glyphs.map(({ value, label }) => (
        <button
          key={label}
          type="button"
          title={capital(label)}
          aria-label={capital(label)}
          aria-pressed={value === glyph}
          onClick={() => send({ type: "setglyph", node, glyph: value === glyph ? "" : `${value}` })}
        >
          {value}
        </button>
      ))}
    </fieldset>
  );
}

function Pointers({ analysing: { view, node, waiting, send } }: { analysing: Analysing }) {
  const { notes, board } = view;
  return (
    <>
      {notes.marks.map(({ place, label }) => (
        <div key={place} class="golf-pointer" data-marks={place}>
          <TypedField
            label={`Label for ${spokenPlace(place, board)}`}
            placeholder={`Label ${spokenPlace(place, board)}`}
            value={label}
            waiting={waiting}
            maxLength={MAX_LABEL}
            onText={(text) => send({ type: "setmark", node, place, label: text })}
          />
          <Button
            look="icon"
            icon="close"
            label={`Unmark ${spokenPlace(place, board)}`}
            onPress={() => send({ type: "setmark", node, place, label: null })}
          />
        </div>
      ))}
      {notes.arrows.map((arrow) => (
        <div key={arrow.start + arrow.end} class="golf-pointer">
          <span>{spokenArrow(arrow, board)}</span>
          <Button
            look="icon"
            icon="close"
            label={`Rub out: ${spokenArrow(arrow, board)}`}
            onPress={() => send({ type: "setarrow", node, ...arrow })}
          />
        </div>
      ))}
    </>
  );
}

export function Annotations({ analysing }: { analysing: Analysing }) {
  const { view, node, waiting, send, tool, pickUp } = analysing;
  const { notes } = view;
  const toggle = (name: Tool["name"]) => pickUp(tool?.name === name ? null : { name });
  return (
    <div class="golf-annotations">
      <TypedField
        label="Comment"
        placeholder="Write a comment. Markdown works."
        value={notes.comment}
        waiting={waiting}
        maxLength={MAX_COMMENT}
        multiline
        onText={(text) => send({ type: "setcomment", node, text })}
      />
      <Prose html={notes.html} />
      {notes.glyphs.length > 0 && <Glyphs analysing={analysing} />}
      <div class="golf-annotations-row">
        <Button
          look={tool?.name === "mark" ? "primary" : "plain"}
          icon="mark"
          label="Mark"
          onPress={() => toggle("mark")}
        />
        <Button
          look={tool?.name === "arrow" ? "primary" : "plain"}
          icon="arrow"
          label="Arrow"
          onPress={() => toggle("arrow")}
        />
      </div>
      <Pointers analysing={analysing} />
      {notes.question && (
        <div class="golf-asked">
          <Prose html={notes.question_html} />
        </div>
      )}
      <div class="golf-annotations-row">
        <Button icon="question" label={notes.question ? "Edit the question" : "Ask here"} onPress={analysing.ask} />
      </div>
      <div class="golf-annotations-row">
        <Button icon="hint" label="Add Expert's notes" onPress={() => analysing.press("add_notes")} />
      </div>
    </div>
  );
}
