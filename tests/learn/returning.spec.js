// The reasons to come back: the streak, and the puzzles from one's own games.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';
import { PHONE, button, hurry, unfold } from '../support/game.js';
import { OPENED_CHAIN, followHints, greedyGame, heading, message } from '../support/learn.js';
import { misfits } from '../support/look.js';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'UTC' });
test.beforeEach(({ page }) => hurry(page));

test('the streak grows by a day, is shared without a line, and ends', async ({ page }) => {
  // The stored day is 28 February 2027.
  await page.addInitScript(() => localStorage.setItem('pipopipette.learn.daily.20877', '1'));
  await page.clock.setFixedTime('2027-03-01T12:00Z');
  await page.goto('en/');
  await expect(page.locator('.daily .streak')).toHaveText('1 day in a row');
  await page.locator('.daily').click();
  await followHints(page);
  await button(page, 'copy-result').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/\(1 Mar 2027\)\. 2 days in a row!.*puzzle\/\?id=\d+$/);
  expect(copied).not.toMatch(/[A-I]\d[–-][A-I]\d/);
  await page.clock.setFixedTime('2027-03-03T12:00Z');
  await page.goto('en/learn/');
  await expect(page.locator('.streak')).toHaveCount(0);
});

test('a proved mistake comes back as a puzzle, and is in the file', async ({ page }) => {
  await greedyGame(page);
  await button(page, 'review').click();
  await expect(page.locator('.key-moments .bad')).toHaveCount(1);
  await page.goto('en/');
  await unfold(page);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'save-record').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('pipopipette.learn.own.goal=4&');
  await page.locator('.link-card.own').click();
  await page.reload();
  await expect(heading(page)).toHaveText('From one of your games');
  await followHints(page);
  await expect(message(page)).toContainText('You did it this time!');
  await button(page, 'offer').click();
  await expect(page.getByText('its mistakes come back here')).toBeVisible();
});

test("somebody else's game gives no puzzles", async ({ page }) => {
  const moves = `${OPENED_CHAIN} B1-B2 C1-C2 D1-D2 A2-A3 B2-B3 C2-C3 D2-D3`.replaceAll(' ', ',');
  await page.goto(`en/learn/review/?size=3x2&moves=${moves}`);
  await expect(page.locator('.key-moments .bad')).toHaveCount(1);
  await page.goto('en/learn/');
  await expect(page.getByText('its mistakes come back here')).toBeVisible();
});

test("a lesson's task stands above the board, and its answer is in sight", async ({ page }) => {
  await page.goto('it/learn/lesson/chains/');
  const [task, board] = await Promise.all(
    ['.task', '.board'].map((it) => page.locator(it).boundingBox()),
  );
  expect(task.y + task.height).toBeLessThan(board.y);
  expect(await misfits(page, '.task, .board, .study-actions')).toEqual([]);
  await followHints(page);
  expect(await misfits(page, '.message')).toEqual([]);
});
