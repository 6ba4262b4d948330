// Each widget loads its own copy of this code, so tables agree on the one cover through the page itself.
const COVERED = "data-golf-intermission";
export const COVER_CHANGED = "golf-intermission";

export function pageIsCovered(): boolean {
  return document.documentElement.hasAttribute(COVERED);
}

/** Tell every table on the page that a cover has come or gone. */
export function setPageCovered(covered: boolean): void {
  document.documentElement.toggleAttribute(COVERED, covered);
  window.dispatchEvent(new Event(COVER_CHANGED));
}

/** Hold the tab's title, until the function returned gives back the last one that the page itself chose. */
export function holdTitle(title: string): () => void {
  let own = document.title;
  const insist = () => {
    if (document.title === title) return;
    own = document.title;
    document.title = title;
  };
  const observer = new MutationObserver(insist);
  observer.observe(document.head, { childList: true, characterData: true, subtree: true });
  insist();
  return () => {
    observer.disconnect();
    if (document.title === title) document.title = own;
  };
}
