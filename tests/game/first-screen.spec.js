// What a first visit shows, before and after the first line.
import { expect, test } from '../support/fixtures.js';
import { PHONE, button, draw, tap, unfold } from '../support/game.js';
import { misfits } from '../support/look.js';

test.use(PHONE);

const pictures = (page) => page.locator('.notes .explanation').getByRole('img');
const mode = (page, name) => page.locator('.modes').getByRole('button', { name });

test('it has the name, three rules and three ways to play, which give way', async ({ page }) => {
  await page.goto('it/');
  await expect(page.locator('.brand')).toHaveText('Punti e linee');
  await expect(pictures(page)).toHaveCount(3);
  await expect(pictures(page).last()).toHaveAccessibleName('Vince chi ha più caselle');
  expect(await misfits(page, '.brand, .board, .explanation, .modes button')).toEqual([]);
  await expect(button(page, 'undo')).toHaveCount(0);
  const place = await page.locator('.board').boundingBox();

  await tap(mode(page, 'A distanza'));
  await expect(page.locator('.note')).toContainText('manda il link');
  await tap(mode(page, 'Amici'));
  await expect(page).toHaveURL('it/?mode=two');
  await expect(mode(page, 'Amici')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.status')).toHaveText('Tocca al blu');
  await expect(page.locator('.side .token')).toHaveText(['1', '2']);
  await tap(mode(page, 'Computer'));

  await draw(page, 'A1-B1');
  await expect(page.locator('.explanation, .modes')).toHaveCount(0);
  await expect(page.locator('.bubble')).toContainText('Non conosce ancora il trucco');
  expect(await page.locator('.board').boundingBox()).toEqual(place);
});

test('the arithmetic waits behind one switch, which speaks of dice', async ({ page }) => {
  await page.goto('en/');
  await unfold(page);
  await expect(page.locator('#rules input')).toHaveCount(10);
  await expect(page.locator('#rules')).toContainText('played with dice');
  await page.getByLabel('Numbers in the boxes').check();
  await page.getByLabel('Subtracting within 6').check();
  await expect(page).toHaveURL('en/?dice=difference');
});

for (const [lang, name] of Object.entries({ it: 'gioco dei quadratini', pl: 'szewc' })) {
  test(`the static page in ${lang} explains the game, with no English`, async ({ request }) => {
    const source = await (await request.get(`${lang}/`)).text();
    const text = source.replace(/<script.*?<\/script>|<[^>]*>/gs, ' ');
    expect(text).toContain(name);
    expect(text.split(/\s+/).length).toBeGreaterThan(450);
    expect(text.match(/\b(the|and|this|your|game|page)\b/gi)).toBeNull();
  });
}

test('the text under the board leads on, also from a mistyped address', async ({ page }) => {
  await page.goto('pl');
  await page.locator('.about').getByRole('link', { name: 'historia gry' }).click();
  await expect(page).toHaveURL('pl/history/');
  await page.locator('.brand').click();
  await expect(page.locator('.about h2')).toHaveCount(5);
});
