import { expectNoFindings } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';
import { PHONE, button, draw, nearlyWon, resume, settings, unfold } from '../support/game.js';
import { pagesIn } from '../support/site.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const lang of ['en', 'it', 'pl']) {
  test(`axe finds nothing on any page in ${lang}`, async ({ page, allowError }) => {
    test.slow();
    allowError(/404/);
    const pages = pagesIn(lang);
    expect(pages.length).toBeGreaterThan(8);
    for (const path of [...pages, `${lang}/?kiosk=1`, `${lang}/nowhere/`]) {
      await page.goto(path);
      await expectNoFindings(page);
    }
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test(`axe finds nothing during and after a game in ${lang}`, async ({ page }) => {
      await resume(
        page,
        `${lang}/?mode=two&players=4&computers=4&size=8x8&marks=1`,
        'A1-B1 A1-A2 A2-B2 B1-B2 C1-C2',
      );
      await unfold(page);
      await expectNoFindings(page);
      await settings(page);
      await expectNoFindings(page);
      await page.goto(`${lang}/?dice=product&level=x`);
      await button(page, 'roll').click();
      await expectNoFindings(page);
      await nearlyWon(page, `${lang}/?size=2x2`);
      await draw(page, 'C2-C3');
      await expectNoFindings(page);
      await unfold(page);
      await page.locator('#record .stack > button').last().click();
      await page.getByRole('alertdialog').waitFor();
      await expectNoFindings(page);
    });
  });
}
