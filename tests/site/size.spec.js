import { download } from '../support/download.js';
import { expect, started, test } from '../support/fixtures.js';

const BUDGET = 300_000;

function total(files) {
  const bytes = files.reduce((sum, { bytes }) => sum + bytes, 0);
  console.table([...files, { file: 'total', bytes }]);
  return bytes;
}

test('the first line can be drawn within the download budget', async ({ page }) => {
  // Polish is the longest. The line is drawn although the worker and the parts never arrive.
  const files = await download(page, 'pl/', /\/(search|split_|chunk_)[^/]*$/);
  expect(files.map(({ file }) => file)).toContain('pipopipette_bg.wasm');
  expect(files.filter(({ file }) => file.startsWith('articles/'))).toEqual([]);
  expect(total(files), 'bytes of Brotli (only a release build can pass)').toBeLessThanOrEqual(
    BUDGET,
  );
});

test('so can the whole game page be used', async ({ page }) => {
  const files = await download(page, 'pl/', /\/search[^/]*$/, () => started(page));
  await expect(page.locator('[data-action=print]')).toBeAttached();
  expect(total(files), 'bytes of Brotli').toBeLessThanOrEqual(BUDGET);
});

for (const path of ['pl/learn/', 'pl/print/', 'pl/?kiosk=1']) {
  test(`the code of ${path} comes in few requests`, async ({ page }) => {
    const modules = [];
    page.on('request', (request) => request.url().endsWith('.wasm') && modules.push(request.url()));
    await page.goto(path);
    expect(modules.length).toBeGreaterThan(1);
    expect(modules.length).toBeLessThanOrEqual(16);
  });
}
