/** The statistics panel has tabs for a player's results, past matches and mistakes. */

import { useLayoutEffect } from "preact/hooks";
import { Trend } from "../chart/Drawing";
import type { ArchiveView, Browse, TallyView } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Options } from "../shell/Options";
import { counted, day } from "../shell/wording";
import type { Session } from "../table/session";
import { useFetch } from "./asking";
import { Past } from "./Past";

const TABS = ["Results", "Past matches", "Mistakes"].map((label) => ({ value: label, label }));
const FIGURES: [keyof TallyView, string][] = [
  ["matches", "Matches"],
  ["wins", "Wins"],
  ["streak", "Streak"],
  ["best_streak", "Best streak"],
  ["average_hole", "Average hole"],
  ["best_hole", "Best hole"],
  ["best_match", "Best match"],
];

/** This is the reader's place in the panel: the tab, and what was last asked of the kernel. */
export interface Browsing {
  tab: string;
  asked: Browse;
}

const OPENING: Browsing = {
  tab: "Results",
  asked: { type: "browse", player: null, kind: null, page: 0, themes: false, grade: true },
};

export function Statistics({ session }: { session: Session }) {
  const { send, open, close, view } = session;
  const { archive, storing } = view.store;
  const { tab, asked } = session.browsing ?? OPENING;
  const setAsked = (asked: Browse) => open("statistics", { tab, asked });
  const leave = useFetch(session);
  useLayoutEffect(() => void (storing && send(asked)), [asked]);

  const practise = (theme: string | null) => send({ type: "practise", player: archive?.player ?? null, theme });
  const show = (tab: string) =>
    open("statistics", { tab, asked: tab === "Mistakes" && !asked.themes ? { ...asked, themes: true } : asked });

  return (
    <Dialog title="Statistics" shape="wide" onClose={close}>
      <div class="golf-archive">
        <div class="golf-archive-bar">
          <Options label="Show" value={tab} options={TABS} onChange={show} />
          {archive && tab === "Results" && (
            <select
              class="golf-field"
              aria-label="Matches counted"
              value={asked.kind ?? archive.kind}
              onChange={({ currentTarget }) => setAsked({ ...asked, kind: currentTarget.value as Browse["kind"] })}
            >
              {archive.kinds.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )}
          {archive?.players.some((name) => name !== view.progress.player) && tab !== "Past matches" && (
            <select
              class="golf-field"
              aria-label="Player"
              value={asked.player ?? archive.player ?? ""}
              onChange={({ currentTarget }) => setAsked({ ...asked, player: currentTarget.value, kind: null })}
            >
              {archive.players.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </div>
        {!storing && <p class="golf-kept-empty">This table was made with store=False, so it keeps nothing.</p>}
        {archive && tab === "Results" && <Results archive={archive} />}
        {archive && tab === "Mistakes" && <Mistakes archive={archive} practise={practise} />}
        {archive && tab === "Past matches" && (
          <Past
            session={session}
            leave={leave}
            archive={archive}
            page={asked.page}
            turn={(page) => setAsked({ ...asked, page })}
          />
        )}
        {!!archive?.ungraded && (
          <p class="golf-kept-quiet">Grading your decisions: {counted(archive.ungraded, "match", "matches")} to go.</p>
        )}
      </div>
    </Dialog>
  );
}

function Results({ archive }: { archive: ArchiveView }) {
  const { overall, tables } = archive;
  if (!overall) return <p class="golf-kept-empty">No finished match of this kind yet.</p>;
  return (
    <>
      <dl class="golf-kept-tiles golf-cloth">
        {FIGURES.map(([key, label]) => (
          <div key={key}>
            <dt>{label}</dt>
            <dd>{overall[key]}</dd>
          </div>
        ))}
      </dl>
      <PointsLost archive={archive} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="golf-scores-scroll golf-kept-scroll" tabIndex={0} data-scrolls>
        <table class="golf-kept-table" aria-label="By level and table size">
          <thead>
            <tr>
              <th scope="col">Against</th>
              {FIGURES.map(([key, label]) => (
                <th key={key} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {tables.map((tally) => (
              <tr key={tally.label}>
                <th scope="row">{tally.label}</th>
                {FIGURES.map(([key]) => (
                  <td key={key}>{tally[key]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function PointsLost({ archive: { chart, trend, lost } }: { archive: ArchiveView }) {
  const [first, last] = [trend[0], trend.at(-1)];
  if (!chart || !first || !last) return null;
  const label = `From ${first.lost.toFixed(2)} on ${day(first.ended)} to ${last.lost.toFixed(2)} on ${day(last.ended)}`;
  const points = trend.map(({ ended, lost, matches }) => ({
    ended,
    tip: `${lost.toFixed(2)}: ${counted(matches, "match", "matches")}`,
  }));
  return (
    <figure class="golf-trend">
      <figcaption>
        <b>Points lost per move</b>{" "}
        <span class="golf-kept-quiet">
          {lost?.toFixed(2)} in all, {last.lost.toFixed(2)} lately. Lower is better.
        </span>
      </figcaption>
      <Trend svg={chart} label={label} points={points} />
    </figure>
  );
}

function Mistakes({ archive: { themes }, practise }: { archive: ArchiveView; practise(theme: string | null): void }) {
  if (!themes) return null;
  if (!themes.length) return <p class="golf-kept-empty">No mistakes yet. They are gathered from finished matches.</p>;
  return (
    <>
      <div class="golf-past">
        <p class="golf-past-summary golf-kept-quiet">Ten at a time. Those you get wrong come back first.</p>
        <Button look="primary" label="Practise all themes" onPress={() => practise(null)} />
      </div>
      <div class="golf-themes">
        {themes.map(({ theme, label, mistakes, due }) => (
          <button key={theme} type="button" class="golf-button" data-look="plain" onClick={() => practise(theme)}>
            {label}{" "}
            <span class="golf-kept-quiet">
              {counted(mistakes, "mistake")}, {due.toLocaleString()} due
            </span>
          </button>
        ))}
      </div>
    </>
  );
}
