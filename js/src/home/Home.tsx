/** The home screen shows the front page, or else the course or the Progress page. */

import { Card } from "../cards/Card";
import type { Exit } from "../exercise/useExercise";
import { Assignments } from "../homework/Assignments";
import { Course, nextLesson } from "../learn/Course";
import { ProgressPage } from "../progress/ProgressPage";
import type { HomeView, TableView } from "../protocol";
import { Button, singleClick } from "../shell/Button";
import { Switches } from "../table/Switches";
import type { Session } from "../table/session";
import { PlayCard } from "./PlayCard";
import { TILES } from "./tiles";
import "./home.css";

const FAN = [null, "2d", "Ac", "Qh", "Ks"];

/** The home screen knows no host, so it can be the whole of a page. */
export function Home({ session, home }: { session: Session; home: HomeView }) {
  const { open, view } = session;
  if (view.progress.page) return <ProgressPage session={session} page={view.progress.page} />;
  if (view.course) return <Course session={session} course={view.course} />;
  return (
    <div class="golf-home">
      <FrontPage session={session} home={home} />
      <div class="golf-home-links">
        <Button look="link" label="How to play" onPress={() => open("help")} />
        <Button look="link" label="Play a deal code" onPress={() => open("code")} />
        <Button look="link" label="Table settings" onPress={() => open("settings")} />
        <Switches session={session} />
      </div>
    </div>
  );
}

/** A review or an exercise leads back to the page that it was opened from, or to that `tab` of the statistics. */
export function exitFrom({ home, homework, progress, course }: TableView, send: Session["send"], tab?: string): Exit {
  if (tab || !home) return { place: tab ?? "the table" };
  if (homework.page) return { place: "the assignment" };
  if (progress.page) return { place: "Progress" };
  return course ? { place: "the course", onward: nextLesson(course, send) } : { place: "the home screen" };
}

function FrontPage({ session, home }: { session: Session; home: HomeView }) {
  return (
    <div class="golf-home-page golf-cloth">
      <div class="golf-home-title">
        <div class="golf-fan" aria-hidden="true">
          {FAN.map((card, at) => (
            <span key={card} style={{ "--golf-turn": at - 2 }}>
              <Card card={card} />
            </span>
          ))}
        </div>
        <div>
          <h2 class="golf-home-name">Golf</h2>
          <p class="golf-home-motto">Six cards each. Lowest score wins.</p>
        </div>
      </div>
      <PlayCard session={session} way={home.play} />
      <Assignments session={session} />
      <div class="golf-tiles">
        {TILES.map(({ label, about, Art, press }) => (
          <button
            key={label}
            type="button"
            class="golf-tile"
            aria-label={label}
            title={about}
            onClick={singleClick(() => press(session))}
          >
            <span class="golf-tile-art" aria-hidden="true">
              <Art />
            </span>
            <b class="golf-tile-name">{label}</b>
            <span class="golf-tile-about">{about}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
