/** The mock office programs of Intermission are built from these parts. */

import type { ComponentChildren } from "preact";

export const range = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** The result lies between 0 and 1 and looks random, but is the same every time. */
export const pseudoRandom = (seed: number): number => Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;

export const formatNumber = (value: number): string => Math.round(value).toLocaleString("en");

export const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
export const COLOURS = ["#2563b8", "#0f766e", "#a8480f", "#6d46b5", "#b02a5b", "#4d6b1f"];

/** A strip is a row or a column of words, one of which may be chosen. */
export function Strip({ look, items, chosen }: { look: string; items: string[]; chosen?: number }) {
  return (
    <div class={`golf-screen-${look}`}>
      {items.map((item, at) => (
        <span key={at} data-chosen={at === chosen}>
          {item}
        </span>
      ))}
    </div>
  );
}

const TOOLS = [
  "M3 2h8l3 3v9H3zM5 2v4h5V2M5 14v-4h7v4",
  "M6 3L3 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7",
  "M4 6V2h8v4M4 12H2V6h12v6h-2M4 10h8v4H4z",
  "M2 3h12M2 6.3h8M2 9.7h12M2 13h8",
  "M2 3h12M4 6.3h8M2 9.7h12M4 13h8",
  "M2 2h12v12H2zM2 6h12M2 10h12M7 2v12",
  "M2 3h12L9.5 8.5V14l-3-2V8.5z",
  "M2 14h12M4 12V8m4 4V3m4 9V6",
  "M11 7a4 4 0 1 0-8 0 4 4 0 0 0 8 0m-1 3l4 4",
];

export function Tools({ from = 0, to = TOOLS.length }: { from?: number; to?: number }) {
  return (
    <>
      {TOOLS.slice(from, to).map((path) => (
        <svg key={path} class="golf-screen-tool" viewBox="0 0 16 16" aria-hidden="true">
          <path d={path} />
        </svg>
      ))}
    </>
  );
}

export function TitleBar({ name, search = "Search" }: { name: string; search?: string }) {
  return (
    <div class="golf-screen-title">
      <b>{name}</b>
      <span class="golf-screen-search">{search}</span>
      <span class="golf-screen-window">— ☐ ✕</span>
    </div>
  );
}

/** A ribbon holds the menus and tools of an office program. */
export function Ribbon({ menus, children }: { menus: string[]; children: ComponentChildren }) {
  return (
    <>
      <Strip look="tabs" items={menus} chosen={1} />
      <div class="golf-screen-ribbon">
        <Tools to={3} />
        {children}
        <Tools from={3} />
      </div>
    </>
  );
}

export function TextTools({ styles }: { styles: string[] }) {
  return (
    <>
      <Strip look="boxes" items={styles} />
      <b>B</b>
      <i>I</i>
      <u>U</u>
    </>
  );
}

/** A badge shows a team's initials in a coloured disc. */
export function Badge({ team }: { team: string }) {
  return (
    <span class="golf-screen-badge" style={{ background: COLOURS[team.length % COLOURS.length] }}>
      {team.slice(0, 2).toUpperCase()}
    </span>
  );
}

/** The chart sets this year against last, month by month. It fills the box that it is given. */
export function Chart({ kind }: { kind: "bars" | "lines" }) {
  const height = (at: number, series: number) =>
    30 + at * (3.8 - series) + pseudoRandom(at + series * 40) * 20 - series * 9;
  const line = (series: number) => MONTHS.map((_, at) => `${at * 10 + 5} ${100 - height(at, series)}`).join(" ");
  const bars = (series: number) =>
    MONTHS.map((_, at) => `M${at * 10 + 5 - series * 3.4} 100v${-height(at, series)}h3.2V100z`).join("");
  return (
    <div class="golf-screen-chart">
      <Strip look="scale" items={["800", "600", "400", "200", "0"]} />
      <svg viewBox="0 0 120 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0h120M0 25h120M0 50h120M0 75h120M0 100h120" stroke="#dde1e6" />
        {kind === "lines" && <path d={`M5 100L${line(0)}V100z`} fill="#2563b822" />}
        {["#2f6fc4", "#f0a040"].map((colour, series) =>
          kind === "bars" ? (
            <path key={colour} d={bars(series)} fill={colour} />
          ) : (
            <path key={colour} d={`M${line(series)}`} fill="none" stroke={colour} stroke-width="2.5" />
          ),
        )}
      </svg>
      <Strip look="months" items={MONTHS} />
    </div>
  );
}
