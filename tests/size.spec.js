import { firstDownload } from './support/download.js';
import { expect, test } from './support/fixtures.js';

const BUDGET = 300_000;

test('the first line can be drawn within the download budget', async ({ page }) => {
  // Polish is the longest.
  const files = await firstDownload(page, 'pl/');
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  console.table([...files, { file: 'total', bytes: total }]);
  expect(files.map(({ file }) => file)).toContain('pipopipette_bg.wasm');
  expect(files.filter(({ file }) => file.startsWith('articles/'))).toEqual([]);
  expect(total, 'bytes of Brotli (only a release build can pass)').toBeLessThanOrEqual(BUDGET);
});
