/** The cards shrink until the table fits the window, and the table scrolls into view. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focused } from "./focus";

/** A binary search for `--golf-fit` starts from this least value, and takes this many steps. */
const LEAST_FIT = 0.4;
const HALVINGS = 5;
/** The root's margins hold its outline, and take this many pixels. */
const MARGINS = 8;
/** A room lower than this, and at least this wide, gets the layouts that stand side by side. */
const SHORT = { height: 430, width: 560 };

/** These are the host's panels that scroll the root, the nearest first. */
export function scrollersOf(root: HTMLElement): HTMLElement[] {
  const found = [];
  for (let node: Node | null = root.parentNode; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    if (!(node instanceof HTMLElement) || node.scrollHeight <= node.clientHeight + MARGINS) continue;
    if (/auto|scroll/.test(getComputedStyle(node).overflowY)) found.push(node);
  }
  return found;
}

/** An iframe's own height does not count, since most grow to fit what is in them. */
export function visibleHeight(root: HTMLElement): number {
  const outermost = window.parent === window ? innerHeight : screen.height;
  return Math.min(outermost, ...scrollersOf(root).map((panel) => panel.clientHeight)) - MARGINS;
}

/** The styles are told the height that is in view, and whether it is as short as a phone's turned sideways. */
export function measureRoom(root: HTMLElement): number {
  const room = visibleHeight(root);
  root.style.setProperty("--golf-room", `${room}px`);
  root.toggleAttribute("data-short", room < SHORT.height && root.offsetWidth >= SHORT.width);
  return room;
}

/** The cards become as large as they can be, up to `most`, with the toolbar and the foot both in view. */
function shrink(root: HTMLElement, most = 1): void {
  const available = measureRoom(root);
  const foot = footOf(root);
  if (!foot) return void root.style.removeProperty("--golf-fit");
  const heightAt = (fit: number) => {
    root.style.setProperty("--golf-fit", `${fit}`);
    return foot.getBoundingClientRect().bottom - root.getBoundingClientRect().top;
  };
  if (heightAt(most) <= available) return;
  let [fits, overflows] = [LEAST_FIT, most];
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (fits + overflows) / 2;
    if (heightAt(middle) <= available) fits = middle;
    else overflows = middle;
  }
  root.style.setProperty("--golf-fit", `${fits}`);
}

/** The foot says what to do next. It is the status line with any hint, or the pad for real cards. */
function footOf(root: HTMLElement): Element | null {
  return root.querySelector(".golf-real-panel, .golf-table .golf-rail, .golf-review:has(.golf-board) > .golf-status");
}

/** Where even the smallest cards do not fit, the player's cards and the foot come before the toolbar. */
function bringIntoView(root: HTMLElement): void {
  const dialog = root.querySelector(".golf-dialog");
  if (dialog) return void (root.contains(focused(root)) && dialog.scrollIntoView({ block: "nearest" }));
  root.scrollIntoView({ block: root.offsetHeight <= visibleHeight(root) ? "nearest" : "start" });
  if (root.querySelector(".golf-table")) footOf(root)?.scrollIntoView({ block: "nearest" });
}

/** The foot may have grown. The cards shrink if they must, and stay so, since they should not move to and fro. */
export function makeRoom(root: HTMLElement): void {
  const fit = Number(root.style.getPropertyValue("--golf-fit"));
  if (!fit) return;
  shrink(root, fit);
  if (root.contains(focused(root))) bringIntoView(root);
}

/**
 * The root is fitted only when the window or the `scene` changes, so no card moves in play. It scrolls into view when
 * it first appears in sight, at each new scene while it is `inUse`, and when a phone is turned while it has the focus.
 */
export function useFit(root: RefObject<HTMLElement | null>, scene: string, inUse: () => boolean): void {
  const width = useRef(0);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element || !width.current) return;
    shrink(element);
    const focus = focused(element);
    if (inUse() && (element.contains(focus) || focus === document.body || !focus)) bringIntoView(element);
  }, [scene]);

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    let frame = 0;
    // The fit waits for the next frame, by when the host has laid out its own panels.
    const refit = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        if (!element.offsetWidth) return;
        const first = !width.current;
        const isTurned = !first && width.current !== element.offsetWidth && element.contains(focused(element));
        width.current = element.offsetWidth;
        shrink(element);
        if (isTurned) bringIntoView(element);
        const { top } = element.getBoundingClientRect();
        if (first && top >= 0 && top < innerHeight && window.parent === window) bringIntoView(element);
      });
    };
    const observer = new ResizeObserver(() => element.offsetWidth !== width.current && refit());
    observer.observe(element);
    window.addEventListener("resize", refit);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      window.removeEventListener("resize", refit);
    };
  }, []);
}
