/** The browser's history follows the visitor, so that Back leads out of a part, an assignment or a lesson. */

import type { TableAction, TableView } from "../protocol";
import { linkedAction, trailOf } from "./links";

interface Kernel {
  view: TableView;
  send(action: TableAction): void;
}

/** Each entry says how far along the trail it is. One that a link has made says nothing, and starts a new trail. */
function depthHere(): number | undefined {
  return history.state?.depth;
}

/**
 * This follows the page's link once it is `ready`, each later link after `prepare`, and the Back button. The returned
 * function must be called when a view has settled.
 */
export function followHistory(kernel: Kernel, ready: Promise<void>, prepare: () => Promise<void>): () => void {
  /** The page is stepping back by itself, since the visitor has left a place by one of the table's buttons. */
  let isReturning = false;
  /** A link stays in the address for as long as it waits to be followed. */
  let linksWaiting = 0;

  const linked = () => linkedAction(location.hash, kernel.view.match?.steps.at(-1)?.id ?? 0);

  function arrive(): void {
    const [action, { view }] = [linked(), kernel];
    if (!action && depthHere() !== 0) return;
    // Words that are being typed are sent when their field loses the focus.
    document.querySelector("textarea:focus")?.closest<HTMLElement>(".golf-widget")?.focus({ preventScroll: true });
    if (view.exercise) kernel.send({ type: "leaveexercise" });
    if (action) kernel.send(action.type === "assigned" ? { ...action, parts: depthHere() === 1 } : action);
    else if (view.homework.page || (view.homework.playing && !view.home)) {
      if (view.review) kernel.send({ type: "leavereview" });
      kernel.send({ type: "go", to: "home" });
    }
  }

  function settle(): void {
    if (isReturning || linksWaiting) return;
    const [trail, here] = [trailOf(kernel.view), depthHere() ?? 0];
    const address = (depth: number) => location.pathname + location.search + trail[depth];
    if (here >= trail.length) {
      isReturning = true;
      history.go(trail.length - 1 - here);
      return;
    }
    // A link to a deal leaves the address once it is answered, so that a reload does not deal it again.
    if (depthHere() === undefined || location.hash !== trail[here])
      history.replaceState({ depth: here }, "", address(here));
    for (let depth = here + 1; depth < trail.length; depth++) history.pushState({ depth }, "", address(depth));
  }

  async function after(wait: Promise<void>, follow: () => void): Promise<void> {
    linksWaiting++;
    await wait;
    linksWaiting--;
    follow();
  }

  addEventListener("popstate", () => {
    const isOwn = isReturning;
    isReturning = false;
    if (isOwn) settle();
    else if (depthHere() === undefined) void after(prepare(), arrive);
    else arrive();
  });
  void after(ready, () => {
    const action = linked();
    if (action) kernel.send(action);
  });
  return settle;
}
