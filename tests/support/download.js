import { brotliCompressSync } from 'node:zlib';
import { draw } from './site.js';

/**
 * Every file that a first visit fetches until a line is drawn, with its size in bytes of Brotli.
 * The worker is never delivered, which shows that the first line does not wait for it.
 */
export async function firstDownload(page, path) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.context().route(/\/search[^/]*$/, () => {});
  await page.goto(path);
  await draw(page, 'A1-B1');
  const weigh = async (response) => ({
    file: new URL(response.url()).pathname.replace(/.*\/assets\/\w+\//, ''),
    bytes: brotliCompressSync(await response.body()).length,
  });
  return Promise.all(responses.map(weigh));
}
