/** The text of a lesson's page is drawn here: the teacher's words, and any question with its hints and reply. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { buttonChoice } from "../board/Place";
import { Sentence } from "../cards/Sentence";
import { MoveMap } from "../maps/MoveMap";
import type { Choice, QuestionView, StudyView } from "../protocol";
import { Button } from "../shell/Button";
import { WrittenAnswer } from "./WrittenAnswer";
import "./words.css";

/** The kernel has rendered this Markdown, and has left out raw HTML, images and unsafe links. */
export function Prose({ html }: { html: string }) {
  return html ? <div class="golf-prose" dangerouslySetInnerHTML={{ __html: html }} /> : null;
}

interface Actions {
  choose(choice: string): void;
  help(kind: "hint" | "answer"): void;
}

interface QuestionProps extends Actions {
  question: QuestionView;
  offered?: Choice;
  draft: string;
  saves: boolean;
}

function Question({ question, offered, draft, saves, choose, help }: QuestionProps) {
  const { options, hints, reply, outcome, written } = question;
  const verdict = reply?.right ? (outcome === "shown" ? "Answer" : "Right") : "Not that";
  const offersHint = question.offers_hints && (question.more_hints || !written);
  return (
    <div class="golf-question">
      <span class="golf-words-label">Question</span>
      <Prose html={question.html} />
      {options.map(({ text, right, html }) => (
        <button
          key={text}
          type="button"
          class="golf-question-option"
          data-right={right}
          aria-pressed={text === question.given || undefined}
          onClick={() => choose(text)}
        >
          <b aria-hidden="true">{right !== null && (right ? "✓" : "✗")}</b>
          <span dangerouslySetInnerHTML={{ __html: html }} />
        </button>
      ))}
      {written && (written === "open" || !outcome) && (
        <WrittenAnswer key={draft} question={question} draft={draft} saves={saves} choose={choose}>
          <Prose html={reply?.html ?? ""} />
        </WrittenAnswer>
      )}
      {question.sent && (
        <div class="golf-question-hint">
          <span class="golf-words-label">You sent</span>
          <p class="golf-question-sent" dir="auto">
            {question.sent}
          </p>
        </div>
      )}
      {hints.map((hint, index) => (
        <div key={index} class="golf-question-hint">
          <span class="golf-words-label">Hint {index + 1}</span>
          <Prose html={hint} />
        </div>
      ))}
      {reply && written !== "open" && (
        <div key={reply.choice} class="golf-question-reply" data-right={reply.right}>
          <b>{`${verdict}: ${reply.choice}`}</b>
          <Prose html={reply.html} />
        </div>
      )}
      {!outcome && (
        <div class="golf-question-buttons">
          {offered && <Button label={offered.label} onPress={() => choose(offered.move)} />}
          {offersHint && <Button label="Hint" repeats disabled={!question.more_hints} onPress={() => help("hint")} />}
          {question.offers_answer && written !== "open" && (
            <Button label="Show answer" onPress={() => help("answer")} />
          )}
        </div>
      )}
    </div>
  );
}

interface Props extends Actions {
  study: StudyView;
  /** With no board beside them, the words lie on the cloth as a sheet. */
  bare: boolean;
  go(page: number): void;
  openCell?(ranks: string[]): void;
  children?: ComponentChildren;
}

export function Words({ study, bare, go, openCell, children, ...actions }: Props) {
  const { at, page, contents, title, learner, saves } = study;
  const { question, resume } = page;
  const scroller = useRef<HTMLElement>(null);
  const news = `${question?.hints.length} ${question?.reply?.choice}`;
  // A new page starts at the top, and a new hint or reply is brought into view.
  useLayoutEffect(() => {
    const panel = scroller.current;
    const asked = question?.reply || question?.hints.length ? panel?.querySelector(".golf-question") : null;
    const over = asked && panel ? asked.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom : null;
    panel?.scrollTo(0, over === null ? 0 : panel.scrollTop + over + 12);
    // On a phone the words are under the cards, and may be out of the window.
    if (asked?.closest(".golf-widget:focus-within"))
      asked.querySelector(".golf-question-reply")?.scrollIntoView({ block: "nearest" });
  }, [at, news]);
  const draft = JSON.stringify([learner, title, at, question?.html]);
  const heading = page.heading || (bare && at === 0 && title);
  const context = [contents[at]?.depth ? "Side line" : null, page.hole].filter(Boolean).join(" · ");
  return (
    <div class={bare ? "golf-words golf-cloth" : "golf-words"}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <article ref={scroller} class="golf-words-sheet tex2jax_ignore mathjax_ignore" tabIndex={0} data-scrolls>
        {context && <span class="golf-words-label">{context}</span>}
        {heading && <h3 class="golf-words-heading">{heading}</h3>}
        {page.played.length > 0 && (
          <ul class="golf-words-played">
            {page.played.map((line, index) => (
              <li key={index}>
                <Sentence line={line} />
                {page.glyphs[index] && <b class="golf-move-glyph">{page.glyphs[index]}</b>}
              </li>
            ))}
          </ul>
        )}
        <Prose html={page.html} />
        {question && (
          <Question
            key={at}
            question={question}
            offered={buttonChoice(page.choices)}
            draft={draft}
            saves={saves}
            {...actions}
          />
        )}
        {page.map && <MoveMap key={at} map={page.map} onOpen={openCell} />}
        {children}
        {resume !== null && <Button label="Back to the main line" onPress={() => go(resume)} />}
        {page.counted.map((line, index) => (
          <p key={index} class="golf-words-counted">
            <Sentence line={line} />
          </p>
        ))}
      </article>
    </div>
  );
}
