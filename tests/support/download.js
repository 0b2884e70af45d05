import { brotliCompressSync } from 'node:zlib';
import { draw } from './site.js';

/**
 * Every file that a first visit fetches until a line is drawn, with its size in bytes of Brotli.
 * The worker and the later parts are never delivered, which shows that the line waits for neither.
 */
export async function firstDownload(page, path) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.context().route(/\/(search|split_|chunk_)[^/]*$/, () => {});
  await page.goto(path, { waitUntil: 'commit' });
  await draw(page, 'A1-B1');
  const weigh = async (response) => ({
    file: new URL(response.url()).pathname.replace(/.*\/assets\/\w+\//, ''),
    bytes: brotliCompressSync(await response.body()).length,
  });
  return Promise.all(responses.map(weigh));
}
