import { expect, test } from './support/fixtures.js';

test('the app starts under a sub-path', async ({ page }) => {
  await page.goto('pl/');
  await expect(page.locator('html')).toHaveAttribute('data-app', 'ready');
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
});
