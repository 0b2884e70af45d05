import { readdirSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';
import { button, expectTurn } from '../support/game.js';
import { DIST } from '../support/server.js';

test('a site without a relay shows no trace of live play', async ({ page }) => {
  for (const path of ['en/?mode=away', 'en/how-to-play/', 'en/method/']) {
    await page.goto(path);
    await expect(page.locator('body')).not.toContainText(/\blive\b|relay/i);
  }
  await expect(page.locator('meta[http-equiv]')).toHaveAttribute('content', /connect-src 'self';/);
  const files = readdirSync(DIST, { recursive: true });
  expect(files.filter((file) => file.includes('live'))).toEqual([]);
});

test('there, a table’s link is an ordinary game that says what it has ignored', async ({
  page,
}) => {
  await page.goto('en/?mode=live&size=3x3#1-00');
  await expect(page.locator('.notes .notice')).toContainText('mode=live');
  await expectTurn(page, '1');
  await expect(button(page, 'hint')).toBeVisible();
});
