import { expect, test } from '../support/fixtures.js';
import {
  WHOLE_GAME,
  board,
  button,
  draw,
  expectTurn,
  holdAnswers,
  hurry,
  resume,
  settings,
  unfold,
} from '../support/game.js';

test('a game comes back with its undo history, and without its names', async ({ page }) => {
  await page.goto('en/?mode=two&size=3x3');
  await settings(page);
  await page.getByLabel('Name of player 1').fill('Ola');
  await page.keyboard.press('Escape');
  await draw(page, 'A1-B1 A1-A2 A2-B2');
  const earlier = await board(page);
  await draw(page, 'B1-B2');
  const latest = await board(page);
  await page.reload();
  expect(await board(page)).toEqual(latest);
  await expect(page.locator('.side bdi')).toHaveText(['Player 1', 'Player 2']);
  await button(page, 'undo').click();
  expect(await board(page)).toEqual(earlier);
});

test("a game that comes back on the computer's turn goes on", async ({ page }) => {
  await hurry(page);
  const answers = await holdAnswers(page);
  await page.goto('en/');
  await draw(page, 'A1-B1');
  await page.reload();
  await answers.release();
  await expectTurn(page, '1');
  expect(Object.values((await board(page)).lines).sort()).toEqual(['1', '2']);
});

test('another link offers the unfinished game, until a new one starts', async ({ page }) => {
  await resume(page, 'en/?mode=two', 'A1-B1');
  for (let time = 0; time < 2; time++) await page.goto('en/?mode=two&size=3x3');
  await expect(page.locator('[data-turn] [data-box]')).toHaveCount(9);
  expect((await board(page)).lines).toEqual({});
  await button(page, 'resume').click();
  expect((await board(page)).lines).toEqual({ 'A1-B1': '1' });
  await expect(page).toHaveURL(/\?mode=two$/);
  await page.goto('en/?mode=two&size=3x3');
  await draw(page, 'C3-D3');
  await expect(button(page, 'resume')).toHaveCount(0);
});

test('Undo takes New game back, also after two taps', async ({ page }) => {
  await resume(page, 'en/?mode=two', 'A1-B1 B1-C1');
  const before = await board(page);
  await button(page, 'new').dblclick();
  expect((await board(page)).lines).toEqual({});
  await button(page, 'undo').click();
  expect(await board(page)).toEqual(before);
});

test("the site's root brings the game back in a new tab, and the tabs keep in step", async ({
  page,
  context,
}) => {
  await page.goto('en/?mode=two&size=3x3');
  await draw(page, 'A1-B1');
  const other = await context.newPage();
  await other.goto('./');
  await expect(other).toHaveURL(/\/en\/\?mode=two&size=3x3$/);
  await draw(other, 'C3-D3');
  await expectTurn(page, '1');
  await draw(page, 'B2-C2');
  await page.reload();
  for (const tab of [page, other]) {
    await expectTurn(tab, '2');
    expect((await board(tab)).lines).toEqual({ 'A1-B1': '1', 'C3-D3': '2', 'B2-C2': '1' });
  }
});

test('a game that another one replaced is listed, and goes on from there', async ({
  page,
  context,
}) => {
  await page.goto('en/?mode=two&size=4x4');
  await draw(page, 'A1-B1 B1-C1 C1-D1 D1-E1');
  const [before, other] = [await board(page), await context.newPage()];
  await other.goto('en/?mode=two&size=2x2');
  await draw(other, WHOLE_GAME);
  await page.close();
  const row = other.locator('.saved-games li');
  await expect(row).toContainText(/4×4 · 4 lines · .*\d:\d\d/);
  await expect(row.locator('.stroke')).toHaveCount(4);
  await row.getByRole('button').first().click();
  expect(await board(other)).toEqual(before);
});

test('a refused write keeps the stored game, is told by the board, and the file has it all', async ({
  page,
}) => {
  await page.goto('en/?mode=two');
  await draw(page, 'A1-B1');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await draw(page, 'C3-D3');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(page.getByRole('alert')).toBeInViewport();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'save-file').click(),
  ]);
  await page.reload();
  expect((await board(page)).lines).toEqual({ 'A1-B1': '1' });
  await unfold(page);
  await page.getByLabel('Load from a file').setInputFiles(await file.path());
  await expect.poll(async () => (await board(page)).lines).toEqual({ 'A1-B1': '1', 'C3-D3': '2' });
});

test('a notice shows over a finished game', async ({ page }) => {
  await resume(page, 'en/?mode=two&size=2x2', WHOLE_GAME);
  await page.goto('en/?id=0123abcd&mode=away&game=2-9-a');
  await expect(page.locator('.table .notice')).toContainText('link');
  await page.locator('.table .notice').click({ trial: true });
});

test('"Each in turn" remembers whose turn it is', async ({ page }) => {
  await page.goto('en/?mode=two&first=alternate');
  await draw(page, 'A1-B1');
  await button(page, 'new').click();
  await page.reload();
  expect(await board(page)).toMatchObject({ lines: {}, turn: '2' });
});

test('a reload on another page keeps the game', async ({ page }) => {
  await resume(page, 'en/?mode=two&size=3x3', 'A1-B1');
  await page.locator('footer a').first().click();
  await expect(page.locator('main [data-action=new]')).toHaveCount(0);
  await page.reload();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expectTurn(page, '2');
  expect((await board(page)).lines).toEqual({ 'A1-B1': '1' });
});

test("another tab's damaged game is mentioned only once", async ({ page }) => {
  await page.goto('en/');
  await page.evaluate(() => localStorage.setItem('pipopipette.game', '{'));
  for (const notices of [1, 0]) {
    await page.reload();
    await expect(page.locator('.table .notice')).toHaveCount(notices);
  }
});

test('a saved game that is not legal is dropped, with a message', async ({ page }) => {
  await resume(page, 'en/?mode=two', 'A1-B1 A1-B1');
  await expect(page.locator('.table .notice')).toContainText('could not be restored');
  await draw(page, 'C3-D3');
  await expect(page.locator('.table .notice')).toHaveCount(0);
  expect((await board(page)).lines).toEqual({ 'C3-D3': '1' });
});
