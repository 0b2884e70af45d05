// WebKit refuses the 101st call to the history in ten seconds, which typing in a field can bring
// about, and the router would then panic. So neither of its two calls is allowed to throw.

/* exported navigationType */
{
  const RETRY_MS = 2000;
  /** @type {number | undefined} */
  let retry;
  // The app writes no address while the history is behind. See `src/browser/history.rs`.
  const tellApp = () => dispatchEvent(new Event('historywritten'));
  addEventListener('popstate', () => clearTimeout(retry));

  history.replaceState = (state, title, url) => {
    clearTimeout(retry);
    try {
      History.prototype.replaceState.call(history, state, title, url);
    } catch {
      retry = setTimeout(() => {
        history.replaceState(state, title, url);
        tellApp();
      }, RETRY_MS);
    }
  };

  history.pushState = (state, title, url) => {
    clearTimeout(retry);
    try {
      History.prototype.pushState.call(history, state, title, url);
      tellApp();
    } catch {
      location.assign(String(url));
    }
  };
}

/** How the visitor came to load this page: `navigate`, `reload` or `back_forward`. */
function navigationType() {
  const [entry] = performance.getEntriesByType('navigation');
  return entry ? /** @type {PerformanceNavigationTiming} */ (entry).type : '';
}
