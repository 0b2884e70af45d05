// Other programs change our links, our text and our colours, and keyboards differ.
import { expect, test } from '../support/fixtures.js';
import { WHOLE_GAME, board, button, draw, line, settings } from '../support/game.js';
import { ENDGAME, heading, message } from '../support/learn.js';
import { imitateTranslator } from '../support/look.js';

test('every kind of link survives mail and chat programs', async ({ page }) => {
  const changes = [
    encodeURIComponent,
    (query) => query.replaceAll('&', '&#38;'),
    (query) => query.replaceAll('&', '&amp;'),
    (query) => query.replaceAll('&', '%26'),
    (query) => `${query.replaceAll('=', '=\u200b').replace('extra=\u200b0', 'extra=no')}\u2060).`,
  ];
  for (const address of [
    'en/?level=hard&size=3x3&extra=0',
    'en/print/?title=100%25&extra=0&v=1&seed=7',
    `en/${ENDGAME.replace('extra=1', 'extra=0')}`,
  ]) {
    const [path, query] = address.split('?');
    for (const change of changes) {
      await page.goto(`${path}?${change(query)}`);
      await expect(page).toHaveURL(address);
      await expect(page.locator('.notice:visible')).toHaveCount(0);
    }
  }
  for (const change of changes) {
    await page.goto(`en/learn/puzzle/?${change('utm_source=mail&id=7')}`);
    await expect(heading(page)).toContainText('Puzzle 7 ');
  }
});

test('every kind of link names what it could not read', async ({ page }) => {
  for (const [address, part] of [
    ['?size=9x9', 'size=9x9'],
    ['print/?grids=3', 'grids=3'],
    ['learn/lesson/?id=none', 'id=none'],
    ['learn/puzzle/?id=seven', 'id=seven'],
    [ENDGAME.replace('extra=1', 'extra=maybe'), 'extra=maybe'],
  ]) {
    await page.goto(`en/${address}`);
    await expect(page.locator('main')).toContainText(part);
  }
});

test('under a translator the score, the turn and the messages go on changing', async ({ page }) => {
  await page.goto('en/?mode=two&size=2x2');
  await page.evaluate(imitateTranslator);
  await draw(page, 'A1-B1');
  await expect(page.locator('.status')).toHaveText('Player 2 to move');
  await draw(page, WHOLE_GAME.replace('A1-B1 ', ''));
  await expect(page.locator('.side b')).toHaveText(['3', '1']);
  await expect(page.locator('.status font font')).toHaveText('Player 1 wins');
  await button(page, 'review').click();
  await expect(button(page, 'stop')).toHaveCount(0);
  const before = await message(page).textContent();
  await button(page, 'earlier').click();
  await expect(message(page)).not.toHaveText(before);
});

test('a browser that darkens pages leaves the board and the sheets as they are', async ({
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    for (const [address, picture] of [
      ['en/?border=1', '.board'],
      ['en/print/', '.print-paper .sheet'],
    ]) {
      await page.goto(address);
      const pictures = [];
      for (const enabled of [true, false]) {
        await session.send('Emulation.setAutoDarkModeOverride', { enabled });
        await page.emulateMedia({ colorScheme });
        // The edges, where the page shows through, are left out.
        const { x, y, width, height } = await page.locator(picture).boundingBox();
        const clip = { x: x + 20, y: y + 20, width: width - 40, height: height - 40 };
        pictures.push(await page.screenshot({ clip }));
      }
      expect(pictures[0].equals(pictures[1]), `${address} in ${colorScheme}`).toBe(true);
    }
  }
});

test('the letter keys work on a Cyrillic keyboard', async ({ page }) => {
  await page.goto('en/?mode=two');
  await draw(page, 'A1-B1');
  await line(page, 'A1-B1').dispatchEvent('keydown', { key: 'г', code: 'KeyU' });
  expect((await board(page)).lines).toEqual({});
});

test('a name can neither turn the status round nor pile up accents', async ({ page }) => {
  await page.goto('en/?mode=two');
  await settings(page);
  for (const [name, status] of [
    ['\u202eOla', 'Ola to move'],
    [`Zox${'\u0301'.repeat(20_000)}`, 'Zox to move'],
    ['נועה', '\u2068נועה\u2069 to move'],
  ]) {
    await page.getByLabel('Name of player 1').fill(name);
    await expect(page.locator('.status')).toHaveText(status);
  }
});
