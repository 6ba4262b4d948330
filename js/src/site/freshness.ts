/** A plain host lets a browser keep a page for days, so the page asks the host whether it has been rebuilt. */

import type { Site } from "./messages";

/** A slow network may hold up a link for this long. */
const TIMEOUT_MS = 3000;

/** If the host has another build, the page is loaded again with the link that it has now, and this never resolves. */
export async function ensureLatest({ build }: Site): Promise<void> {
  const link = location.href;
  const latest = await hostsBuild(link.split("#")[0] ?? link).catch(() => undefined);
  // One reload is tried for each build, in case something between here and the host insists on the old page.
  if (!latest || latest === build || history.state?.reloadedFor === latest) return;
  history.replaceState({ reloadedFor: latest }, "", link);
  location.reload();
  await new Promise(() => {});
}

async function hostsBuild(address: string): Promise<string | undefined> {
  const response = await fetch(address, { cache: "reload", signal: AbortSignal.timeout(TIMEOUT_MS) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return JSON.parse(page.getElementById("site")?.textContent ?? "{}").build;
}
