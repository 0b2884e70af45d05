// How long a class set of six numbered 8×8 grids a page takes, and how that grows with the pages.
import { expect, test } from '../support/fixtures.js';

const PAGES = [1, 5, 10, 20, 40];
const RUNS = 5;
const TARGET_MS = 2000;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page: from the start of printing until every sheet is laid out. */
function layOut() {
  const start = performance.now();
  window.dispatchEvent(new Event('beforeprint'));
  const last = document.querySelector('.print-job .sheet:last-child').getBoundingClientRect();
  const elapsed = performance.now() - start;
  window.dispatchEvent(new Event('afterprint'));
  return last.height > 0 ? elapsed : Infinity;
}

test('a class set is ready to print', async ({ page }) => {
  const rows = [];
  for (const pages of PAGES) {
    const [ready, printed] = [[], []];
    let pdf;
    for (let seed = 0; seed < RUNS; seed++) {
      await page.goto(`en/print/?size=8x8&grids=6&dice=product&pages=${pages}&seed=${seed}`);
      const start = performance.now();
      pdf = await page.pdf({ format: 'A4' });
      printed.push(performance.now() - start);
      await page.emulateMedia({ media: 'print' });
      await page.locator('.print-job').waitFor();
      ready.push(await page.evaluate(layOut));
      await page.emulateMedia({ media: null });
    }
    rows.push({
      pages,
      'laid out, ms': Math.round(median(ready)),
      'PDF, ms': Math.round(median(printed)),
      'PDF, ms a page': Math.round(median(printed) / pages),
      'PDF, kB': Math.round(pdf.length / 1000),
    });
  }
  console.table(rows);
  const [ten, forty] = [10, 40].map((pages) => rows[PAGES.indexOf(pages)]['PDF, ms']);
  expect(forty).toBeLessThan(TARGET_MS);
  expect(forty / ten, 'four times the pages').toBeLessThan(4 * 1.25);
});
