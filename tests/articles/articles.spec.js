import { expectNoFindings } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';
import { draw } from '../support/site.js';

const footerLink = (page, name) => page.locator('footer').getByRole('link', { name });

test('reading an article does not end the game', async ({ page }) => {
  await page.goto('en/?mode=two&size=3x3');
  await draw(page, 'A1-B1');
  await footerLink(page, 'Strategy').click();
  await expect(page.locator('h1')).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Three endgames' })).toBeAttached();
  await page.getByRole('link', { name: 'Polski' }).click();
  await expect(page.getByRole('heading', { name: 'Trzy końcówki' })).toBeAttached();
  await expect(page).toHaveTitle('Jak wygrywać w kropki i kwadraty · Pipopipette');
  await page.getByRole('link', { name: 'Graj', exact: true }).click();
  await expect(page.locator('[data-line]')).toHaveCount(24);
  await expect(page.locator('[data-line="A1-B1"]')).toHaveAttribute('data-owner', '1');
  await expect(page.locator('[data-turn]')).toHaveAttribute('data-turn', '2');
});

test('an article is fetched once, and only when it is opened', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/articles\/.*/) ?? [])));
  await page.goto('it/history/');
  await footerLink(page, 'Su carta').click();
  await expect(page.getByRole('heading', { name: 'In classe' })).toBeAttached();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Come si chiama?' })).toBeAttached();
  await page.goForward();
  await expect(page.getByRole('heading', { name: 'In classe' })).toBeAttached();
  expect(fetched).toEqual(['articles/it/on-paper.html']);
});

test('a link to a topic lands on its section, fetched or not', async ({ page }) => {
  await page.goto('en/method/');
  for (let visit = 0; visit < 2; visit++) {
    await page.getByRole('link', { name: 'odds of the dice' }).click();
    const heading = page.getByRole('heading', { name: 'Which results come up most?' });
    await expect(heading).toBeFocused();
    await expect(heading).toBeInViewport();
    await page.goBack();
  }
});

test('an article that does not arrive can be asked for again', async ({ page, allowError }) => {
  allowError(/articles/);
  await page.goto('pl/history/');
  await page.route('**/articles/**', (route) => route.fulfill({ status: 404, body: 'Nothing' }));
  await footerLink(page, 'Na kartce').click();
  await expect(page.locator('main').getByRole('alert')).toContainText('Nie udało się wczytać');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Spróbuj ponownie' }).click();
  await expect(page.getByRole('heading', { name: 'Na lekcji' })).toBeAttached();
  await expect(page.locator('h1')).toBeFocused();
});

for (const lang of ['pl', 'it']) {
  test(`articles in ${lang} fit a small phone and pass axe`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`${lang}/method/`);
    const links = await page.locator('footer nav a').all();
    expect(links.length).toBeGreaterThan(7);
    for (const link of links) {
      await link.click();
      await expect(link).toHaveAttribute('aria-current', 'page');
      await expect(page.locator('[data-loading]')).toHaveCount(0);
      await expect(page.locator('main p').first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(321);
      await expectNoFindings(page);
    }
  });
}
