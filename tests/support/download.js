import { brotliCompressSync, gzipSync } from 'node:zlib';
import { draw } from './site.js';

/**
 * Every file that a first visit fetches until a line is drawn, with its size in bytes of Brotli and of gzip.
 * Files that match `withheld` are never delivered. `wait` runs before the line is drawn.
 */
export async function download(page, path, withheld, wait) {
  const responses = [];
  page.on('response', (response) => {
    // A script that runs from checked bytes has already been counted.
    if (!response.url().startsWith('blob:')) responses.push(response);
  });
  await page.context().route(withheld, () => {});
  await page.goto(path, { waitUntil: 'commit' });
  await wait?.();
  await draw(page, 'A1-B1');
  const weigh = async (response) => ({
    file: new URL(response.url()).pathname.replace(/.*\/assets\/\w+\//, ''),
    brotli: brotliCompressSync(await response.body()).length,
    gzip: gzipSync(await response.body()).length,
  });
  return Promise.all(responses.map(weigh));
}
