// The static pages are rendered from the app's own components, and the app then replaces them.
import { expect, started, test } from '../support/fixtures.js';
import { resume } from '../support/game.js';
import { pagesIn } from '../support/site.js';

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

test('a tap on the static board becomes the first line', async ({ page }) => {
  const start = await prerendered(page, 'en/');
  const { x, y, width } = await page.locator('.board').boundingBox();
  // The board is 5 boxes of 100 units wide, inside a margin of 38.
  const tap = (right, down) =>
    page.mouse.click(x + ((38 + right) * width) / 576, y + ((38 + down) * width) / 576);
  await tap(250, 200);
  await tap(50, 0);
  await start();
  await expect(page.locator('[data-line][data-owner="1"]')).toHaveAttribute('data-line', 'C3-D3');
});

test('the hub never asks someone who has done every lesson to start', async ({ page }) => {
  await page.goto('en/learn/');
  await page.locator('.path a').evaluateAll((links) => {
    for (const { pathname } of links) {
      localStorage.setItem(`pipopipette.learn.lesson.${pathname.split('/').at(-2)}`, '1');
    }
  });
  const start = await prerendered(page, 'en/learn/');
  await expect(page.getByText('Start the first lesson')).toBeHidden();
  await start();
  await expect(page.locator('.path .tick')).toHaveCount(11);
  await expect(page.getByText('Start the first lesson')).toHaveCount(0);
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

test('no wrong board shows first, whatever the link or the saved game', async ({ page }) => {
  const expectNoBoard = async (path) => {
    const start = await prerendered(page, path);
    await expect(page.locator('.board, .sheet').first()).toBeHidden();
    await start();
    await expect(page.locator('.board, .sheet').first()).toBeVisible();
  };
  for (const path of [
    '?border=1',
    'learn/lesson/?id=pair',
    'learn/position/?position=2x2:100000000000',
    'print/?grids=4',
  ]) {
    await expectNoBoard(`en/${path}`);
  }
  await resume(page, 'en/', 'A1-B1 A1-A2');
  await expectNoBoard('en/');
});

test('a lesson has a static page of its own', async ({ page }) => {
  await prerendered(page, 'it/learn/lesson/two-chains/');
  await expect(page).toHaveTitle('4. Due catene da tre · Pipopipette');
  await expect(page.locator('.board .stroke')).toHaveCount(9);
  await expect(page.locator('.task')).toBeVisible();
});

test('an unknown address shows no other language first', async ({ page, allowError }) => {
  allowError(/404/);
  await prerendered(page, 'it/strategia/');
  await expect(page.getByRole('heading')).toHaveText(['Pagina non trovata']);
  await expect(page).toHaveTitle(/^Pagina non trovata/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'it');
});

test('the links of a static page keep the query', async ({ page }) => {
  await prerendered(page, 'pl/?level=hard&size=3x3');
  for (const [name, lang] of [
    ['Graj', 'pl'],
    ['Italiano', 'it'],
  ]) {
    const link = page.getByRole('link', { name, exact: true });
    await expect(link).toHaveAttribute('href', `../${lang}/?level=hard&size=3x3`);
  }
});

test('the focus, typed text and scroll position survive the start', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  let start = await prerendered(page, 'en/strategy/');
  const link = page.getByRole('link', { name: 'Play the two chains' });
  await link.focus();
  const scrolled = () => page.evaluate(() => scrollY);
  let before = await scrolled();
  await start();
  await expect(link).toBeFocused();
  expect(await scrolled()).toBe(before);

  start = await prerendered(page, 'en/print/');
  await page.locator('.print-more summary').click();
  const title = page.getByLabel('Your own title');
  await title.pressSequentially('Class 3');
  before = await scrolled();
  await start();
  await page.keyboard.type('b');
  await expect(page.locator('.sheet')).toContainText('Class 3b');
  expect(await scrolled()).toBe(before);

  start = await prerendered(page, 'en/');
  await page.locator('.moves summary').press('Enter');
  await start();
  await expect(page.locator('.moves summary')).toBeFocused();
  await expect(page.getByLabel('Type a move')).toBeVisible();
});
