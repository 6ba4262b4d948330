/** These functions find the keyboard's focus and keep it inside a widget. */

/** The focus is looked up in the document or shadow root that holds `node`. */
export function focused(node: Node): HTMLElement | null {
  return ((node.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null) ?? null;
}

/**
 * `root` takes the focus when the child that had it is removed, until the returned function is called. Otherwise the
 * focus would fall to the page, and the next keys would be the notebook's.
 */
export function keepFocus(root: HTMLElement): () => void {
  let last: Element | null = null;
  const enter = (event: FocusEvent) => {
    last = event.target as Element;
  };
  // Removal can fire this too, just before the child goes, so the check waits until it has gone.
  const leave = ({ target }: FocusEvent) =>
    queueMicrotask(() => {
      if (last === target && last?.isConnected && focused(root) !== last) last = null;
    });
  const observer = new MutationObserver(() => {
    if (last && !last.isConnected && document.activeElement === document.body) root.focus({ preventScroll: true });
  });
  root.addEventListener("focusin", enter);
  root.addEventListener("focusout", leave);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    root.removeEventListener("focusin", enter);
    root.removeEventListener("focusout", leave);
    observer.disconnect();
  };
}
