// Starts the app on a static page, or says why it cannot. It is inlined in the page's head,
// so that it runs even when no other file arrives. It and the scripts inlined before it keep to the
// syntax of iOS 12, so that a browser too old for the game can still say so.

/* global SILENCE_MS, keepSiteUntilWhole, loadAsset, watchStaticPage */
{
  /** How long a page must have been out of sight before a new release may reload it. */
  const ABSENCE_MS = 30 * 60000;

  const root = document.documentElement;
  const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

  /**
   * A page names files relative to itself, so that the site works under any path. The app changes
   * the address without loading a page, and needs them absolute.
   * @param {string} selector
   * @param {string} attribute
   */
  const pin = (selector, attribute) => {
    const element = /** @type {Element} */ (document.querySelector(selector));
    const { pathname } = new URL(element.getAttribute(attribute) || '', location.href);
    element.setAttribute(attribute, pathname);
    return pathname;
  };

  // Some hosts show a folder's page without its last slash, which misleads relative names. Going to
  // the right address would never end on a host that strips the slash again.
  const isRelative = document.querySelector('meta[name=site-base][content^="."]') !== null;
  if (isRelative && !location.pathname.endsWith('.html')) {
    const folder = `${location.pathname}/`.replace(/\/+/g, '/');
    history.replaceState(history.state, '', folder + location.search + location.hash);
  }
  const base = pin('meta[name=site-base]', 'content');
  const assets = pin('meta[name=site-assets]', 'content');
  for (const rel of ['icon', 'apple-touch-icon', 'license']) pin(`link[rel=${rel}]`, 'href');

  const leaveStaticPage = watchStaticPage(base, parsed);

  const reload = () => location.reload();

  /** A reload alone would take a bad style sheet or script from the browser's cache again. */
  const mendAndReload = () => {
    // A request that hangs would hold up the next one for the same file.
    stop();
    Promise.all(['style.css', 'pipopipette.js', 'parts.js'].map(loadAsset)).then(reload, reload);
  };

  /** @param {'browser' | 'webassembly' | 'file' | 'load' | 'crash'} cause */
  const fail = async (cause) => {
    await parsed;
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById('failures'));
    const messages = [...content.querySelectorAll(`[data-cause=${cause}]`)];
    /** @param {string} code */
    const written = (code) => messages.find((message) => message.getAttribute('lang') === code);
    const named = location.pathname.slice(base.length).split('/')[0].toLowerCase();
    const original = /** @type {Element} */ (written(named) || written(root.lang) || messages[0]);
    const message = /** @type {Element} */ (original.cloneNode(true));
    const button = message.querySelector('button');
    if (button) button.onclick = styleLink() ? mendAndReload : reload;
    const place = /** @type {Element} */ (document.getElementById('failure'));
    place.textContent = '';
    place.append(message);
    root.dataset.app = 'failed';
    leaveStaticPage();
  };

  /** @returns {HTMLLinkElement | null} */
  const styleLink = () => document.querySelector('link#site-style');

  /** @param {Event} event */
  const onError = (event) => {
    const { error, target } = /** @type {ErrorEvent} */ (event);
    if (target === styleLink()) fail('load');
    if (error && error.name === 'RuntimeError') fail('crash');
  };

  /** The browser shows nothing while it waits for the style sheet, and would wait for minutes. */
  const giveUpOnStyle = () => {
    const link = styleLink();
    if (!link || link.sheet) return;
    link.remove();
    fail('load');
  };

  /**
   * An installed game opens in the language in which it was installed, and a stand as the stand.
   * WebKit reads the manifest only while the page loads, so this cannot wait for the app.
   */
  const chooseManifest = () => {
    const isStand = /kiosk(=|%3D)(1|on|true|yes|si|s%C3%AC|tak)\b/i.test(location.search);
    // An app on an iPad's home screen cannot read the set-up that Safari has stored.
    const name = isStand && 'standalone' in navigator ? 'stand' : 'manifest';
    const link = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel=manifest]'));
    link.href = `${base}${root.lang}/${name}.json`;
  };

  /**
   * Loading a page always brings the newest release. A page that stays open for days is reloaded
   * when its visitor comes back to it, unless a game is in progress.
   * @param {ServiceWorkerContainer} workers
   */
  const followReleases = (workers) => {
    let [isOld, hiddenAt, isUnattended] = [false, Date.now(), false];
    const refresh = () => {
      const isInUse = !isUnattended || root.hasAttribute('data-busy') || document.fullscreenElement;
      if (isOld && !isInUse) reload();
    };
    const introduce = () => workers.controller && workers.controller.postMessage(assets);
    workers.addEventListener('controllerchange', introduce);
    workers.onmessage = ({ data: newest }) => {
      isOld = newest !== assets;
      refresh();
    };
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, () => (isUnattended = false), true);
    }
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) {
        hiddenAt = Date.now();
      } else if (Date.now() - hiddenAt > ABSENCE_MS) {
        isUnattended = true;
        refresh();
        // Offline there is nothing to update to.
        workers.ready.then((registration) => registration.update()).catch(() => {});
      }
    });
    introduce();
  };

  /** On a slow connection, the module would hold up the style sheet and so the first picture. */
  const painted = async () => {
    await parsed;
    // A hidden page paints nothing.
    if (document.hidden) return;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  };

  /** What keeps this browser from playing, as far as that can be told before any download. */
  const obstacle = () => {
    // Dialogs came to Safari and Firefox shortly before the oldest versions that can play.
    if (!('HTMLDialogElement' in window)) return 'browser';
    if (typeof WebAssembly !== 'object') return 'webassembly';
    try {
      // A browser that does not know the policy's `wasm-unsafe-eval` refuses even an empty module.
      new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
    } catch {
      return 'browser';
    }
  };

  /** A page on a disk may fetch nothing, but with a little help its articles can be read. */
  const readFromDisk = async () => {
    await fail('file');
    // The browser cannot check a file's integrity there, and so has refused the style sheet.
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet' });
    document.head.append(Object.assign(link, { href: `${assets}style.css` }));
    // No host is there to answer for a folder with its page.
    for (const anchor of document.querySelectorAll('a')) {
      if (anchor.pathname.endsWith('/')) anchor.pathname += 'index.html';
    }
  };

  const start = async () => {
    if (location.protocol === 'file:') return readFromDisk();
    chooseManifest();
    new MutationObserver(chooseManifest).observe(root, { attributeFilter: ['lang'] });
    addEventListener('error', onError, true);
    setTimeout(giveUpOnStyle, SILENCE_MS);
    const cause = obstacle();
    if (cause) return fail(cause);
    await painted();
    let files;
    try {
      const silence = new Promise((_, giveUp) => setTimeout(giveUp, SILENCE_MS, 'No script'));
      const script = Promise.race([import(`${assets}pipopipette.js`), silence]);
      files = await Promise.all([script, loadAsset('pipopipette_bg.wasm')]);
      const [app] = files;
      const takeover = new Promise((resolve) => addEventListener('takeover', resolve));
      await app.default({ module_or_path: await files[1].arrayBuffer() });
      await takeover;
    } catch (error) {
      console.error(error);
      if (error instanceof WebAssembly.RuntimeError) return fail('crash');
      // The files are the right ones, so a browser that refuses them is too old.
      return fail(files || error instanceof SyntaxError ? 'browser' : 'load');
    }
    leaveStaticPage();
    root.dataset.app = root.dataset.app || 'ready';
    keepSiteUntilWhole();
    // Plain HTTP has no service workers.
    if ('serviceWorker' in navigator) followReleases(navigator.serviceWorker);
  };

  start();
}
