// The settings panel, the ending, and the way up the ladder.
import { expect, test } from '../support/fixtures.js';
import {
  WHOLE_GAME,
  board,
  button,
  draw,
  hurry,
  nearlyWon,
  playOut,
  resume,
  settings,
  unfold,
} from '../support/game.js';

test('a win is celebrated, ticks its step, and leads to the next one', async ({ page }) => {
  await hurry(page);
  await nearlyWon(page);
  await expect(page.locator('.board .last')).not.toHaveCount(0);
  await draw(page, 'C2-C3');
  await expect(page.locator('.board .last')).toHaveCount(0);
  const confetti = page.locator('.confetti i').first();
  await expect(confetti).toHaveCSS('animation-name', 'fall');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(confetti).toHaveCSS('opacity', '0');
  await settings(page);
  await expect(page.getByLabel('beaten')).toHaveAccessibleName('Step 4, Medium, beaten');
  await page.keyboard.press('Escape');
  await page.locator('.result .primary').click();
  await expect(page).toHaveURL(/\?step=5&size=2x2$/);
  await expect(page.locator('.side bdi')).toHaveText(['You', 'Giggles']);
  await expect(page.locator('[data-line]:focus')).toHaveCount(1);
  await playOut(page);
  await unfold(page);
  await expect(page.locator('.record tbody tr').last()).toContainText('Giggles');
});

test('an ending has one main action, and at most five buttons, none of them off', async ({
  page,
}) => {
  const others = '.game [data-action]:visible:not([data-action=new], [data-action=settings])';
  const expectActions = async (main, rest) => {
    await expect(page.locator('.game .primary:visible')).toHaveAttribute('data-action', main);
    const actions = () =>
      page.locator(others).evaluateAll((all) => all.map((it) => it.dataset.action));
    await expect.poll(actions).toEqual([main, ...rest]);
    await expect(page.locator('.game button[aria-disabled]:visible')).toHaveCount(0);
  };
  await nearlyWon(page);
  await draw(page, 'C2-C3');
  await expectActions('next-step', ['rematch', 'review', 'copy', 'save-file']);
  await expect(page.locator('.status')).toHaveText('You win');
  await expect(page.locator('.result h2')).toHaveText('Well played! 3–1');

  await resume(page, 'en/?size=2x2&step=8', WHOLE_GAME, { starter: 2 });
  await expectActions('rematch', ['review', 'copy']);
  await expect(page.locator('.result .bubble')).toHaveText(/^Fox: (Never trust|All part of)/);
  await expect(page.locator('.confetti')).toHaveCount(0);
});

test('in mid-game the panel takes the choices for the next game', async ({ page }) => {
  await resume(page, 'en/', 'A1-B1 B1-C1');
  const before = await board(page);
  await expect(button(page, 'settings')).toContainText('Medium · 5×5');
  await settings(page);
  await expect(page.locator('[name=level]')).toHaveCount(12);
  await page.getByLabel('Step 7').check();
  await page.getByLabel('3×3').check();
  expect(await board(page)).toEqual(before);
  await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
  await expect(button(page, 'settings')).toContainText('Whiskers · 3×3');
  await button(page, 'undo').click();
  expect(await board(page)).toEqual(before);
  await settings(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'settings')).toBeFocused();
});

test('choices for the next game are used, however the panel was closed', async ({ page }) => {
  const closings = [
    ['3×3', 9, 'new', () => page.keyboard.press('Escape')],
    ['4×4', 16, 'new', () => page.getByRole('button', { name: 'Close' }).click()],
    ['5×5', 25, 'rematch', () => page.getByRole('button', { name: 'Rules and help' }).click()],
  ];
  for (const [size, boxes, action, close] of closings) {
    await resume(page, 'en/?mode=two&size=2x2', WHOLE_GAME);
    await settings(page);
    await page.getByLabel(size).check();
    await close();
    await button(page, action).first().click();
    await expect(page.locator('[data-box]')).toHaveCount(boxes);
  }
});

test('coordinates have a switch, and come with a message that names a line', async ({ page }) => {
  await resume(page, 'en/?mode=two', 'A1-B1');
  const letter = page.locator('.board .coordinate').first();
  await expect(letter).toHaveCSS('opacity', '0');
  await button(page, 'undo').click();
  await expect(letter).toHaveCSS('opacity', '1');
  await draw(page, 'C3-D3');
  await expect(letter).toHaveCSS('opacity', '0');
  await page.getByText('Rules and help').click();
  await page.getByLabel('Show letters and numbers').check();
  await expect(letter).toHaveCSS('opacity', '1');
});

test('sounds are off until they are switched on', async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => void window.tones++;
  });
  await page.goto('en/?mode=two');
  await draw(page, 'A1-B1');
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await unfold(page);
  await page.getByLabel('Sounds').check();
  await draw(page, 'C3-D3');
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
});
