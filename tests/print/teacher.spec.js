// What a teacher does: chooses the arithmetic, makes sheets for the class, and gives a lesson.
import jsQR from 'jsqr';
import { expect, test } from '../support/fixtures.js';
import { download } from '../support/pdf.js';
import { draw } from '../support/site.js';

const preview = (page) => page.locator('.print-preview .sheet');

test('the times tables are chosen by keyboard, and the last one stays', async ({ page }) => {
  await page.goto('en/print/?dice=tables&tables=6');
  const table = (name) => page.getByRole('checkbox', { name, exact: true });
  await expect(table('6')).toBeDisabled();
  await table('8').press('Space');
  await table('7').press('Space');
  await expect(preview(page)).toContainText('The 6, 7 and 8 times tables');
  await expect(page).toHaveURL(/dice=tables&tables=6,7,8&/);
});

for (const [dice, reckon] of [
  ['difference&faces=10', (a, b) => a - b],
  ['tables&tables=7,12', (a, b) => a * b],
]) {
  test(`a game of ${dice} against Hard ends without a pass`, async ({ page }) => {
    await page.goto(`en/?level=hard&size=2x2&border=1&dice=${dice}`);
    const board = page.locator('[data-turn]');
    await expect(page.locator('[data-action=pass]')).toBeHidden();
    while ((await board.getAttribute('data-turn')) === '1') {
      await page.locator('[data-action=roll]').click();
      await expect(page.locator('.roll:not(.spent)')).toBeVisible();
      const [a, b, result] = (await page.locator('.roll b').textContent())
        .match(/\d+/g)
        .map(Number);
      expect(result).toBe(reckon(a, b));
      await expect(page.locator('.roll .die')).toHaveText([String(a), String(b)]);
      const box = board.locator(`[data-number="${result}"]:not([data-owner])`).first();
      const sides = { A1: 'B1-B2 A2-B2', B1: 'B1-B2 B2-C2', A2: 'A2-B2 B2-B3', B2: 'B2-C2 B2-B3' };
      const free = sides[await box.getAttribute('data-box')]
        .split(' ')
        .map((line) => `[data-line="${line}"]:not([data-owner])`);
      await draw(page, await page.locator(free.join()).first().getAttribute('data-line'));
      await expect(board).toHaveAttribute('data-turn', /1|over/, { timeout: 20_000 });
    }
    await expect(board).toHaveAttribute('data-turn', 'over');
  });
}

test('a tournament never has more rounds than opponents', async ({ page }) => {
  await page.goto('en/print/');
  await page.getByRole('radio', { name: 'Tournament' }).check();
  await page.getByLabel('Rounds').selectOption('9');
  await page.getByLabel('Pupils or tables').selectOption('5');
  await expect(page.getByLabel('Rounds')).toHaveValue('5');
  await expect(preview(page).getByText('Sits out')).toHaveCount(5);
  await expect(page).toHaveURL(/sheet=tournament&pupils=5&rounds=5&/);
});

for (const [lang, lesson, teacher] of [
  ['en', 1, 'For the teacher'],
  ['it', 2, 'Per l’insegnante'],
  ['pl', 3, 'Dla nauczyciela'],
]) {
  test(`one press gives lesson ${lesson} in ${lang}, with a code for its pictures`, async ({
    page,
    baseURL,
  }) => {
    await page.goto(`${lang}/teachers/`);
    const file = await download(
      page,
      page.locator(`.article a[href*="lesson=${lesson}&download"]`),
    );
    expect(file.pages).toHaveLength(26);
    expect(file.pages[0]).toContain(teacher);
    expect(file.bytes.includes('/DuplexFlipLongEdge')).toBe(true);
    await expect(page).toHaveURL(/sheet=lesson&(lesson=\d&)?v=1/);

    const { width, height, pixels } = file.grey(1);
    const colours = Uint8ClampedArray.from(
      { length: 4 * width * height },
      (_, i) => pixels[i >> 2],
    );
    const address = jsQR(colours, width, height).data;
    expect(address).toBe(`${baseURL}${lang}/whiteboard/?lesson=${lesson}`);
    await page.goto(address);
    expect(file.pages[0]).toContain(
      (await page.locator('.slide-question').textContent()).replace(/\s/g, ' '),
    );
  });
}

test('the class’s size is remembered, but a shared link keeps its own', async ({ page }) => {
  const pupils = page.getByLabel('Pupils in the class');
  await page.goto('en/print/?sheet=lesson');
  await pupils.selectOption('19');
  await expect(page.getByText('That takes 11 sheets of paper')).toBeVisible();
  await page.goto('en/teachers/');
  const file = await download(page, page.getByRole('link', { name: 'Download lesson 3' }));
  expect(file.pages).toHaveLength(22);
  await page.goto('en/print/?sheet=lesson&v=1&seed=1');
  await expect(pupils).toHaveValue('24');
  await page.goto('en/print/');
  await page.getByRole('radio', { name: 'A lesson' }).check();
  await expect(pupils).toHaveValue('19');
});
