// Starts the app on a prerendered page.

const root = document.documentElement;

// A page names files relative to itself, so that the site works under any path. The app moves
// between addresses without loading a page, and needs them absolute.
for (const name of ['site-base', 'site-assets']) {
  const meta = /** @type {HTMLMetaElement} */ (document.querySelector(`meta[name="${name}"]`));
  meta.content = new URL(meta.content, location.href).pathname;
}
for (const link of document.querySelectorAll('link')) {
  if (['icon', 'apple-touch-icon', 'manifest'].includes(link.rel)) {
    link.setAttribute('href', link.href);
  }
}

const app = await import(new URL('pipopipette.js', import.meta.url).href);
await app.default();
root.dataset.app = 'ready';
export {};
