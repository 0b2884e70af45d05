// Starts the app on a prerendered page, or says why it cannot. It is inlined in the page's head,
// so that it runs even when no other file arrives.
{
  /** How long a page must have been out of sight before a new release may reload it. */
  const ABSENCE_MS = 30 * 60_000;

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
    const { pathname } = new URL(element.getAttribute(attribute) ?? '', location.href);
    element.setAttribute(attribute, pathname);
    return pathname;
  };
  const isRelative = document.querySelector('meta[name=site-base][content^="."]') !== null;
  const base = pin('meta[name=site-base]', 'content');
  const assets = pin('meta[name=site-assets]', 'content');
  for (const rel of ['icon', 'apple-touch-icon', 'manifest']) pin(`link[rel=${rel}]`, 'href');

  // The prerendered game has the usual set-up, which must not flash before a different board.
  root.toggleAttribute('data-other-board', /\b(size|dice|kiosk)=/i.test(location.search));

  /** @param {'webassembly' | 'load' | 'crash'} cause */
  const fail = async (cause) => {
    await parsed;
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById('failures'));
    const messages = [...content.querySelectorAll(`[data-cause=${cause}]`)];
    /** @param {string} code */
    const written = (code) => messages.find((message) => message.getAttribute('lang') === code);
    const named = location.pathname.slice(base.length).split('/')[0].toLowerCase();
    const message = /** @type {Element} */ (
      (written(named) ?? written(root.lang))?.cloneNode(true)
    );
    message.querySelector('button')?.addEventListener('click', () => location.reload());
    const place = /** @type {Element} */ (document.getElementById('failure'));
    place.textContent = '';
    place.append(message);
    root.dataset.app = 'failed';
  };

  /** @param {Event} event */
  const onError = (event) => {
    if (event.target instanceof HTMLLinkElement) fail('load');
    if (event instanceof ErrorEvent && event.error?.name === 'RuntimeError') fail('crash');
  };

  /** An installed game opens in the language in which it was installed. */
  const followLanguage = () => {
    const manifest = `${base}${root.lang}/manifest.webmanifest`;
    document.querySelector('link[rel=manifest]')?.setAttribute('href', manifest);
  };

  /**
   * Loading a page always brings the newest release. A page that stays open for days is reloaded
   * when its visitor comes back to it, unless a game is in progress.
   * @param {ServiceWorkerContainer} workers
   */
  const keepOffline = async (workers) => {
    const registration = await workers.register(`${base}service-worker.js`);
    let [isOld, hiddenAt, isUnattended] = [false, Date.now(), false];
    const refresh = () => {
      const isInUse = !isUnattended || root.hasAttribute('data-busy') || document.fullscreenElement;
      if (isOld && !isInUse) location.reload();
    };
    const introduce = () => workers.controller?.postMessage(assets);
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
        registration.update().catch(() => {});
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

  const start = async () => {
    addEventListener('error', onError, true);
    if (typeof WebAssembly !== 'object') return fail('webassembly');
    await painted();
    try {
      const [app, module] = await Promise.all([
        import(`${assets}pipopipette.js`),
        fetch(`${assets}pipopipette_bg.wasm`),
      ]);
      const takeover = new Promise((resolve) => addEventListener('takeover', resolve));
      await app.default({ module_or_path: module });
      await takeover;
    } catch (error) {
      console.error(error);
      return fail(error instanceof WebAssembly.RuntimeError ? 'crash' : 'load');
    }
    root.dataset.app = root.dataset.app ?? 'ready';
    new MutationObserver(followLanguage).observe(root, { attributeFilter: ['lang'] });
    // Plain HTTP has no service workers, and a private window may refuse them. The game goes on.
    if ('serviceWorker' in navigator) keepOffline(navigator.serviceWorker).catch(() => {});
  };

  // Some hosts show a folder's page without adding its last slash, which misleads relative names.
  const folder = `${location.pathname}/`.replace(/\/+/g, '/');
  if (isRelative && location.pathname !== folder && !location.pathname.endsWith('.html')) {
    location.replace(folder + location.search + location.hash);
  } else {
    start();
  }
}
