import { expect, test } from './support/fixtures.js';
import { board, button, draw, expectTurn, holdAnswers, hurry, resume } from './support/game.js';

test('a game comes back with its undo history, and without its names', async ({ page }) => {
  await page.goto('en/?mode=two&size=3x3');
  await page.getByLabel('Name of player 1').fill('Ola');
  await draw(page, 'A1-B1 A1-A2 A2-B2');
  const earlier = await board(page);
  await draw(page, 'B1-B2');
  const latest = await board(page);
  await page.reload();
  expect(await board(page)).toEqual(latest);
  await expect(page.getByLabel('Name of player 1')).toHaveValue('');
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

test('a link with another set-up wins over the saved game', async ({ page }) => {
  await resume(page, 'en/?mode=two', 'A1-B1');
  await page.goto('en/?mode=two&size=3x3');
  await expect(page.locator('[data-turn] [data-box]')).toHaveCount(9);
  expect((await board(page)).lines).toEqual({});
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

test('a saved game that is not legal is dropped, with a message', async ({ page }) => {
  await resume(page, 'en/?mode=two', 'A1-B1 A1-B1');
  await expect(page.locator('.table .notice')).toContainText('could not be restored');
  await draw(page, 'C3-D3');
  expect((await board(page)).lines).toEqual({ 'C3-D3': '1' });
});
