// A slip of the finger, or a step back, must destroy nothing.
import { expect, test } from '../support/fixtures.js';
import {
  PHONE,
  board,
  button,
  draw,
  finger,
  hurry,
  line,
  middle,
  nearlyWon,
  unfold,
} from '../support/game.js';
import { followHints, heading, play } from '../support/learn.js';

test.describe('on a phone', () => {
  test.use(PHONE);

  /** Two taps, 150 ms apart by their own time stamps. `between` waits for what the first one does. */
  async function doubleTap(page, at, between) {
    const touch = await finger(page);
    await touch('touchStart', 0, at);
    await touch('touchEnd', 0.04);
    await between();
    await touch('touchStart', 0.15, at);
    await touch('touchEnd', 0.19);
  }

  test('a second tap never answers the question that the first one raised', async ({ page }) => {
    await nearlyWon(page, 'pl/?size=2x2');
    await draw(page, 'C2-C3');
    await unfold(page);
    const [clear, dialog] = [
      page.getByRole('button', { name: 'Wyczyść mój bilans' }),
      page.getByRole('alertdialog'),
    ];
    // Wherever the dialog's Yes comes to lie, the page is scrolled so that the button is under it.
    await clear.press('Enter');
    const yes = await middle(dialog.getByRole('button').last());
    await page.keyboard.press('Escape');
    await page.evaluate(() => (document.body.style.paddingBottom = '100vh'));
    await clear.evaluate((it, { y }) => scrollBy(0, it.getBoundingClientRect().y + 8 - y), yes);
    await doubleTap(page, yes, () => dialog.waitFor());
    await expect(dialog).toBeVisible();
    await expect(page.locator('.record tbody tr')).toHaveCount(1);
  });

  test('a second tap on Next lesson presses nothing in the next lesson', async ({ page }) => {
    await hurry(page);
    await page.goto('en/learn/lesson/?id=single-box');
    await play(page, 'A1-A2');
    await followHints(page);
    await page.evaluate(() => document.addEventListener('click', () => window.clicks++, true));
    await page.evaluate(() => (window.clicks = 0));
    const next = () => expect(heading(page)).toContainText('Two chains of three');
    await doubleTap(page, await middle(button(page, 'offer')), next);
    await line(page, 'A1-A2').tap();
    await expect(line(page, 'A1-A2')).toHaveAttribute('data-owner', '1');
    expect(await page.evaluate(() => window.clicks)).toBe(2);
  });

  test('two taps on Undo take back two lines', async ({ page }) => {
    await page.goto('en/?mode=two');
    await draw(page, 'A1-B1 C3-D3 E5-F5');
    await doubleTap(page, await middle(button(page, 'undo')), () => {});
    await expect.poll(async () => (await board(page)).lines).toEqual({ 'A1-B1': '1' });
  });

  /** The places of B4 and of the dot above it. */
  async function dots(page) {
    const [{ x }, lower] = [await middle(line(page, 'B3-B4')), await middle(line(page, 'B4-C4'))];
    return [lower, await middle(line(page, 'B3-C3'))].map(({ y }) => ({ x, y }));
  }

  test('a drag that starts beside a dot draws, and does not scroll', async ({ page }) => {
    for (const [right, down] of [
      [6, 0],
      [0, 6],
      [-6, -6],
      [0, -12],
    ]) {
      await page.goto('en/?mode=two');
      const [touch, [from, to]] = [await finger(page), await dots(page)];
      const broad = (at) => ({ ...at, radiusX: 12, radiusY: 12 });
      await touch('touchStart', 0, broad({ x: from.x + right, y: from.y + down }));
      for (const part of [0.4, 0.7, 1]) {
        await touch('touchMove', part / 4, broad({ x: to.x, y: from.y + (to.y - from.y) * part }));
      }
      await touch('touchEnd', 0.3);
      await expect.poll(async () => (await board(page)).lines).toEqual({ 'B3-B4': '1' });
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await button(page, 'new').click();
    }
  });

  test('a tap on a dot and then on its neighbour draws the line between them', async ({ page }) => {
    await page.goto('en/?mode=two');
    const [first, second] = await dots(page);
    await page.touchscreen.tap(first.x + 4, first.y + 3);
    await expect(page.locator('.board .chosen-dot')).toHaveCount(1);
    await page.touchscreen.tap(second.x - 5, second.y);
    expect(await board(page)).toMatchObject({ turn: '2' });
    expect((await board(page)).lines).toEqual({ 'B3-B4': '1' });
    await expect(page.locator('.board .chosen-dot')).toHaveCount(0);
  });
});

test('an edit that is taken back leaves the score as it was', async ({ page }) => {
  const address =
    'en/learn/position/?v=1&score=3-1&turn=1&extra=1&position=4x4:1111010111100111111110011100011001101111';
  await page.goto(address);
  for (let time = 0; time < 2; time++) await line(page, 'C4-C5').press('Enter');
  expect((await board(page)).score).toEqual([3, 1]);
  for (const width of ['2', '4']) await page.getByLabel('Width').selectOption(width);
  expect((await board(page)).score).toEqual([3, 1]);
  await expect(page).toHaveURL(address);
});

test("the menu keeps the teacher's job, and a count that is refused never enters it", async ({
  page,
}) => {
  const menu = (name) => page.locator('.menu').getByRole('link', { name });
  await page.goto('en/print/?grids=4&pages=12&title=3b&v=1&seed=7');
  const job = page.url();
  await menu('Print').click();
  await menu('Learn').click();
  await menu('Print').click();
  await expect(page.getByLabel('Your own title')).toHaveValue('3b');
  await expect(page).toHaveURL(job);
  await page.getByLabel('Pages (1 to 40)').selectText();
  await page.keyboard.type('50');
  await button(page, 'copy').click();
  await expect(page.getByLabel('Pages (1 to 40)')).toBeFocused();
  await expect(page).toHaveURL(job);
});

test('Back from a puzzle finds its grade still open', async ({ page }) => {
  // On its own day, a puzzle goes by another name.
  await page.clock.setFixedTime('2027-03-01T12:00Z');
  await page.goto('en/learn/');
  await page.getByRole('heading', { name: 'Tough' }).click();
  await page.getByRole('link', { name: 'Puzzle 75' }).click();
  await expect(heading(page)).toContainText('Puzzle 75');
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Puzzle 75' })).toBeInViewport();
});

test('a game saved by a later version is kept, and so is the one played meanwhile', async ({
  page,
}) => {
  const later = '{"version":99,"moves":"AAEC"}';
  await page.goto('en/?mode=two');
  await page.evaluate((text) => sessionStorage.setItem('pipopipette.game', text), later);
  await page.reload();
  await expect(page.locator('.table .notice')).toContainText('newer version');
  await draw(page, 'A1-B1');
  await page.reload();
  expect((await board(page)).lines).toEqual({ 'A1-B1': '1' });
  expect(await page.evaluate(() => sessionStorage.getItem('pipopipette.game'))).toBe(later);
});
