import { expectNoFindings } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';
import { WHOLE_GAME, button, live, resume } from '../support/game.js';
import { misfits } from '../support/look.js';

test.use({ viewport: { width: 1024, height: 768 }, contextOptions: { reducedMotion: 'reduce' } });

const numbers = (page) => page.locator('.equation span b');

test('the strategy article leads to the numbers of the game just played', async ({ page }) => {
  await resume(page, 'en/?mode=two&size=2x2', WHOLE_GAME);
  await page.locator('footer a[href$="strategy/"]').click();
  await page.getByRole('link', { name: 'See why the rule works' }).click();
  await expect(numbers(page)).toHaveText(['9', '?', '?']);
  await page.getByRole('slider').press('ArrowLeft');
  await expect(page.locator('.line-label')).toHaveCount(8);
  await button(page, 'later').press('Enter');
  await button(page, 'later').press('Enter');
  await expect(live(page)).toContainText('9 = 9 + 0');
  await button(page, 'another').click();
  await expect(numbers(page).nth(1)).toHaveText('16');
  const [turns, dots, crosses] = (await numbers(page).allTextContents()).map(Number);
  expect([crosses > 0, turns]).toEqual([true, dots + crosses]);
  await page.reload();
  await expect(numbers(page)).toHaveText([turns, dots, crosses].map(String));
});

test('every part fits a stand, and the last turns the board into coins', async ({ page }) => {
  await page.goto('pl/?kiosk=1&start=choice');
  await button(page, 'why').click();
  for (let part = 1; part < 5; part++) {
    await button(page, 'later').click();
    expect(await misfits(page, '#app, .button:visible')).toEqual([]);
  }
  await expect(page.locator('.coin').first()).toHaveCSS('opacity', '0');
  await button(page, 'coins').click();
  await expect(page.locator('.coin').first()).toHaveCSS('opacity', '1');
  await expectNoFindings(page);
});
