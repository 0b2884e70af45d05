// A seeded walk through the site, by its own links and buttons and by Back and Forward. Wherever it
// stands, the page must look as a fresh load of the same address and storage does.
import { expect, started, test } from '../support/fixtures.js';
import { button, click, hurry, line } from '../support/game.js';
import { imitateTranslator, look } from '../support/look.js';
import { picker } from '../support/referee.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Waits until no part, file or search is on its way. */
async function settled(page) {
  await expect(page.locator('main h1')).toHaveCount(1);
  await expect(page.locator('[aria-busy], [data-action=stop]')).toHaveCount(0);
}

async function expectFreshLook(page, trail) {
  await settled(page);
  await page.mouse.move(0, 0);
  const fresh = await page.context().newPage();
  const stored = await page.evaluate(() => ({ ...sessionStorage }));
  await fresh.addInitScript((stored) => Object.assign(sessionStorage, stored), stored);
  await fresh.setViewportSize(page.viewportSize());
  await fresh.goto(page.url());
  await started(fresh);
  if (await page.locator('font').count()) await fresh.evaluate(imitateTranslator);
  await expect(async () => {
    // What sticks to the window has a place that depends on the scrolling.
    for (const tab of [page, fresh]) await tab.evaluate(() => scrollTo(0, 0));
    expect(await page.evaluate(look), trail.join(' → ')).toEqual(await fresh.evaluate(look));
    expect(await page.title()).toBe(await fresh.title());
  }).toPass({ timeout: 15_000, intervals: [50, 200] });
  await fresh.close();
}

/** Tries each answer of the counting lesson in turn, or takes what is offered. */
async function countChains(page) {
  const [offer, answers] = [button(page, 'offer'), button(page, 'answer')];
  if (await offer.isVisible()) return offer.press('Enter');
  const question = await answers.allTextContents();
  for (const answer of await answers.all()) {
    await answer.press('Enter');
    if (String(await answers.allTextContents()) !== String(question)) return;
  }
}

/** Plays a lesson or puzzle by its hints, and takes what is offered until that is another page. */
async function solveAndGoOn(page) {
  const address = page.url();
  const [offer, hint] = [button(page, 'offer'), page.locator('[data-line][aria-label*=hint]')];
  const isSolved = page.locator('.message.good');
  while (page.url() === address) {
    await isSolved.or(page.locator('[data-turn="1"]')).first().waitFor();
    if (await page.locator('.study.counting').count()) {
      await countChains(page);
    } else if (await isSolved.isVisible()) {
      await offer.press('Enter');
      await isSolved.waitFor({ state: 'detached' });
    } else {
      await button(page, 'hint').press('Enter');
      const name = await hint.getAttribute('data-line');
      await line(page, name).press('Enter');
      await expect(line(page, name)).toHaveAttribute('data-owner', '1');
    }
  }
}

/** Draws a few lines between two people, or the rest of the game. */
async function play(page, pick, count) {
  const free = page.locator('[data-line]:not([data-owner])');
  for (let left = count; left > 0 && (await free.count()); left--) {
    await pick(await free.all()).press('Enter');
  }
}

/** Each thing that a person could do here, with a name for the trail. */
async function choices(page, pick, history) {
  const path = new URL(page.url()).pathname;
  // No link leaves a stand, and a fresh game with dice has fresh numbers. A download is
  // reported only once.
  const links = await page
    .locator(
      '#app a:visible:not(.skip, [hreflang], [rel], [href*=kiosk], [href*=download], [href*="en/?"][href*=dice])',
    )
    .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  const follow = (href) => [href, () => page.locator(`a[href="${href}"]:visible`).first().click()];
  const found = [follow(pick(links)), follow(pick(links.slice(0, 3)))];
  const unvisited = links.filter((href) => !history.visited.has(kind(href)));
  if (unvisited.length) found.push(...Array(4).fill(follow(pick(unvisited))));
  if (await page.evaluate(() => navigation.currentEntry.index > 0)) {
    found.push(['Back', () => page.goBack()]);
  }
  if (await page.evaluate(() => navigation.canGoForward)) {
    found.push(['Forward', () => page.goForward()]);
  }
  if (/lesson|puzzle/.test(path)) found.push(...Array(4).fill(['solve', () => solveAndGoOn(page)]));
  if (/position|en\/$/.test(path)) found.push(['draw', () => play(page, pick, 3)]);
  if (await button(page, 'review').isVisible()) {
    found.push(...Array(4).fill(['review', () => click(button(page, 'review'))]));
  } else if (path.endsWith('/en/')) {
    found.push(['finish', () => play(page, pick, 12)]);
  }
  return found;
}

/** The page of an address. All lessons are one kind, as are all puzzles. */
const kind = (href) => href.match(/\/en\/((?:learn\/)?[a-z-]*)/)[1];

for (const [seed, viewport, isTranslated] of [
  [1, { width: 360, height: 640 }, false],
  [2, { width: 1366, height: 768 }, true],
]) {
  const way = isTranslated ? 'under a translator' : 'untranslated';
  test(`a walk at ${viewport.width}px, ${way}, always looks like a fresh load`, async ({
    page,
  }) => {
    test.slow();
    const [pick, history, trail] = [picker(seed * 7919), { visited: new Set() }, []];
    await hurry(page);
    // The file is offered only once, so a fresh load would lack that offer.
    await page.addInitScript(() => localStorage.setItem('pipopipette.file-offered', '1'));
    await page.setViewportSize(viewport);
    await page.goto('en/?mode=two&size=2x2');
    if (isTranslated) await page.evaluate(imitateTranslator);
    let loads = 0;
    page.on('load', () => loads++);
    const pages = ['', 'learn/', 'print', 'strategy'].concat(
      ['lesson', 'puzzle', 'position', 'review'].map((name) => `learn/${name}`),
    );
    while (trail.length < 30 || !pages.every((name) => history.visited.has(name))) {
      const [name, act] = pick(await choices(page, pick, history));
      trail.push(name);
      await act();
      await expectFreshLook(page, trail);
      history.visited.add(kind(page.url()));
    }
    expect(loads).toBe(0);
  });
}

test('each lesson and puzzle that follows another looks like a fresh load', async ({ page }) => {
  test.slow();
  await hurry(page);
  await page.goto('en/learn/');
  await page.getByRole('link', { name: 'Start the first lesson' }).click();
  while (!page.url().endsWith('puzzle/?id=3')) {
    await solveAndGoOn(page);
    await expectFreshLook(page, [page.url()]);
  }
  await page.goBack();
  await expectFreshLook(page, ['Back']);
});
