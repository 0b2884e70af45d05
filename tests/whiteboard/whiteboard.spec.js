// A lesson's pictures, and the game with `big=1`, on a classroom's screen.
import { expectNoFindings } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';
import { draw, kept } from '../support/site.js';

test.use({ viewport: { width: 1920, height: 1080 } });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const fontSize = (locator) => locator.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
const overflow = (page) =>
  page
    .locator('.stage')
    .evaluate((it) => Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth));

test('the game reads from the back of the room, and the teacher reveals each result', async ({
  page,
}) => {
  await page.goto('en/?mode=two&size=3x3&dice=tables&tables=12&big=1');
  expect((await page.locator('[data-turn]').boundingBox()).height).toBeGreaterThan(1000);
  await expect(page.locator('[data-turn] .coordinate').first()).toHaveCSS('opacity', '1');
  await expect(page.locator('.header')).toBeHidden();
  const sum = page.locator('.roll b');
  await button(page, 'Roll').click();
  await expect(sum).toHaveText(/^12 × \d+ = \?$/);
  await expect(page.locator('.lit, .allowed')).toHaveCount(0);
  for (const figure of [sum, page.locator('.side b').first()])
    expect(await fontSize(figure)).toBeGreaterThanOrEqual(64);

  await page.keyboard.press('PageDown');
  await expect(page.locator('.lit').first()).toBeVisible();
  const [, face, result] = (await sum.textContent()).match(/\d+/g).map(Number);
  expect(result).toBe(12 * face);
  await expect(page.locator('#live')).toContainText(String(result));
  expect(await overflow(page)).toBe(0);
  await expectNoFindings(page);
  const [column, row] = await page.locator('.lit').first().getAttribute('data-box');
  await draw(page, `${column}${row}-${column}${Number(row) + 1}`);
  await page.keyboard.press('PageDown');
  await expect(sum).toHaveText(/\?$/);
});

test('a game goes on between the ordinary view and the big one, to its end', async ({ page }) => {
  await page.goto('en/?mode=two&size=2x2&border=1');
  await draw(page, 'B1-B2');
  await page.locator('#rules summary').click();
  await page.getByLabel('Big view, for a whiteboard').click();
  await expect(page).toHaveURL(/big=1/);
  await expect(page.locator('.stage [data-line="B1-B2"]')).toHaveAttribute('data-owner', '1');
  for (const line of ['A2-B2', 'B2-C2', 'B2-B3']) await draw(page, line);
  await expect(page.locator('.side b')).toHaveText(['0', '4']);
  await page.locator('[data-action=rematch]').click();
  await expect(page.locator('[data-turn]')).toHaveAttribute('data-turn', '1');
  await button(page, 'Leave').click();
  await expect(page).toHaveURL(/en\/\?mode=two&size=2x2&border=1$/);
  await expect(page.locator('.header')).toBeVisible();
});

test('an answer comes only on request, by touch, arrow keys or a presenter', async ({ page }) => {
  await page.goto('en/whiteboard/');
  await link(page, 'Lesson 3: chains and strategy').click();
  const [place, answer] = [page.locator('.slide-place p'), page.locator('.slide-answer')];
  await expect(answer).toBeEmpty();
  expect((await page.locator('.slide svg').boundingBox()).height).toBeGreaterThan(1000);
  await page.keyboard.press('PageDown');
  await expect(answer).toContainText('5 boxes');
  await expect(page.locator('#live')).toContainText('5 boxes');
  await expect(page.locator('.slide .tile')).toHaveCount(5);
  await expectNoFindings(page);
  for (const [key, number] of [
    ['PageDown', 2],
    ['PageUp', 1],
    ['ArrowLeft', 1],
  ]) {
    await page.keyboard.press(key);
    await expect(place).toHaveText(`Picture ${number} of 5`);
  }
  await expect(answer).toBeEmpty();
  await button(page, 'Next').click();
  await button(page, 'Show the answer').click();
  await page.keyboard.press('ArrowRight');
  await expect(place).toHaveText('Picture 3 of 5');

  // The class plays the computer, and comes back to the same picture.
  await link(page, 'Play').click();
  await expect(page.locator('.stage .note')).not.toContainText(/even|odd|chain/);
  await draw(page, 'C2-C3');
  await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(1, { timeout: 20_000 });
  await link(page, 'Pictures').click();
  await expect(place).toHaveText('Picture 3 of 5');
  await page.reload();
  await expect(place).toHaveText('Picture 3 of 5');
});

for (const lang of ['it', 'pl']) {
  test(`every picture in ${lang} fits the screen with its answer, and no button moves`, async ({
    page,
  }) => {
    for (const [lesson, count] of [
      [1, 6],
      [2, 5],
      [3, 5],
    ]) {
      await page.goto(`${lang}/whiteboard/?lesson=${lesson}`);
      const reveal = page.locator('[data-action=answer]');
      const place = await reveal.boundingBox();
      for (let number = 1; number <= count; number++) {
        await page.keyboard.press('PageDown');
        await expect(page.locator('.slide-answer')).not.toBeEmpty();
        expect([await overflow(page), await reveal.boundingBox()], `${lesson}.${number}`).toEqual([
          0,
          place,
        ]);
        await page.keyboard.press('PageDown');
      }
      await expect(page).toHaveURL(new RegExp(`step=${count}$`));
    }
  });
}

test('a link that cannot be read says so', async ({ page }) => {
  await page.goto('it/whiteboard/?lesson=4');
  await expect(page.locator('main').getByRole('alert')).toContainText('lesson=4');
  await expect(link(page, 'Lezione 1: il gioco')).toBeVisible();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the pictures and their game need no network', async ({ page, context }) => {
    await page.goto('en/');
    await kept(page);
    await context.setOffline(true);
    await page.goto('pl/whiteboard/?lesson=2&dice=tables&tables=7');
    await page.keyboard.press('PageDown');
    await expect(page.locator('.slide-answer')).toContainText('7 × 3 = 21');
    await link(page, 'Gramy').click();
    await page.locator('[data-action=roll]').click();
    await expect(page.locator('.roll b')).toHaveText(/^7 × \d+ = \?$/);
  });
});
