// axe on each Learn page in each of its states, and reflow.
import { expectNoFindings } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';
import { button, hurry, line } from '../support/game.js';
import { ENDGAME, followHints, greedyGame, message, play } from '../support/learn.js';

/** Calls `check` on each page, once it has come to rest. */
async function tour(page, lang, check) {
  await hurry(page);
  await page.goto(`${lang}/learn/lesson/?id=single-box`);
  await check('a lesson');
  await play(page, 'B1-C1');
  await button(page, 'offer').waitFor();
  await check('a mistake');
  await button(page, 'offer').click();
  await play(page, 'A1-A2');
  await followHints(page);
  await page.locator('.good').waitFor();
  await check('a finished lesson');
  await page.locator('.heading a').click();
  await page.locator('.grade summary').first().click();
  await page.locator('.numbers').first().waitFor();
  await check('the hub');
  await page.goto(`${lang}/learn/puzzle/?id=115`);
  await button(page, 'hint').click();
  await message(page).waitFor();
  await check('a puzzle with a hint');
  await page.goto(`${lang}/${ENDGAME}`);
  await button(page, 'values').click();
  await expect(message(page)).toContainText('A1–B1');
  await check('a position with values');
  await greedyGame(page, `${lang}/?size=3x2`);
  await button(page, 'review').click();
  await page.locator('.key-moments .good').waitFor();
  await check('a review');
  await line(page, 'D1-D2').click();
  await button(page, 'leave').waitFor();
  await check('a line that is tried');
  await page.goto(`${lang}/learn/lesson/counting/`);
  await button(page, 'answer').last().click();
  await check('a wrong count');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const lang of ['en', 'it', 'pl']) {
  test(`axe finds nothing in ${lang}`, async ({ page }) => {
    test.slow();
    if (lang === 'pl') await page.setViewportSize({ width: 360, height: 640 });
    await tour(page, lang, (state) => expectNoFindings(page, state));
  });
}

test('nothing scrolls sideways at 320 px with text at 200%', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await tour(page, 'pl', async (state) => {
    const width = await page.evaluate(() => {
      document.documentElement.style.fontSize = '200%';
      return document.documentElement.scrollWidth;
    });
    expect(width, state).toBeLessThanOrEqual(320);
  });
});
