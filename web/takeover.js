// The time between the static page's first picture and the app's. The app replaces that page, so
// what a visitor has done to it by then is done again to the app's elements.

/* exported appRoot, staticAsset, watchStaticPage */

/**
 * The element that the app is mounted on. It takes the static page's place as soon as it holds a
 * whole page, so that nothing blinks while that page's code is on its way.
 */
function appRoot() {
  const old = /** @type {Element} */ (document.getElementById('app'));
  const app = Object.assign(document.createElement('div'), { id: 'app' });
  app.dataset.live = '';
  // The app adds its own.
  const described = 'meta[name=description], link[rel=canonical], link[rel=alternate]';
  document.querySelectorAll(described).forEach((tag) => tag.remove());
  let timer = 0;
  const check = () => {
    if (!app.querySelector('h1') || app.querySelector('[data-loading=page]')) return;
    if (!app.isConnected) {
      const [place, panels] = [
        app.querySelector('[data-loading=panels]'),
        old.querySelector('.panels'),
      ];
      if (place && panels && !document.documentElement.dataset.starting) place.append(panels);
      old.replaceWith(app);
      // From here on, what the page shows is right. See `style/static.css`.
      delete document.documentElement.dataset.starting;
    }
    if (app.querySelector('[data-loading]')) return;
    observer.disconnect();
    dispatchEvent(new Event('takeover'));
  };
  // Leptos shows that a part is loading only a few steps after it has built the rest.
  const observer = new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(check);
  });
  observer.observe(app, { childList: true, subtree: true });
  return app;
}

/**
 * An article's text, if the static page shows it. A page that was cut short has no footer.
 * @param {string} name
 */
function staticAsset(name) {
  const text = document.querySelector(`[data-asset="${name}"]`);
  return text && document.querySelector('.footer') ? text.innerHTML : undefined;
}

/** Gives the app's board the taps that the static one got, up to the first that draws a line. */
function carryTaps() {
  /** @type {{event: PointerEvent, x: number, y: number}[]} */
  const touches = [];
  let drawn = '';
  /** @param {Element} board */
  const lines = (board) =>
    [...board.querySelectorAll('.stroke, .squares')].map((it) => it.outerHTML).join();
  for (const kind of /** @type {const} */ (['pointerdown', 'pointerup', 'pointercancel'])) {
    addEventListener(kind, (event) => {
      const board = /** @type {Element} */ (event.target).closest('[data-static-turn]');
      if (!board) return;
      const { left, top, width } = board.getBoundingClientRect();
      touches.push({ event, x: (event.clientX - left) / width, y: (event.clientY - top) / width });
      drawn = lines(board);
    });
  }
  return async () => {
    const board = document.querySelector('[data-turn]');
    if (!board) return;
    for (const { event, x, y } of touches.splice(0)) {
      if (lines(board) !== drawn) return;
      const { left, top, width } = board.getBoundingClientRect();
      const [clientX, clientY] = [left + x * width, top + y * width];
      const { type, button, pointerId } = event;
      board.dispatchEvent(
        new PointerEvent(type, { clientX, clientY, button, pointerId, bubbles: true }),
      );
      if (type === 'pointerup') await new Promise((painted) => setTimeout(painted));
    }
  };
}

/**
 * @param {string} base The path of the site's root.
 * @param {Promise<unknown>} parsed
 * @returns {() => void} What to call once the app has taken over, or has failed to.
 */
function watchStaticPage(base, parsed) {
  const root = document.documentElement;
  const isNotFound = document.querySelector('meta[name=robots]') !== null;
  // After `#` may come the rest of a query that a mail program has mangled, or a table's code.
  const query = location.search + (/;|^#\d+-/.test(location.hash) ? location.hash : '');
  // What is saved may change the game's board, or the ticks on Learn's hub.
  const isSaved = /\/learn\/(index\.html)?$/.test(location.pathname)
    ? /^pipopipette\.learn\./
    : /^pipopipette\.game/;
  const hasSavedState = () => {
    try {
      return [localStorage, sessionStorage].flatMap(Object.keys).some((key) => isSaved.test(key));
    } catch {
      return false;
    }
  };

  // `style/static.css` hides what may turn out to be wrong.
  const isOtherLesson = /lesson\/(index\.html)?$/.test(location.pathname) && query;
  const state = isOtherLesson ? 'other-page' : query || hasSavedState() ? 'other-state' : '';
  root.dataset.starting = isNotFound ? 'other-language' : state;
  parsed.then(() => {
    if (isNotFound) translate();
    const links = document.querySelectorAll(
      '#app a[hreflang], .menu [aria-current], .beside-board a.brand',
    );
    for (const link of isNotFound ? [] : links) {
      link.setAttribute('href', link.getAttribute('href') + query);
    }
  });

  /** Shows the not-found page in the language of its address, or else of the browser. */
  function translate() {
    const tags = [location.pathname.slice(base.length), ...navigator.languages];
    const pages = [...document.querySelectorAll('template.translation'), root];
    const [page] = tags
      .map((tag) =>
        pages.find((it) => it.getAttribute('lang') === tag.split(/[-_/]/)[0].toLowerCase()),
      )
      .filter(Boolean);
    if (page instanceof HTMLTemplateElement) {
      /** @type {Element} */ (document.getElementById('app')).innerHTML = page.innerHTML;
      [root.lang, document.title] = [page.lang, page.title];
    }
    if (root.dataset.starting) root.dataset.starting = '';
  }

  /** @param {Element} element */
  const name = (element) => element.tagName + (element.closest('label') || element).textContent;
  /** @param {Element} like */
  const namesakes = (like) =>
    [...document.querySelectorAll(`#app ${like.tagName}`)].filter((it) => name(it) === name(like));

  /**
   * The elements that were used, each with its place among its namesakes, the latest last.
   * @type {Map<any, number>}
   */
  const used = new Map();
  /** @type {EventTarget | null} */
  let focused = null;
  /** @param {Event} event */
  const note = ({ target, type }) => {
    // A link that is followed leads to a page of its own, which inherits nothing.
    if (!(target instanceof Element) || (type === 'click' && target.closest('a'))) {
      return used.clear();
    }
    const element = target.closest('summary') || target;
    used.set(element, namesakes(element).indexOf(element));
    if (type === 'focusin') focused = element;
  };

  const replayTaps = carryTaps();
  const carryOver = () => {
    replayTaps();
    for (const [old, place] of [...used]) {
      const twin = /** @type {any} */ (!old.isConnected && namesakes(old)[place]);
      if (!twin) continue;
      used.delete(old);
      used.set(twin, place);
      if (old.tagName === 'SUMMARY') twin.parentElement.open = old.parentElement.open;
      if (old.type === 'text') {
        twin.value = old.value;
        twin.setSelectionRange(old.selectionStart, old.selectionEnd);
        twin.dispatchEvent(new Event('input', { bubbles: true }));
      }
      if (old === focused && document.activeElement === document.body) {
        twin.focus({ preventScroll: true });
      }
    }
  };
  const observer = new MutationObserver(carryOver);
  observer.observe(root, { childList: true, subtree: true });
  const kinds = ['focusin', 'input', 'click'];
  for (const kind of kinds) addEventListener(kind, note, true);

  return () => {
    carryOver();
    observer.disconnect();
    for (const kind of kinds) removeEventListener(kind, note, true);
    used.clear();
    delete root.dataset.starting;
  };
}
