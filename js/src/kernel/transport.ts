import type { Receipt } from "../protocol";

/** What comes down: all that there is to draw, and which actions it answers. */
export interface Delivery<View> {
  content: View;
  receipt: Receipt;
}

/** What goes up: an action, with the browser that sent it and its number in that browser's sequence. */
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

/**
 * A line to the Python that holds the game. It may lose or repeat a message in either direction: `Connection` makes
 * up for that, so a transport only carries.
 */
export interface Transport<View, Action> {
  /** The view in hand when the line was opened. */
  readonly first: Delivery<View>;
  /** Returns the function that stops the listening. */
  listen(listener: Listener<View>): () => void;
  post(outbox: Letter<Action>[]): void;
  /** Have the latest view delivered again. */
  askForView(): void;
}
