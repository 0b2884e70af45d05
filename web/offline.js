// Has the service worker keep the site for offline use, and tells how far it has come.

/* global assetList */
/* exported keepSiteUntilWhole */

/** A host may refuse a file for good, so the pause between tries doubles from one to the other. */
const [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [5000, 5 * 60000];
let [offlinePause, nextOfflineTry] = [SHORTEST_PAUSE_MS, 0];

const siteBase = () =>
  /** @type {HTMLMetaElement} */ (document.querySelector('meta[name=site-base]')).content;

/** Starts the service worker's download, or has it go on with the files that are still missing. */
async function keepSite() {
  nextOfflineTry = Date.now() + offlinePause;
  offlinePause = Math.min(2 * offlinePause, LONGEST_PAUSE_MS);
  // The browser discards a worker whose install has failed, so each try needs a new one.
  const registration = await navigator.serviceWorker.register(`${siteBase()}service-worker.js`);
  if (registration.active) registration.active.postMessage(assetList().content);
  if (!registration.installing) await registration.update();
}

/**
 * How many files of this page's release are kept, or null if this browser cannot keep any. While
 * some are missing, asking also makes the service worker try again from time to time.
 * @returns {Promise<{kept: number, total: number} | null>}
 */
async function offlineProgress() {
  const { content: assets, dataset } = assetList();
  try {
    // The page of `trunk serve` lists no files, and has no service worker.
    if (!dataset.checksums) return null;
    const registration = await navigator.serviceWorker.getRegistration(siteBase());
    // A cache's name has its release's assets, and ends with the number of files that belong in it.
    const name = (await caches.keys()).filter((it) => it.includes(` ${assets} `)).pop();
    const files = name ? (await (await caches.open(name)).keys()).length : 0;
    const total = name ? Number(name.split(' ').pop()) : dataset.checksums.split(',').length;
    // The files are of no use until a service worker is there to hand them out.
    const kept = registration && registration.active ? files : Math.min(files, total - 1);
    if (kept < total && Date.now() >= nextOfflineTry) keepSite().catch(() => {});
    return { kept, total };
  } catch {
    // Plain HTTP has no service workers or caches, and a private window may refuse them.
    return null;
  }
}

/** A network often comes back without an `online` event, as after signing in to it. */
function keepSiteUntilWhole() {
  const tryNow = () => keepSite().catch(() => {});
  const watch = async () => {
    const progress = await offlineProgress();
    if (progress && progress.kept < progress.total) setTimeout(watch, SHORTEST_PAUSE_MS);
  };
  addEventListener('online', tryNow);
  tryNow();
  watch();
}
