/** Every icon is one path in a box of 24 by 24. */

const PATHS = {
  arrow: "M5 19L19 5M10 5h9v9",
  back: "M15 5l-7 7 7 7",
  branch: "M6 3v18M6 7c0 6 4 7 12 7M15 10l4 4-4 4",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  curtain: "M3 4h18M4 4v16h4q0-4-2-6 6-3 6-10 0 7 6 10-2 2-2 6h4V4",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  flag: "M8 20V4l10 4-10 4M4 20h10",
  forward: "M9 5l7 7-7 7",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-5.5h3V20H18V9.5",
  inspect: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21M8 12.5v-2M10.5 12.5v-4.5M13 12.5v-3",
  keys: "M3 7h18v11H3zM7 11h.01M10.3 11h.01M13.7 11h.01M17 11h.01M8 14.5h8",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  mark: "M7 4h10v16H7zM3 8V2h4M21 16v6h-4",
  mask: "M5 4q7 2.5 14 0v8c0 5-3.5 8.5-7 8.5S5 17 5 12zM9 10h.01M15 10h.01M9 14q3 3 6 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM16 9.5l5 5m0-5l-5 5",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  promote: "M12 20V7M6 12l6-6 6 6M5 3h14",
  question: "M8 8.5C8 3 16 3 16 8.5c0 3-4 3-4 6.5M12 19.5h.01",
  save: "M12 4v11M7 11l5 5 5-5M4 20h16",
  scores: "M4 5h16v14H4zM4 10h16M10 5v14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9q2.2 3 0 6M18.5 6.5q4.2 5.5 0 11",
  spade: "M12 3c-2 4-8 6-8 10.5 0 4 6 4.5 8 .5 2 4 8 3.5 8-.5C20 9 14 7 12 3zM12 14v7M9 21h6",
  step: "M6 6l9 6-9 6zM18 6v12",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="golf-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
