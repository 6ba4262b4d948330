// What the build turns JSX into. These calls are 7 kB smaller than the automatic runtime's, which tsc checks against.
export { createElement, Fragment } from "preact";
