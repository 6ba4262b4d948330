/** An observable keeps state outside the components, and redraws those that use it when it changes. */

import { useLayoutEffect, useReducer } from "preact/hooks";

export class Observable {
  private listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.listeners) listener();
  }
}

export function useObservable(observable: Observable): void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => observable.subscribe(() => redraw(undefined)), [observable]);
}
