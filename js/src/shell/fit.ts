import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focused } from "./focus";

/** The least `--golf-fit`, and how often the range above it is halved. */
const LEAST = 0.4;
const HALVINGS = 5;
/** The root's margins, which hold its outline. */
const MARGINS = 8;

/** The height that can be seen at once. A frame's own does not count, since most grow to fit what is in them. */
export function room(root: HTMLElement): number {
  let height = window.parent === window ? innerHeight : screen.height;
  for (let node: Node | null = root.parentNode; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    if (!(node instanceof HTMLElement) || node.scrollHeight <= node.clientHeight + MARGINS) continue;
    if (/auto|scroll/.test(getComputedStyle(node).overflowY)) height = Math.min(height, node.clientHeight);
  }
  return height - MARGINS;
}

/** Make the cards as large as they can be with the toolbar and the instruction both in view. */
function shrink(root: HTMLElement): void {
  const status = root.querySelector(".golf-table .golf-status, .golf-review:has(.golf-board) > .golf-status");
  if (!status) return void root.style.removeProperty("--golf-fit");
  const heightAt = (fit: number) => {
    root.style.setProperty("--golf-fit", `${fit}`);
    return status.getBoundingClientRect().bottom - root.getBoundingClientRect().top;
  };
  const full = heightAt(1);
  const most = room(root);
  if (full <= most) return;
  let [fits, overflows] = [LEAST, 1];
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (fits + overflows) / 2;
    if (heightAt(middle) <= most) fits = middle;
    else overflows = middle;
  }
  root.style.setProperty("--golf-fit", `${fits}`);
}

/** Where even the smallest cards do not fit, the player's own and the instruction come before the toolbar. */
function bringIntoView(root: HTMLElement): void {
  if (root.querySelector(".golf-dialog")) return;
  root.scrollIntoView({ block: root.offsetHeight <= room(root) ? "nearest" : "start" });
  root.querySelector(".golf-table .golf-status")?.scrollIntoView({ block: "nearest" });
}

/**
 * Fit the root to the window whenever that or the `scene` changes, and never between, so no card moves in play. It
 * scrolls into view when it first appears in sight, and at each new scene while it is `inUse`.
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
    // In the next frame, by when the host has laid its own panels out.
    const refit = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        if (!element.offsetWidth) return;
        const first = !width.current;
        width.current = element.offsetWidth;
        shrink(element);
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
