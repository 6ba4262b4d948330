/** The Learn page lists the course's lessons, and ticks those that are done. */

import type { Onward } from "../lesson/Lesson";
import type { CourseView } from "../protocol";
import { Button, singleClick } from "../shell/Button";
import { Icon } from "../shell/Icon";
import type { Session } from "../table/session";
import "./course.css";

export function Course({ session: { send }, course: { lessons, last } }: { session: Session; course: CourseView }) {
  const done = lessons.filter((entry) => entry.done).length;
  const next = lessons.find((entry) => !entry.done)?.name;
  return (
    <div class="golf-course">
      <div class="golf-toolbar">
        <Button look="tool" icon="back" label="Home" onPress={() => send({ type: "go", to: "home" })} />
        <h2 class="golf-course-title">Learn</h2>
        <span class="golf-course-count">
          {done ? `${done} of ${lessons.length} done` : `${lessons.length} lessons`}
        </span>
      </div>
      <ol class="golf-course-list golf-cloth">
        {lessons.map(({ name, title, done, part }, at) => [
          part && (
            <li key={part} class="golf-course-part">
              {part}
            </li>
          ),
          <li key={name}>
            <button
              type="button"
              class="golf-course-lesson"
              data-done={done}
              aria-current={name === (last ?? next) || undefined}
              onClick={singleClick(() => send({ type: "learn", name, resume: false }))}
            >
              <span class="golf-course-number">{done ? <Icon name="tick" /> : at + 1}</span>
              {title}
              {done && <span class="golf-unseen">, done</span>}
            </button>
          </li>,
        ])}
      </ol>
    </div>
  );
}

/** This returns the button that leads from the lesson opened last to the one after it, if there is one. */
export function nextLesson({ lessons, last }: CourseView, send: Session["send"]): Onward | undefined {
  const next = lessons[lessons.findIndex(({ name }) => name === last) + 1];
  return next && { label: "Next lesson", press: () => send({ type: "learn", name: next.name, resume: false }) };
}
