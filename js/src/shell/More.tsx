/** Every panel that scrolls says that there is more, at each edge where there is. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { scrollersOf, visibleHeight } from "./fit";
import "./more.css";

type Edge = "top" | "bottom" | "left" | "right";

interface Sign {
  panel: HTMLElement;
  edges: Edge[];
  /** This is the part of the panel that is in view, measured from the corner of the root. */
  box: { left: number; top: number; width: number; height: number };
}

/** Panels are found by looking, so none needs a mark. Nothing on the cloth scrolls. */
const PANELS = ":is(div, article, section, ol, ul):not([inert] *, .golf-board *)";
/** So few hidden pixels are only padding. */
const SLACK = 8;
/** A press on a sign scrolls by this share of the panel. */
const PAGE = 0.8;
const STEPS: Record<Edge, [number, number]> = { top: [0, -1], bottom: [0, 1], left: [-1, 0], right: [1, 0] };

function edgesWithMore(panel: HTMLElement): Edge[] {
  const { scrollTop: top, scrollLeft: left } = panel;
  const bottom = panel.scrollHeight - panel.clientHeight - top;
  const right = panel.scrollWidth - panel.clientWidth - left;
  const hidden = { top, bottom, left, right };
  const scrolls = (edge: Edge) =>
    /auto|scroll/.test(getComputedStyle(panel)[STEPS[edge][0] ? "overflowX" : "overflowY"]);
  return (Object.keys(hidden) as Edge[]).filter((edge) => hidden[edge] > SLACK && scrolls(edge));
}

function signsIn(root: HTMLElement): Sign[] {
  const panels = [...root.querySelectorAll<HTMLElement>(PANELS)].filter((panel) => edgesWithMore(panel).length);
  return panels.flatMap((panel) => {
    const [own, corner] = [panel.getBoundingClientRect(), root.getBoundingClientRect()];
    const frames = panels.filter((each) => each.contains(panel)).map((each) => each.getBoundingClientRect());
    const top = Math.max(...frames.map((frame) => frame.top));
    const height = Math.min(...frames.map((frame) => frame.bottom)) - top;
    const box = { left: own.left - corner.left, top: top - corner.top, width: own.width, height };
    return height > 4 * SLACK ? [{ panel, edges: edgesWithMore(panel), box }] : [];
  });
}

const summary = (signs: Sign[]) => JSON.stringify(signs.map(({ edges, box }) => [edges, box]));

function useSigns(root: RefObject<HTMLElement | null>): Sign[] {
  const [signs, setSigns] = useState<Sign[]>([]);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    let frame = 0;
    function measure() {
      frame = 0;
      const found = element ? signsIn(element) : [];
      const isSame = (old: Sign[]) =>
        summary(old) === summary(found) && old.every(({ panel }, at) => panel === found[at]?.panel);
      setSigns((old) => (isSame(old) ? old : found));
    }
    function soon() {
      frame ||= requestAnimationFrame(measure);
    }
    const [changes, sizes, listening] = [new MutationObserver(soon), new ResizeObserver(soon), new AbortController()];
    changes.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
    sizes.observe(element);
    for (const event of ["scroll", "animationend", "load"])
      element.addEventListener(event, soon, { capture: true, signal: listening.signal });
    return () => {
      cancelAnimationFrame(frame);
      changes.disconnect();
      sizes.disconnect();
      listening.abort();
    };
  }, []);
  return signs;
}

/** A widget that is taller than the window has a sign of its own, which sticks to the window's foot. */
function MoreBelow({ root }: { root: RefObject<HTMLElement | null> }) {
  const end = useRef<HTMLDivElement>(null);
  const [isCut, setIsCut] = useState(false);
  useLayoutEffect(() => {
    const [element, foot] = [root.current, end.current];
    if (!element || !foot) return;
    let isBelow = false;
    const judge = () => setIsCut(isBelow && element.offsetHeight > visibleHeight(element));
    const sizes = new ResizeObserver(judge);
    const sight = new IntersectionObserver((entries) => {
      const seen = entries.at(-1);
      isBelow = !!seen && !seen.isIntersecting && seen.boundingClientRect.top > innerHeight / 2;
      judge();
    });
    sizes.observe(element);
    sight.observe(foot);
    return () => {
      sizes.disconnect();
      sight.disconnect();
    };
  }, []);
  function scroll() {
    if (root.current) (scrollersOf(root.current)[0] ?? window).scrollBy(0, PAGE * visibleHeight(root.current));
  }
  return (
    <>
      <div ref={end} class="golf-more-end" />
      <div class="golf-more golf-more-below" aria-hidden="true">
        {isCut && <span data-edge="bottom" onPointerUp={scroll} />}
      </div>
    </>
  );
}

/** The signs lie over the panels and take no room. The keyboard and screen readers reach the rest without them. */
export function More({ root }: { root: RefObject<HTMLElement | null> }) {
  const signs = useSigns(root);
  function scroll(panel: HTMLElement, edge: Edge) {
    const [across, down] = STEPS[edge];
    panel.scrollBy(across * PAGE * panel.clientWidth, down * PAGE * panel.clientHeight);
  }
  return (
    <>
      <MoreBelow root={root} />
      {signs.map(({ panel, edges, box }, at) => (
        <div
          key={at}
          class="golf-more"
          aria-hidden="true"
          style={Object.entries(box)
            .map((each) => `${each.join(":")}px`)
            .join(";")}
        >
          {edges.map((edge) => (
            <span key={edge} data-edge={edge} onPointerUp={() => scroll(panel, edge)} />
          ))}
        </div>
      ))}
    </>
  );
}
