import { expect, test } from '../support/fixtures.js';
import { WHOLE_GAME, button, draw, nearlyWon, resume, unfold } from '../support/game.js';

async function win(page, lang = 'en') {
  await nearlyWon(page, `${lang}/?size=2x2`);
  await draw(page, 'C2-C3');
}

test('a game in which Medium stood in is shared as one against Medium', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await resume(page, 'en/?level=hard&size=2x2', WHOLE_GAME, { stand_in: true });
  await expect(page.locator('.result')).toContainText('counts as one against Medium');
  await button(page, 'copy').click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toBe(`${WON.en} ${baseURL}en/?size=2x2`);
});

const WON = {
  en: 'I beat the computer 3–1 at Dots and Boxes (Medium, 2×2). Have a go:',
  it: 'Ho battuto il computer 3–1 a Punti e linee (Medio, 2×2). Prova anche tu:',
  pl: 'Kropki i kwadraty: moja wygrana z komputerem 3:1 (Średni, 2×2). Spróbuj i ty:',
};

for (const [lang, text] of Object.entries(WON)) {
  test(`the result is copied in ${lang}, with its link`, async ({ page, context, baseURL }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await win(page, lang);
    await button(page, 'copy').click();
    await expect(page.locator('.result')).toContainText(/Copied|Copiato|Skopiowane/);
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(`${text} ${baseURL}${lang}/?size=2x2`);
  });
}

const FAULTS = {
  missing: () => delete Navigator.prototype.clipboard,
  refused: () => (Clipboard.prototype.writeText = () => Promise.reject(new Error('denied'))),
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`with the clipboard ${fault}, the text is shown, selected`, async ({ page, baseURL }) => {
    await win(page);
    await page.evaluate(`void (${cause})()`);
    await button(page, 'copy').click();
    const field = page.locator('.result textarea');
    await expect(field).toBeFocused();
    const selected = await field.evaluate((f) => f.value.slice(f.selectionStart, f.selectionEnd));
    expect(selected).toBe(`${WON.en} ${baseURL}en/?size=2x2`);
    await expect(page.locator('body')).not.toContainText('Copied');
  });
}

test('the share sheet is offered only where there is one', async ({ page }) => {
  const share = page.getByRole('button', { name: 'Share' });
  await page.addInitScript(() => delete Navigator.prototype.share);
  await win(page);
  await expect(button(page, 'copy')).toBeVisible();
  await unfold(page);
  await expect(share).toHaveCount(0);
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await page.reload();
  await unfold(page);
  await share.click();
  await expect.poll(() => page.evaluate(() => window.shared)).toContain(WON.en);
});
