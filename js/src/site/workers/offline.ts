/** The service worker, which holds one whole build of the site. It leaves the host's other pages alone. */

/** golf_widget/site/build.py puts this first. It differs for each build, which is how a browser learns of one. */
declare const SITE: { page: string; files: string[]; later: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
const CACHE = `golf-widget ${scope}`;
const INDEX = `${scope}index.html`;
const FILES = SITE.files.map((path) => scope + path);
/** The networks for other rules wait until cards have been dealt, to keep a first visit small. */
const AT_ONCE = SITE.files.filter((path) => !SITE.later.includes(path)).map((path) => scope + path);
/** How long a slow network may hold up a visit. */
const PATIENCE_MS = 3000;

async function holdFiles(files: string[]): Promise<Cache> {
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  return cache;
}

/** The page goes in last, so the one that is held always has its files. */
async function hold(): Promise<void> {
  const cache = await holdFiles(AT_ONCE);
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

/** The host's page if it answers, since there may be a new assignment. */
async function openPage(request: Request): Promise<Response> {
  const held = await caches.match(INDEX, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!held) return fresh;
  const sound = fresh.then((response) => (response.status < 400 ? response : held)).catch(() => held);
  return Promise.race([sound, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, held))]);
}

async function openFile(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(hold()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.waitUntil(holdFiles(FILES).catch(console.warn)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if ([scope, INDEX].includes(origin + pathname)) event.respondWith(openPage(event.request));
  else if (FILES.includes(event.request.url)) event.respondWith(openFile(event.request));
});
