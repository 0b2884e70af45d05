// Gives the boot script and the app the files of their release. See `src/browser/assets.rs`.

/* global download */
/* exported fetchPart, startWorker */

/** @type {Map<string, Promise<Blob>>} */
const assetRequests = new Map();

const assetList = () =>
  /** @type {HTMLMetaElement} */ (document.querySelector('meta[name=site-assets]'));

/**
 * A file that has arrived, or is on its way, is not asked for again. One that has failed is.
 * @param {string} name
 */
function loadAsset(name) {
  const meta = assetList();
  const checksums = JSON.parse(meta.dataset.checksums || '{}');
  const request =
    assetRequests.get(name) ||
    download(meta.content + name, checksums[name]).catch(async (error) => {
      // A host that is silent would only keep the visitor waiting a second time.
      if (error.name !== 'AbortError') await reloadIfReplaced().catch(() => {});
      throw error;
    });
  assetRequests.set(name, request);
  request.catch(() => assetRequests.delete(name));
  return request;
}

/**
 * A new release takes the old one's assets off the host, so no second try could bring them. The
 * game is in storage and outlives the reload. Without a network or storage, this fails before it.
 */
async function reloadIfReplaced() {
  const page = await new Response(await download(location.href, undefined, 'reload')).text();
  const [, newest] = page.match(/name="site-assets" content="[^"]*(assets\/\w+\/)"/) || [];
  const own = assetList().content;
  // A cache on the way may answer the reload with the old page again, so a tab tries only once.
  const key = `pipopipette.replaced ${own}`;
  if (!newest || own.endsWith(newest) || sessionStorage.getItem(key) === newest) return;
  sessionStorage.setItem(key, newest);
  location.reload();
}

/**
 * What the splitter's loader uses in place of `fetch`. See `xtask/src/page.rs`.
 * @param {URL} url
 */
async function fetchPart({ pathname }) {
  // A part has dozens of chunks, and starting all their requests in one task would freeze a phone.
  // A message gives each a task of its own, and unlike a timer it is not held back in a hidden tab.
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
  const file = await loadAsset(pathname.slice(pathname.lastIndexOf('/') + 1));
  return new Response(file, { headers: { 'content-type': 'application/wasm' } });
}

/** The page checks the worker's script, and hands the worker its module and the book. */
async function startWorker() {
  const [module] = await Promise.all(['search_bg.wasm', 'search.js'].map(loadAsset));
  const bytes = await module.arrayBuffer();
  const worker = new Worker(assetList().content + 'search.js');
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = async () => {
    const book = loadAsset('master.bin').then((file) => file.arrayBuffer());
    port1.postMessage(await book.catch(() => new ArrayBuffer(0)));
  };
  worker.postMessage(bytes, [port2]);
  return worker;
}
