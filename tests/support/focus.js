/**
 * Runs in every page of every test. When a change to the page takes away the element that has the
 * focus, and nothing else gets it, the keys go dead. That is logged as an error, which fails the test.
 */
export function watchFocus() {
  let focused;
  addEventListener('focusin', ({ target }) => (focused = target), true);

  // A message comes after all the steps of one update, also when a test has stopped the clock.
  const { port1, port2 } = new MessageChannel();
  let isDue = false;
  port1.onmessage = () => {
    isDue = false;
    const isKept = !focused || ![focused, document.body].includes(document.activeElement);
    if (isKept || focused.checkVisibility() || matchMedia('print').matches) return;
    console.error(`The focus fell to the page from ${focused.outerHTML.slice(0, 120)}`);
    focused = undefined;
  };
  new MutationObserver(() => {
    if (!isDue) port2.postMessage(null);
    isDue = true;
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['class', 'hidden'] });
}
