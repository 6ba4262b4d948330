// src/site/workers/offline.ts
var worker = self;
var { scope } = worker.registration;
var CACHE = `golf-widget ${scope}`;
var INDEX = `${scope}index.html`;
var FILES = SITE.files.map((path) => scope + path);
var FIRST_FILES = SITE.files.filter((path) => !SITE.later.includes(path)).map((path) => scope + path);
var PAGE_TIMEOUT_MS = 3e3;
async function cacheFiles(files) {
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(async (file) => await cache.match(file) ?? cache.add(file)));
  return cache;
}
async function cacheBuild() {
  const cache = await cacheFiles(FIRST_FILES);
  const page = await fetch(INDEX, { cache: "no-cache" });
  if (!page.ok) throw new Error(`the host answered ${page.status} for ${INDEX}`);
  await cache.put(INDEX, new Response(await page.blob()));
  await worker.skipWaiting();
}
async function dropOlderBuilds() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) if (url !== INDEX && !FILES.includes(url)) await cache.delete(url);
}
async function openPage(request) {
  const cached = await caches.match(INDEX, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;
  const answer = fresh.then((response) => response.status < 400 ? response : cached).catch(() => cached);
  return Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS, cached))]);
}
async function openFile(request) {
  return await caches.match(request, { cacheName: CACHE, ignoreVary: true }) ?? fetch(request);
}
worker.addEventListener("install", (event) => event.waitUntil(cacheBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.waitUntil(cacheFiles(FILES).catch(console.warn)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if ([scope, INDEX].includes(origin + pathname)) event.respondWith(openPage(event.request));
  else if (FILES.includes(event.request.url)) event.respondWith(openFile(event.request));
});
