import type { CourseEntry, TableView } from "../protocol";
import type { Exit } from "../review/useReview";
import { Button, singleClick } from "../shell/Button";
import { Icon } from "../shell/Icon";
import type { Session } from "../table/session";
import "./course.css";

/** Where a review or a drill leads: back to the page or the `tab` that it came from, and in the course to the next lesson. */
export function exitFrom({ home, homework, progress }: TableView, send: Session["send"], tab?: string): Exit {
  if (tab || !home) return { place: tab ?? "the table" };
  if (homework.page) return { place: "the assignment" };
  const { course, lesson } = home;
  const next = course?.[course.findIndex(({ name }) => name === lesson) + 1];
  return {
    place: progress.page ? "Progress" : course ? "the course" : "the home screen",
    onward: next && { label: "Next lesson", press: () => send({ type: "learn", name: next.name }) },
  };
}

interface Props {
  session: Session;
  course: CourseEntry[];
  last: string | null;
}

export function Course({ session: { send }, course, last }: Props) {
  const done = course.filter((entry) => entry.done).length;
  const next = course.find((entry) => !entry.done)?.name;
  return (
    <div class="golf-course">
      <div class="golf-toolbar">
        <Button look="tool" icon="back" label="Home" onPress={() => send({ type: "go", to: "home" })} />
        <h2 class="golf-course-title">Learn</h2>
        <span class="golf-course-count">{done ? `${done} of ${course.length} done` : `${course.length} lessons`}</span>
      </div>
      <ol class="golf-course-list golf-cloth">
        {course.map(({ name, title, done, part }, at) => [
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
              onClick={singleClick(() => send({ type: "learn", name }))}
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
