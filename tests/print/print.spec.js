// What comes out of the printer. The page's controls are in print-page.spec.js.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';
import { PAPERS, moreChoices, print } from '../support/pdf.js';

const count = (text, word) => text.split(word).length - 1;

/** The numbers that version 1 of the generator is pinned to. */
const PINNED = readFileSync(
  new URL('../../crates/sheets/tests/fixtures/numbers-v1.tsv', import.meta.url),
  'utf8',
)
  .split('\n')
  .filter((row) => row && !row.startsWith('#'))
  .map((row) => row.split('\t'));

async function expectOneSheet(page, grids) {
  for (const [format, paper] of Object.entries(PAPERS)) {
    const { pages, picture } = await print(page, { format });
    expect(pages, format).toHaveLength(1);
    expect(count(pages[0], 'Score')).toBe(grids);
    expect(pages[0]).not.toMatch(/Print|Copy link|Italiano/);
    const { size, margin, inkWidth } = picture();
    size.toSorted((a, b) => a - b).forEach((side, i) => expect(side).toBeCloseTo(paper[i], -0.3));
    expect(margin).toBeGreaterThan(9.5);
    // At its true size, so that the spacing on the panel is the spacing on paper.
    expect(inkWidth).toBeCloseTo(size[0] < size[1] ? 190 : 259, -0.3);
  }
}

for (const grids of [1, 2, 4, 6]) {
  test(`${grids} grids fill one page of A4 and of Letter`, async ({ page }) => {
    await page.goto(`en/print/?grids=${grids}`);
    await expectOneSheet(page, grids);
  });
}

for (const size of ['2x2', '8x8', '8x2', '2x8']) {
  test(`${size} fits one page, alone and six times with every option`, async ({ page }) => {
    await page.goto(`en/print/?size=${size}`);
    await expectOneSheet(page, 1);
    await page.goto(`en/print/?size=${size}&grids=6&dice=product&border=1&coordinates=1&large=1`);
    await expectOneSheet(page, 6);
  });
}

test('other paper and margins still give one page a sheet', async ({ page }) => {
  await page.goto('en/print/?pages=2');
  for (const options of [{ format: 'A5' }, { landscape: true }, { margin: { top: '4cm' } }]) {
    expect((await print(page, options)).pages).toHaveLength(2);
  }
  const { pages } = await print(page, { displayHeaderFooter: true });
  expect(pages[0]).not.toContain('Sheets to print');
});

test('a sheet is black vectors on white, whatever the theme and backgrounds', async ({ page }) => {
  await page.goto('en/print/?grids=4&dice=sum&border=1&coordinates=1&seed=1');
  const plain = await print(page);
  const { pixels, colours } = plain.picture();
  expect(colours).toEqual([0x000000, 0xffffff]);
  expect(plain.bitmaps()).toBe(0);
  for (const forcedColors of ['none', 'active']) {
    await page.emulateMedia({ colorScheme: 'dark', forcedColors });
    for (const printBackground of [false, true]) {
      const dark = await print(page, { printBackground });
      expect(dark.picture().pixels.equals(pixels)).toBe(true);
    }
  }
});

const WORDS = {
  it: ['Punti e linee', 'Nome', 'Data', 'Moltiplica i due numeri', 'senza dadi', 'Pagina 1 di 1'],
  pl: ['Kropki i kwadraty', 'Imię', 'Wynik', 'Pomnóż obie liczby', 'bez kostek', 'Strona 1 z 1'],
  en: ['Dots and Boxes', 'Name', 'Score', 'Multiply the numbers', 'without the dice', 'Page 1 of'],
};

for (const [lang, words] of Object.entries(WORDS)) {
  test(`a sheet in ${lang} is the same from a page in any language`, async ({ page }) => {
    await page.goto(`${lang}/print/?dice=product&seed=3`);
    const { pages } = await print(page);
    words.forEach((word) => expect(pages[0]).toContain(word));
    await page.goto(`${lang === 'pl' ? 'it' : 'pl'}/print/?dice=product&seed=3&lang=${lang}`);
    expect((await print(page)).pages).toEqual(pages);
  });

  test(`text in ${lang} stays inside the margins and clear of other text`, async ({ page }) => {
    const sheets = [
      `dice=product&border=1&extra=0&grids=6&title=${'W'.repeat(60)}`,
      `border=1&grids=2&title=${'字'.repeat(60)}`,
      'sheet=dice&dice=sum',
      'sheet=dice&dice=product',
      'sheet=puzzles&grade=4&grids=6&pages=5',
      'sheet=tournament&pupils=31',
      ...[1, 2, 3].map((lesson) => `sheet=lesson&lesson=${lesson}&pupils=4`),
    ];
    for (const query of sheets.flatMap((sheet) => [sheet, `${sheet}&large=1`])) {
      await page.goto(`${lang}/print/?${query}&seed=1`);
      if (query.includes('puzzles'))
        await page.locator('.print-preview .stroke').first().waitFor({ state: 'attached' });
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator('.print-job')).toBeVisible();
      expect(await page.locator('.print-job .sheet').evaluateAll(misplaced), query).toEqual([]);
      await page.emulateMedia({ media: null });
    }
  });
}

/** Runs in the page. Lengths are tenths of a millimetre. */
function misplaced(sheets) {
  return sheets.flatMap((sheet) => {
    const paper = sheet.viewBox.baseVal;
    const texts = [...sheet.querySelectorAll(':scope > text')].map((text) => {
      const { x, y, width, height } = text.getBBox();
      return { words: text.textContent, x, y, right: x + width, bottom: y + height };
    });
    const outside = (a) => a.x < 95 || a.right > paper.width - 95 || a.bottom > paper.height - 95;
    const meet = (a, b) => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom;
    const crowded = (a) => texts.some((b) => a !== b && meet(a, b));
    return texts.filter((text) => outside(text) || crowded(text)).map((text) => text.words);
  });
}

test('links of version 1 print their numbers, on numbered pages', async ({ page }) => {
  for (const link of new Set(PINNED.map(([link]) => link))) {
    // Dice that a class may lack add a page of spinners.
    await page.goto(`en/print/?${link}${/faces|tables/.test(link) ? '&spinners=0' : ''}`);
    const { pages } = await print(page);
    expect(pages).toHaveLength(Number(new URLSearchParams(link).get('pages') ?? 1));
    pages.forEach((text, index) => expect(text).toContain(`Page ${index + 1} of ${pages.length}`));
    const contents = new Set(pages.map((text) => text.replace(/Page \d+/, '')));
    expect(contents.size).toBe(link.includes('same=1') ? 1 : pages.length);
    for (const [, number, , values] of PINNED.filter((row) => row[0] === link)) {
      expect(pages[number - 1], link).toContain(values);
    }
  }
});

test('the dice investigation has its answers on a page of their own', async ({ page }) => {
  await page.goto('pl/print/?sheet=dice&dice=product&pages=2');
  const { pages } = await print(page, { format: 'Letter' });
  const answers = ['6 12 18 24 30 36', '6 i 12: każda z nich zajmuje 4 z 36 kratek (11,1%)'];
  for (const answer of answers) {
    expect(pages.map((text) => text.includes(answer))).toEqual([false, false, true]);
  }
  await moreChoices(page);
  await page.getByLabel('Odpowiedzi na osobnej stronie').uncheck();
  expect((await print(page)).pages).toHaveLength(2);
});
