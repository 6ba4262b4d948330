/** The exported page's bundle starts here. It draws the view that its script's parent holds, in place of a still copy. */

import { render } from "preact";
import type { ExportView } from "../protocol";
import { Stepper } from "./Stepper";
import { unpack } from "./unpack";
import "./page.css";

/** A page of its own starts with the handout's style, which is left for paper while the widget's has the screen. */
function coverHandout(style: HTMLStyleElement, covered: boolean): void {
  document.querySelector("style")?.setAttribute("media", covered ? "print" : "all");
  style.media = covered ? "screen" : "not all";
}

async function start(holder: HTMLElement): Promise<void> {
  const style = document.querySelector<HTMLStyleElement>("#golf-style");
  const place = document.createElement(style ? "main" : "div");
  if (style) coverHandout(style, true);
  try {
    const view = await unpack<ExportView>(holder.dataset.view ?? "");
    holder.append(place);
    const heading = style && <h1 class="golf-unseen">{view.study.title}</h1>;
    render([heading, <Stepper key="stepper" view={view} />], place);
    holder.dataset.drawn = "";
    if (style && window.parent === window) place.querySelector("section")?.focus({ preventScroll: true });
  } catch (error) {
    // An old browser still gets the still copy.
    place.remove();
    if (style) coverHandout(style, false);
    throw error;
  }
}

if (document.currentScript?.parentElement) void start(document.currentScript.parentElement);
