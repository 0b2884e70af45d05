// The prerendered pages mirror the app by hand. If this fails after a change to the app's markup,
// make the same change in crates/site/src/prerender/.
import { expect, started, test } from './support/fixtures.js';
import { pagesIn } from './support/site.js';

/** Each text and drawing on the screen, with its place. */
function onScreen() {
  const seen = [];
  const note = (what, { x, y, width, height }) => {
    if (width > 1 && y < innerHeight && y + height > 0) {
      seen.push(`${what} at ${[x, y, width, height].map(Math.round)}`);
    }
  };
  for (const element of document.querySelectorAll(
    '#app :not(svg *, .unseen, .unseen *, .placeholder, .placeholder *)',
  )) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.matches('svg')) note('drawing', element.getBoundingClientRect());
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    const text = texts.map((node) => node.data).join('');
    if (!text.trim()) continue;
    const range = new Range();
    range.setStartBefore(texts[0]);
    range.setEndAfter(texts.at(-1));
    note(text.trim(), range.getBoundingClientRect());
  }
  return seen;
}

/** Opens a page with the app held back, and returns what lets it start. */
async function prerendered(page, path) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/pipopipette.js', (route) => held.then(() => route.continue()), { times: 1 });
  await page.goto(path, { waitUntil: 'load' });
  return () => (release(), started(page));
}

for (const [lang, viewport] of [
  ['pl', { width: 360, height: 640 }],
  ['it', { width: 1366, height: 768 }],
  ['en', { width: 1920, height: 1600 }],
]) {
  test(`nothing moves when the app takes over at ${viewport.width}px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const path of pagesIn(lang)) {
      const start = await prerendered(page, path);
      const [before, title] = [await page.evaluate(onScreen), await page.title()];
      const isMirrored = (await page.locator('main > .placeholder').count()) === 0;
      await start();
      for (const part of ['header.header', 'main', 'h1', 'footer.footer', 'title']) {
        await expect(page.locator(part), `${part} of ${path}`).toHaveCount(1);
      }
      const after = await page.evaluate(onScreen);
      if (isMirrored) {
        expect
          .soft(
            before.filter((thing) => !after.includes(thing)),
            `moved on ${path}`,
          )
          .toEqual([]);
        expect.soft(await page.title()).toBe(title);
      }
    }
  });
}

test('a reader keeps their place', async ({ page }) => {
  const start = await prerendered(page, 'en/strategy/');
  await page.getByRole('heading', { name: 'Three endgames' }).scrollIntoViewIfNeeded();
  const before = await page.evaluate(onScreen);
  await start();
  expect(await page.evaluate(onScreen)).toEqual(before);
});

test('nothing offers the stable markup before it works', async ({ page }) => {
  await prerendered(page, 'en/');
  await expect(page.locator('.board')).toBeVisible();
  await expect(page.locator('[data-turn], [data-line], [data-box], [data-action]')).toHaveCount(0);
});

test('a link to another board does not show the usual one first', async ({ page }) => {
  const start = await prerendered(page, 'en/?size=2x8');
  await expect(page.locator('.board')).toBeHidden();
  await expect(page.getByText('Loading…')).toBeVisible();
  await start();
  await expect(page.locator('.board')).toBeVisible();
});

test('nothing blinks between the board and its panels', async ({ page }) => {
  await page.route('**/chunk_*.wasm', () => {});
  await page.goto('pl/', { waitUntil: 'commit' });
  await page.locator('[data-turn]').waitFor();
  await expect(page.getByText('Zasady i pomoc')).toBeVisible();
});
