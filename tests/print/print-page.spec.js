// The page where a teacher makes sheets. What they look like on paper is in print.spec.js.
import { expectNoFindings } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';
import { moreChoices, print } from '../support/pdf.js';

const preview = (page) => page.locator('.print-preview .sheet');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const numbers = (page) => preview(page).locator('.number').allTextContents();

/** Counts the calls that would open the print dialog. */
async function watchDialog(page) {
  await page.evaluate(() => {
    window.dialogs = 0;
    window.print = () => window.dialogs++;
  });
  return () => page.evaluate(() => window.dialogs);
}

test('a class set is made on the page, and its link brings it back', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('en/');
  await page.getByRole('link', { name: 'Print', exact: true }).click();
  await page.getByLabel('Width').selectOption('3');
  await page.getByRole('group', { name: 'Grids on a page' }).getByLabel('4').check();
  await choose(page, 'Arithmetic');
  await choose(page, 'Multiplying up to 6 × 6');
  await page.getByLabel('Pages (1 to 40)').fill('3');
  const title = '3B <b>&amp; "ł" #1 +5% a=b?';
  await moreChoices(page);
  await page.getByLabel('Your own title').pressSequentially(title);
  await page.getByLabel('Language of the sheet').selectOption('it');
  await expect(preview(page)).toContainText(title);
  await expect(preview(page).locator('[data-box]')).toHaveCount(4 * 3 * 5);

  const { pages } = await print(page);
  expect(pages).toHaveLength(3);
  expect(pages[0]).toContain(title);
  await button(page, 'Next page').click();
  await expect(preview(page)).toContainText('Pagina 2 di 3');
  expect(pages[1]).toContain((await numbers(page)).join(' '));

  await button(page, 'Copy link').click();
  await expect(page.locator('main')).toContainText('Copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/&v=1&seed=\d+$/);
  await expect(page).toHaveURL(link);
  await page.getByRole('link', { name: 'Polski' }).click();
  await expect(page.getByLabel('Własny tytuł')).toHaveValue(title);
  expect((await print(page)).pages).toEqual(pages);
  await page.goto(`${link}).`);
  expect((await print(page)).pages).toEqual(pages);
});

test('each visit and "New numbers" draw a seed, and a reload keeps it', async ({ page }) => {
  const seen = new Set();
  for (const step of ['visit', 'visit', 'renew']) {
    if (step === 'visit') await page.goto('en/print/?dice=sum');
    else await button(page, 'New numbers').click();
    await expect(page).toHaveURL(/seed=/);
    seen.add(String(await numbers(page)));
  }
  expect(seen.size).toBe(3);
  await page.reload();
  expect(String(await numbers(page))).toBe([...seen][2]);
});

test('Back returns to the sheets that were left', async ({ page }) => {
  await page.goto('en/print/?dice=sum&pages=5');
  const before = await numbers(page);
  await page.getByRole('link', { name: 'Polski' }).click();
  await page.locator('#print-pages').fill('1');
  await page.goBack();
  await expect(page.getByLabel('Pages (1 to 40)')).toHaveValue('5');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/\/en\/(\?.*)?$/);
  await page.goBack();
  await expect.poll(() => numbers(page)).toEqual(before);
});

test('each switch changes the preview', async ({ page }) => {
  await page.goto('en/print/');
  await moreChoices(page);
  const texts = {
    'Extra turn': 'draw another line',
    'Lines for names and date': 'Date',
    'Score box': 'Score',
    Rules: 'Take turns',
    Title: 'Dots and Boxes',
  };
  for (const [name, text] of Object.entries(texts)) {
    await expect(preview(page)).toContainText(text);
    await page.getByRole('checkbox', { name }).uncheck();
    await expect(preview(page)).not.toContainText(text);
  }
  await page.getByLabel('Border drawn').check();
  await expect(preview(page).locator('.sheet-grid .stroke')).toHaveCount(20);
  await page.getByLabel('Coordinates').check();
  await expect(preview(page).locator('.coordinate')).toHaveCount(12);
});

test('a count out of range gets a message and prints nothing', async ({ page }) => {
  await page.goto('en/print/?pages=41&grids=3&size=4x4');
  await expect(page.locator('main').getByRole('alert')).toHaveText([
    /grids=3.*1, 2, 4 or 6/,
    /pages=41.*1 to 40/,
  ]);
  await expect(preview(page).locator('[data-box]')).toHaveCount(16);
  const dialogs = await watchDialog(page);
  const field = page.getByLabel('Pages (1 to 40)');
  for (const typed of ['41', '0', '2.5', 'ten', '']) {
    await field.fill(typed);
    await expect(field).toHaveAccessibleDescription('Type a whole number of pages from 1 to 40.');
    await button(page, 'Print').click();
    await expect(field).toBeFocused();
  }
  expect(await dialogs()).toBe(0);
  await field.fill(' 40');
  await expect(field).toHaveAccessibleDescription('');
  await button(page, 'Print').click();
  expect(await dialogs()).toBe(1);
});

test('a title that is too long is cut, with a message', async ({ page }) => {
  await page.goto('en/print/');
  await moreChoices(page);
  const field = page.getByLabel('Your own title');
  await field.fill(`${'ż'.repeat(59)}XY`);
  await expect(field).toHaveAccessibleDescription(/first 60 characters/);
  await expect(preview(page).getByText(`${'ż'.repeat(59)}X`, { exact: true })).toBeVisible();
});

test('the panel gives the spacing, and warns when it is too small', async ({ page }) => {
  await page.goto('pl/print/?size=8x8');
  const warning = page.locator('main').getByText('trudno będzie rysować');
  await expect(page.getByText(/^Od kropki do kropki jest 2\d,\d mm\.$/)).toBeVisible();
  await expect(warning).toBeHidden();
  await choose(page, '6');
  await expect(warning).toBeVisible();
  await expect(page.locator('#live')).toContainText('trudno');
});

test('a phone shows the preview and Download at once, and the page passes axe', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('pl/print/?dice=sum&grids=2&size=3x3');
  for (const purpose of ['Lekcja', 'Plansze', 'Łamigłówki', 'Rachunki']) {
    await choose(page, purpose);
    for (const part of [preview(page), button(page, 'Pobierz PDF'), button(page, 'Drukuj')])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByLabel('Duży druk')).toBeHidden();
  await moreChoices(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectNoFindings(page);
});

test('puzzles print by grade, with their answers apart, and a link keeps them', async ({
  page,
}) => {
  await page.goto('en/print/');
  await choose(page, 'Puzzles');
  await page.getByLabel('Tricky').check();
  await page.getByLabel('First steps').uncheck();
  await page.getByLabel('Pages (1 to 40)').fill('3');
  await expect(preview(page).locator('.sheet-grid')).toHaveCount(4);
  const { pages, picture } = await print(page, { format: 'Letter' });
  expect(picture().colours).toEqual([0x000000, 0xffffff]);
  expect(pages.map((text) => text.includes('Answers'))).toEqual([false, false, false, true, true]);
  expect(pages[0]).toContain('Dots and Boxes puzzles – Tricky');
  const listed = (texts) =>
    texts
      .join(' ')
      .match(/No\. \d+/g)
      .sort();
  expect(new Set(listed(pages.slice(0, 3))).size).toBe(12);
  expect(listed(pages.slice(3))).toEqual(listed(pages.slice(0, 3)));

  await page.reload();
  await expect(preview(page).locator('.sheet-grid')).toHaveCount(4);
  expect((await print(page, { format: 'Letter' })).pages).toEqual(pages);
  await button(page, 'Other puzzles').click();
  expect((await print(page, { format: 'Letter' })).pages).not.toEqual(pages);
  await page.getByLabel('Pages (1 to 40)').fill('8');
  await expect(page.locator('#print-repeats')).toContainText('30 puzzles');
});

test('puzzles that do not arrive are reported', async ({ page, allowError }) => {
  allowError(/puzzles\.tsv/);
  await page.route('**/puzzles.tsv', (route) => route.abort());
  await page.goto('it/print/?sheet=puzzles');
  await expect(page.getByRole('alert')).toBeVisible();
  await choose(page, 'Griglie');
  await expect(page.getByRole('alert')).toBeHidden();
});
