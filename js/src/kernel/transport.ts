/** A transport carries actions to Python and views back. The notebook, the site and the room each have one. */

import type { Receipt } from "../protocol";

/** A delivery comes from Python. It holds all that there is to draw, and a receipt for the actions it answers. */
export interface Delivery<View> {
  content: View;
  receipt: Receipt;
}

/** A letter goes to Python. It holds an action, the browser that sent it, and its number in that browser's sequence. */
export interface Letter<Action> {
  client: string;
  number: number;
  action: Action;
}

export interface Listener<View> {
  delivered(delivery: Delivery<View>): void;
  /** The line works again after a break, in which anything may have been lost. */
  restored(): void;
  /** The other end is gone for good. */
  lost(): void;
}

/** A transport may lose or repeat a message in either direction, since `Connection` makes up for that. */
export interface Transport<View, Action> {
  /** This view was in hand when the transport opened. */
  readonly first: Delivery<View>;
  /** The listener is called until the returned function is. */
  listen(listener: Listener<View>): () => void;
  post(outbox: Letter<Action>[]): void;
  /** Python is asked to deliver the latest view again. */
  askForView(): void;
}
