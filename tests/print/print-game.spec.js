// Printing from the game's page.
import { expect, test } from '../support/fixtures.js';
import { unfold } from '../support/game.js';
import { print } from '../support/pdf.js';
import { draw } from '../support/site.js';

test('the browser’s own Print gives the sheet that the button gives', async ({ page }) => {
  await page.goto('en/?mode=two&size=4x3&border=1&extra=0');
  await draw(page, 'B1-B2');
  await unfold(page);
  await page.locator('.print-blank').getByRole('radio', { name: '4' }).check();
  const byCommand = await print(page);

  const dialog = {};
  await page.exposeFunction('printed', async () => void (dialog.pdf = await print(page)));
  await page.evaluate(() => (window.print = () => window.printed()));
  await page.locator('[data-action=print]').click();
  await expect.poll(() => dialog.pdf).toBeTruthy();
  await page.locator('.print-blank a').click();
  await expect(page.locator('.print-preview .sheet-grid .stroke')).toHaveCount(4 * 14);

  expect(byCommand.pages).toHaveLength(1);
  expect(byCommand.pages[0]).not.toMatch(/New game|Undo/);
  for (const other of [dialog.pdf, await print(page)]) {
    expect(other.pages).toEqual(byCommand.pages);
    expect(other.picture().pixels.equals(byCommand.picture().pixels)).toBe(true);
  }
});

test('with dice, each printing has fresh numbers and the game is left alone', async ({ page }) => {
  await page.goto('pl/?dice=product');
  const numbers = () =>
    page
      .locator('[data-turn] [data-number]')
      .evaluateAll((all) => all.map((e) => e.dataset.number));
  await expect.poll(numbers).toHaveLength(25);
  const before = await numbers();
  const [first, second] = [await print(page), await print(page)];
  expect(first.pages[0]).toContain('Pomnóż obie liczby');
  expect(second.pages).not.toEqual(first.pages);
  expect(await numbers()).toEqual(before);
  await expect(page.locator('.print-job')).toHaveCount(0);
});

test('the blank sheet is for the game’s players and teams, and so is its link', async ({
  page,
}) => {
  for (const [query, scores] of [
    ['players=3', 'Score Circles Triangles Crosses Pipopipette'],
    ['players=4&teams=1', 'Score Team 1 Team 2 Pipopipette'],
  ]) {
    await page.goto(`en/?mode=two&${query}`);
    await unfold(page);
    expect((await print(page)).pages).toEqual([expect.stringContaining(scores)]);
    await page.locator('.print-blank a').click();
    await expect(page).toHaveURL(new RegExp(`print/\\?${query}&v=1`));
  }
});

test('an article prints as text, without the menus', async ({ page }) => {
  await page.goto('en/');
  await page.locator('footer').getByRole('link', { name: 'On paper' }).click();
  await expect(page.getByRole('heading', { name: 'In the classroom' })).toBeAttached();
  const text = (await print(page)).pages.join(' ');
  expect(text).toContain('In the classroom');
  expect(text).not.toMatch(/Italiano|Page 1 of/);
});

test('the blank sheet remembers its grid count, and warns of cramped dots', async ({ page }) => {
  await page.goto('en/?size=8x8');
  await unfold(page);
  const blank = page.locator('.print-blank');
  await expect(blank.locator('.notice')).toBeHidden();
  await blank.getByRole('radio', { name: '6' }).check();
  await expect(blank.locator('.notice')).toContainText(/only \d\.\d mm apart/);
  await page.goto('en/?size=3x3&dice=tables&tables=7');
  await unfold(page);
  await expect(blank.getByRole('radio', { name: '6' })).toBeChecked();
  await expect(blank.locator('.notice')).toBeHidden();
  await expect
    .poll(async () => (await print(page)).pages)
    .toEqual([expect.stringMatching(/(Score.*){6}/), expect.stringMatching(/^No dice/)]);
});
