/** The service worker caches one whole build of the site for use offline. It leaves the host's other pages alone. */

/** golf_widget/hosts/site/build.py defines this. It differs for each build, which is how a browser learns of one. */
declare const SITE: { page: string; files: string[]; later: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
const CACHE = `golf-widget ${scope}`;
const INDEX = `${scope}index.html`;
const FILES = SITE.files.map((path) => scope + path);
/** The networks for other rules wait until cards have been dealt, to keep a first visit small. */
const FIRST_FILES = SITE.files.filter((path) => !SITE.later.includes(path)).map((path) => scope + path);
/** A slow network may hold up a visit for this long. */
const PAGE_TIMEOUT_MS = 3000;

async function cacheFiles(files: string[]): Promise<Cache> {
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  return cache;
}

/** The page goes in last, so a cached page always has its files. */
async function cacheBuild(): Promise<void> {
  const cache = await cacheFiles(FIRST_FILES);
  // Some hosts redirect index.html to the folder, and a browser opens no page from a redirected response.
  const page = await fetch(INDEX, { cache: "no-cache" });
  if (!page.ok) throw new Error(`the host answered ${page.status} for ${INDEX}`);
  await cache.put(INDEX, new Response(await page.blob()));
  await worker.skipWaiting();
}

async function dropOlderBuilds(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) if (url !== INDEX && !FILES.includes(url)) await cache.delete(url);
}

/** The host's page is preferred if it answers, since there may be a new assignment. */
async function openPage(request: Request): Promise<Response> {
  const cached = await caches.match(INDEX, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;
  const answer = fresh.then((response) => (response.status < 400 ? response : cached)).catch(() => cached);
  return Promise.race([answer, new Promise<Response>((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS, cached))]);
}

async function openFile(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.waitUntil(cacheFiles(FILES).catch(console.warn)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if ([scope, INDEX].includes(origin + pathname)) event.respondWith(openPage(event.request));
  else if (FILES.includes(event.request.url)) event.respondWith(openFile(event.request));
});
