// Keeps one version of the game for playing offline. `web/build` fills in the version and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the game in other folders of the host have caches of their own. */
const FAMILY = `biotope ${worker.registration.scope} `;
const CACHE = `${FAMILY}%VERSION%`;
const FILES = "%FILES%".split(" ");
const PAGE = "index.html";
/** How long a visit waits for a newer page before it takes the one that was kept. */
const PATIENCE_MILLISECONDS = 4000;

/** @returns {Promise<void>} */
async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: "reload" }), ...FILES]);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page names a version's folder, so it comes from the network when it can, and a version's files never change.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const fresh = await fetch(request.url, { cache: "no-cache", signal }).catch(() => Response.error());
  return fresh.ok ? fresh : ((await cache.match(PAGE)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  if (["", PAGE, ...FILES].includes(path)) event.respondWith(answer(event.request));
});
