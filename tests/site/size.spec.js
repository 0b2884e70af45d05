import { download } from '../support/download.js';
import { expect, started, test } from '../support/fixtures.js';

const BUDGET = 300_000;

function total(files) {
  const sum = (kind) => files.reduce((sum, file) => sum + file[kind], 0);
  const all = { file: `${files.length} requests`, brotli: sum('brotli'), gzip: sum('gzip') };
  console.table([...files, all]);
  return all.brotli;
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

test('the whole game page needs the code of no other page', async ({ page }) => {
  const files = await download(page, 'pl/', /search[^/]*$/, () => started(page));
  total(files);
  const parts = files.map(({ file }) => file).filter((file) => file.startsWith('split_'));
  expect(parts.sort()).toEqual(['split_head.wasm', 'split_panels.wasm']);
});
