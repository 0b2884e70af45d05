// Setting up a position.
import { expect, test } from '../support/fixtures.js';
import { board, button, click, expectTurn, hurry, line, live } from '../support/game.js';
import { ENDGAME, enter, followHints, message, play } from '../support/learn.js';

test.beforeEach(({ page }) => hurry(page));

for (const [way, press] of Object.entries({ pointer: click, keyboard: enter })) {
  test(`a position is drawn, valued and played on, by ${way}`, async ({ page }) => {
    await page.goto('en/learn/position/');
    for (const side of ['Width', 'Height']) await page.getByLabel(side).selectOption('2');
    // A1-B1 is drawn by mistake, and rubbed out.
    for (const name of 'A1-B1 A2-B2 A3-B3 B3-C3 B1-B2 C1-C2 C2-C3 A1-B1'.split(' ')) {
      await press(line(page, name));
    }
    await expect(page).toHaveURL(`en/${ENDGAME}`);
    await press(button(page, 'values'));
    await expect(live(page)).toContainText('Best: A1–B1 and A1–A2.');
    await expect(line(page, 'B2-B3')).toHaveAccessibleName('B2–B3, free, value −2');

    await press(button(page, 'play'));
    await expect(page.locator('[data-line]:focus')).toHaveCount(1);
    await play(page, 'A1-B1', press);
    await followHints(page, press);
    expect((await board(page)).score).toEqual([3, 1]);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await press(button(page, 'leave'));
    await expect(page.locator('[data-line][data-owner]')).toHaveCount(6);
  });
}

test('the score, the side to move and the rule travel in the link', async ({ page }) => {
  await page.goto(`en/${ENDGAME}`);
  for (const name of ['A1-B1', 'A1-A2']) await line(page, name).click();
  await page.getByRole('combobox', { name: 'Score' }).selectOption('You 1, computer 0.');
  await page.getByRole('radio', { name: 'Computer' }).check();
  await page.getByLabel('Extra turn').uncheck();
  await expect(page).toHaveURL(/\?v=1&score=1-0&turn=2&extra=0&position=2x2:101011111001$/);
  const before = await board(page);
  await page.reload();
  expect(await board(page)).toEqual(before);
  await expect(page.getByRole('combobox', { name: 'Score' })).toHaveValue('1');
  await button(page, 'play').click();
  await expectTurn(page, '1');
});

test('lines that cannot be proven in time are marked as unknown', async ({ page }) => {
  await page.goto(`en/learn/position/?position=7x7:${'0'.repeat(112)}`);
  await button(page, 'values').click();
  await expect(message(page)).toContainText('112 lines have no value yet', { timeout: 80_000 });
  await expect(line(page, 'A1-B1')).toHaveAccessibleName('A1–B1, free, value unknown');
  await button(page, 'think-longer').click();
  await button(page, 'stop').press('Enter');
  await expect(button(page, 'resume')).toBeFocused();
});

test('a damaged link gets a clear message, and stays in the address bar', async ({ page }) => {
  for (const [address, words] of [
    [ENDGAME.slice(0, -1), 'damaged or cut short'],
    [ENDGAME.replace('0-0', '2-1'), 'its score does not match'],
    [ENDGAME.replace('v=1', 'v=2'), 'a newer version'],
  ]) {
    await page.goto(`en/${address}`);
    await expect(message(page)).toContainText(words);
    await expect(live(page)).toContainText(words);
    await expect(page).toHaveURL(`en/${address}`);
  }
});

test('a game played on is in the address, and in the copied link', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`en/${ENDGAME}`);
  await button(page, 'play').click();
  await play(page, 'A1-B1');
  await expectTurn(page, '1');
  const before = await board(page);
  await button(page, 'copy').click();
  await expect(page).toHaveURL(await page.evaluate(() => navigator.clipboard.readText()));
  await page.reload();
  expect(await board(page)).toEqual(before);
});
