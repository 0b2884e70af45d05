// Sends a visitor from the site's root to the first of their languages that the site speaks.
{
  const codes = [...navigator.languages, navigator.language].map((tag) =>
    tag.toLowerCase().replace(/[-_].*/, ''),
  );
  const spoken = [...document.querySelectorAll('link[hreflang]')].map((link) =>
    link.getAttribute('hreflang'),
  );
  const code = codes.find((code) => spoken.includes(code)) || 'en';
  const base = location.pathname.replace(/index\.html$/, '').replace(/\/*$/, '/');
  const hasPlayed = () => {
    try {
      return 'pipopipette.settings' in localStorage;
    } catch {
      return false;
    }
  };
  // Without a query the root opens what this browser last played. See `crates/saves`.
  const query = location.search || (hasPlayed() ? '?open=last' : '');
  // On a disk, a folder's address shows a list of its files.
  const page = location.protocol === 'file:' ? 'index.html' : '';
  const host = `${location.protocol}//${location.host}`;
  location.replace(`${host}${base}${code}/${page}${query}${location.hash}`);
}
