/** A flight animates a card from the place that it left to the place where it now lies. */

import type { Flight } from "../protocol";
import { findPlace } from "./Place";

const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * The board in `root` must already show the cards where they land. Each flight takes `duration` and leaves `stagger`
 * after the one before, in milliseconds.
 */
export function fly(root: Element, flights: Flight[], duration: number, stagger = 0): Animation[] {
  if (duration === 0 || reducedMotion()) return [];
  return flights.flatMap(({ start, to, turns }, index) => {
    const place = findPlace(root, to);
    const card = place?.querySelector<HTMLElement>(":scope > .golf-card");
    const from = findPlace(root, start)?.getBoundingClientRect();
    const end = place?.getBoundingClientRect();
    if (!card?.firstElementChild || !from || !end?.width) return [];
    const timing: KeyframeAnimationOptions = { duration, delay: index * stagger, easing: EASING, fill: "backwards" };
    const away = `translate(${from.x - end.x}px, ${from.y - end.y}px) scale(${from.width / end.width})`;
    const travel = card.animate({ transform: [away, "none"] }, timing);
    card.dataset.flying = "";
    travel.onfinish = travel.oncancel = () => {
      // The card may have begun another flight already.
      if (card.getAnimations().every((each) => each instanceof CSSTransition)) delete card.dataset.flying;
    };
    if (!turns) return [travel];
    return [travel, card.firstElementChild.animate({ transform: ["rotateY(-180deg)", "rotateY(0)"] }, timing)];
  });
}
