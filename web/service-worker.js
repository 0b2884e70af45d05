// Keeps the whole site for offline use.
//
// A page comes from the network when it can, and so is of the newest release. It names its assets
// by a folder that is its release's alone, so old and new files cannot meet.

/* global RELEASE */

/** How long a page waits for a poor connection before the kept copy is used. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share the origin, and with it the caches.
const PREFIX = `pipopipette ${scope} `;
const CACHE = PREFIX + RELEASE.name;
const ASSETS = new URL(RELEASE.assets, scope).pathname;

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(scope)) {
    event.respondWith(request.mode === 'navigate' ? page(request) : file(request));
  }
});

// A page says which assets it uses, and learns which are the newest.
worker.addEventListener('message', (event) => {
  event.source?.postMessage(ASSETS);
  if (event.data === ASSETS) event.waitUntil(dropOldReleases());
});

/** All or nothing: a release that is still being uploaded leaves the old one in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  const keepPage = async (/** @type {string} */ path) => {
    const text = await (await fetch(scope + path, { cache: 'no-cache' })).text();
    if (!text.includes(RELEASE.assets)) throw new Error(`${path} is not of this release`);
    // A fresh response, since one that a host redirected may not be used for a page.
    const headers = { 'content-type': 'text/html; charset=utf-8' };
    await cache.put(scope + path, new Response(text, { headers }));
  };
  await Promise.all([cache.addAll(RELEASE.files), ...RELEASE.pages.map(keepPage)]);
  await worker.skipWaiting();
}

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request, { cache: 'no-cache' }).catch(() => undefined);
  const kept = await keptPage(new URL(request.url));
  if (!kept) return (await fresh) ?? (await notFound());
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  /** @type {Response | undefined} */
  const response = await Promise.race([fresh, late]);
  return response && response.status < 400 ? response : kept;
}

/** @param {URL} url */
async function keptPage({ origin, pathname, search }) {
  const path = origin + pathname.replace(/index\.html$/, '');
  const cache = await caches.open(CACHE);
  if (await cache.match(`${path}/`)) return Response.redirect(`${path}/${search}`);
  return cache.match(path);
}

async function notFound() {
  const kept = await caches.match(`${scope}404.html`, { cacheName: CACHE });
  return kept ? new Response(kept.body, { status: 404, headers: kept.headers }) : Response.error();
}

/**
 * A page of an older release finds its assets in that release's cache.
 * @param {Request} request
 */
async function file(request) {
  const own = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** Only when no other page may still need them, and no newer release is on its way. */
async function dropOldReleases() {
  const names = await caches.keys();
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (windows.filter(({ url }) => url.startsWith(scope)).length > 1 || installing || waiting)
    return;
  const old = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
