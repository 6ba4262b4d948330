// src/site/workers/offline.ts
var worker = self;
var { scope } = worker.registration;
var CACHE = `golf-widget ${scope}`;
var INDEX = `${scope}index.html`;
var FILES = SITE.files.map((path) => scope + path);
var AT_ONCE = SITE.files.filter((path) => !SITE.later.includes(path)).map((path) => scope + path);
var PATIENCE_MS = 3e3;
async function holdFiles(files) {
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(async (file) => await cache.match(file) ?? cache.add(file)));
  return cache;
}
async function hold() {
  const cache = await holdFiles(AT_ONCE);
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
  const held = await caches.match(INDEX, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!held) return fresh;
  const sound = fresh.then((response) => response.status < 400 ? response : held).catch(() => held);
  return Promise.race([sound, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, held))]);
}
async function openFile(request) {
  return await caches.match(request, { cacheName: CACHE, ignoreVary: true }) ?? fetch(request);
}
worker.addEventListener("install", (event) => event.waitUntil(hold()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.waitUntil(holdFiles(FILES).catch(console.warn)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if ([scope, INDEX].includes(origin + pathname)) event.respondWith(openPage(event.request));
  else if (FILES.includes(event.request.url)) event.respondWith(openFile(event.request));
});
