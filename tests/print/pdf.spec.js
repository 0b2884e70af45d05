// Download PDF: the files, as Poppler reads them.
import { brotliCompressSync } from 'node:zlib';
import { expect, test } from '../support/fixtures.js';
import { PAPERS, download, moreChoices } from '../support/pdf.js';

// The site's policy would refuse the picture that is made of the preview.
test.use({ bypassCSP: true });

const note = (page) => page.locator('.print-result > .aside');

/** Runs in the page: the preview in grey, in the middle of a picture of this size. */
async function drawPreview({ width, height }) {
  const sheet = document.querySelector('.print-preview .sheet');
  const copy = sheet.cloneNode(true);
  const originals = [sheet, ...sheet.querySelectorAll('*')];
  [copy, ...copy.querySelectorAll('*')].forEach((element, index) => {
    const style = getComputedStyle(originals[index]);
    for (const name of style) {
      if (/^(fill$|stroke|font-|text-(anchor|rendering))/.test(name))
        element.style.setProperty(name, style.getPropertyValue(name));
    }
  });
  const [across, down] = ['width', 'height'].map((side) => sheet.viewBox.baseVal[side] * 0.4);
  copy.setAttribute('width', across);
  copy.setAttribute('height', down);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width, height).getContext('2d');
  canvas.fillStyle = '#fff';
  canvas.fillRect(0, 0, width, height);
  canvas.drawImage(image, Math.floor((width - across) / 2), Math.floor((height - down) / 2));
  return canvas.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1);
}

/** How many dark pixels of `one` have no ink within a pixel of them in `other`, a share of all. */
function unmatched(one, other, width) {
  const near = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  const dark = [...one.keys()].filter((index) => one[index] < 100);
  return dark.filter((index) => near.every((by) => other[index + by] > 220)).length / dark.length;
}

test('the file has the job’s pages, title, language and name, and its own fonts', async ({
  page,
}) => {
  const title = 'Zażółć gęślą jaźń: ĄĆĘŁŃÓŚŹŻ, àèéìòù È';
  await page.goto(`en/print/?dice=sum&size=3x3&pages=3&lang=pl&title=${title}`);
  const file = await download(page);
  expect(file.name).toBe('zażółć-gęślą-jaźń-ąćęłńóśźż-àèéìòù-è-3x3.pdf');
  expect(file.pages).toEqual([1, 2, 3].map((n) => expect.stringContaining(`Strona ${n} z 3`)));
  expect(file.pages[0]).toContain(title);
  const numbers = await page.locator('.print-preview .sheet-grid .number').allTextContents();
  expect(file.pages[0]).toContain(numbers.join(' '));
  expect(file.info()).toContain(title);
  expect(file.bytes.includes('/Lang (pl)')).toBe(true);
  expect(file.fonts()).toEqual(Array(2).fill(expect.stringMatching(/^Arimo.* yes +no +yes /)));
  expect(file.bitmaps()).toBe(0);
  await expect(note(page)).toContainText(file.name);
});

for (const [paper, sides] of Object.entries(PAPERS)) {
  test(`on ${paper} the dots are as far apart as the panel says`, async ({ page }) => {
    for (const [size, boxes, expected] of [
      ['5x7', 5, sides],
      ['8x3', 8, sides.toReversed()],
    ]) {
      await page.goto(`en/print/?size=${size}&grids=1&heading=0&names=0&score=0&rules=0`);
      await moreChoices(page);
      await page.getByRole('radio', { name: paper }).check();
      const promised = Number((await page.locator('.print-spacing').textContent()).match(/[\d.]+/));
      const { width, height, pixels } = (await download(page)).grey(1);
      expected.forEach((side, i) =>
        expect(Math.abs([width, height][i] / 4 - side)).toBeLessThan(1),
      );
      // This row of pixels lies a millimetre below the first ink, and so crosses the top dots.
      const top = Math.floor(pixels.findIndex((grey) => grey < 128) / width) + 4;
      const row = Array.from(pixels.subarray(top * width, (top + 1) * width));
      const starts = [...row.keys()].filter((x) => row[x] < 128 && row[x - 1] >= 128);
      expect(starts).toHaveLength(boxes + 1);
      expect((starts.at(-1) - starts[0]) / 4 / boxes).toBeCloseTo(promised, 1);
    }
  });
}

for (const [query, number] of [
  ['dice=tables&tables=6,12&players=3&border=1&coordinates=1&grids=2', 1],
  ['dice=tables&tables=6,7,8&large=1', 2],
  ['sheet=dice&dice=difference', 2],
  ['sheet=puzzles&grade=0,1&grids=6&pages=2', 3],
  ['sheet=tournament&pupils=7', 1],
  ['sheet=lesson&lesson=3&pupils=4', 4],
]) {
  test(`page ${number} of ${query} looks like its preview`, async ({ page }) => {
    await page.goto(`en/print/?${query}&lang=pl&seed=1`);
    for (let turn = 1; turn < number; turn++)
      await page.getByRole('button', { name: 'Next page' }).click();
    await expect(page.locator('.print-preview .sheet')).toContainText(`Strona ${number} z`);
    const { width, height, pixels } = (await download(page)).grey(number);
    const preview = await page.evaluate(drawPreview, { width, height });
    expect(unmatched(preview, pixels, width), 'ink that the PDF lacks').toBeLessThan(0.002);
    expect(unmatched(pixels, preview, width), 'ink that the PDF adds').toBeLessThan(0.002);
  });
}

test('a title with separate accents prints, and names its file, as the composed one', async ({
  page,
}) => {
  const title = 'Żółć è più';
  await page.goto(`en/print/?seed=1&title=${title}`);
  const composed = await download(page);
  await page.goto(`en/print/?seed=1&title=${title.normalize('NFD')}`);
  const linked = await download(page);
  await page.goto('en/print/?seed=1');
  await moreChoices(page);
  await page.getByLabel('Your own title').fill(title.normalize('NFD'));
  for (const file of [linked, await download(page)]) {
    expect(file.name).toBe('żółć-è-più-5x5.pdf');
    expect(file.bytes.equals(composed.bytes)).toBe(true);
  }
});

test('characters that the font lacks are named', async ({ page }) => {
  await page.goto('en/print/?title=3B 学校');
  expect((await download(page)).pages[0]).toContain('3B ??');
  await expect(note(page)).toContainText(/lacks these characters.*学 校/);
});

test('the code and the fonts come only when wanted, and may be asked for again', async ({
  page,
  allowError,
}) => {
  allowError(/fonts/);
  const responses = [];
  page.on('response', (it) => /pdf_writer|fonts\//.test(it.url()) && responses.push(it));
  await page.goto('en/print/');
  await expect(page.locator('.print-preview .sheet')).toBeVisible();
  expect(responses).toEqual([]);
  await page.route('**/fonts/*', (route) => route.abort());
  await page.locator('[data-action=download]').click();
  await expect(note(page)).toContainText('could not be made');
  await page.unrouteAll();
  expect((await download(page)).pages).toHaveLength(1);
  const sizes = await Promise.all(
    responses.map(async (it) => brotliCompressSync(await it.body()).length),
  );
  expect(sizes).toHaveLength(3);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(400_000);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a PDF of puzzles is made without the network', async ({ page, context }) => {
    await page.goto('en/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto('it/print/?sheet=puzzles&grade=0');
    await expect(page.locator('.print-preview .sheet-grid')).toBeVisible();
    expect((await download(page)).pages[0]).toContain('Riscaldamento');
  });
});
