// Keeps the whole site for offline use.
//
// A page comes from the network when it can, and so is of the newest release. It names its assets
// by a folder that is its release's alone, so old and new files cannot meet.

/* global RELEASE, download */

/** How long a page waits for a poor connection before the kept copy is used. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share the origin, and with it the caches.
const PREFIX = `pipopipette ${scope} `;
const ASSETS = new URL(RELEASE.assets, scope).pathname;
/** Master's book is the largest file and the least missed, so it is kept last. */
const rank = (/** @type {string} */ path) => Number(path.endsWith('/master.bin'));
const FILES = Object.entries(RELEASE.checksums).sort(([a], [b]) => rank(a) - rank(b));
// From this name, `offline.js` finds its release's cache and learns how many files belong in it.
const CACHE = `${PREFIX}${RELEASE.name} ${ASSETS} ${FILES.length}`;

/** @type {Promise<void> | undefined} */
let keeping;
/** Pages may ask again while the download is under way, and then share it. */
const keepAll = () => (keeping ??= keepMissing().finally(() => (keeping = undefined)));

worker.addEventListener('install', (event) =>
  event.waitUntil(keepAll().then(() => worker.skipWaiting())),
);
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
  // Another site on this origin may have emptied the cache. Offline, a later visit fills it.
  if (event.data === ASSETS) event.waitUntil(keepAll().then(dropOldReleases, () => {}));
});

/**
 * Keeps every file that can be had, and then fails if any could not, so that a release that is
 * still being uploaded leaves the old one in charge. The next try finds the kept files in the cache.
 * Files come one at a time, so that the page's own requests do not queue behind them.
 */
async function keepMissing() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  let failure;
  for (const [path, checksum] of FILES.filter(([path]) => !kept.has(scope + path))) {
    const file = await download(scope + path, checksum).catch((error) => void (failure = error));
    if (file) await cache.put(scope + path, new Response(file));
  }
  if (failure) throw failure;
}

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request, { cache: 'no-cache' }).catch(() => undefined);
  const kept = await keptPage(new URL(request.url));
  if (!kept) return (await fresh) ?? (await notFound());
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  /** @type {Response | undefined} */
  const response = await Promise.race([fresh.then(ifOurs).catch(() => undefined), late]);
  return response ?? kept;
}

/**
 * A page of a newer release has a checksum that is not known here, but it names the site and has an
 * end. A redirection is left to the browser, since the site may have moved.
 * @param {Response | undefined} response
 */
async function ifOurs(response) {
  if (response?.type === 'opaqueredirect') return response;
  const text = response?.ok ? await response.clone().text() : '';
  return text.includes('content="Pipopipette"') && text.includes('</html>') ? response : undefined;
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
  if (request.cache === 'reload') return fetch(request);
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
  // Caches are listed oldest first. A later one holds the start of an install that will go on.
  const earlier = names.filter((_, index) => index < names.indexOf(CACHE));
  const old = earlier.filter((name) => name.startsWith(PREFIX));
  await Promise.all(old.map((name) => caches.delete(name)));
}
