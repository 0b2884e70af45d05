// Playing someone far away, by a link for each turn.
import { expect, started, test } from '../support/fixtures.js';
import { WHOLE_GAME, board, button, draw, expectTurn, settings } from '../support/game.js';
import { scan } from '../support/qr.js';
import { Referee } from '../support/referee.js';

const permissions = ['clipboard-read', 'clipboard-write'];
test.use({ permissions });

async function send(page) {
  await button(page, 'send').click();
  const link = await page.locator('dialog[open] input').inputValue();
  await expect(page.locator('dialog .copied')).toBeVisible();
  await page.keyboard.press('Escape');
  return link;
}

async function receive(page, link) {
  await page.goto(link, { waitUntil: 'commit' });
  await page.waitForURL(/\/(en|pl)\//);
  await started(page);
}

test('two browsers play a whole game by passing links alone', async ({ page, browser }) => {
  test.slow();
  const friend = await browser.newPage({ locale: 'pl-PL', permissions });
  await page.goto('en/?size=2x2');
  await settings(page);
  await page.getByLabel('Far away').check();
  await page.keyboard.press('Escape');
  const [referee, tabs] = [new Referee('2x2'), { 1: page, 2: friend }];
  for (const name of WHOLE_GAME.split(' ')) {
    const mover = referee.mover;
    await draw(tabs[mover], name);
    referee.draw(name);
    if (referee.mover === mover && referee.free.length) continue;
    await receive(tabs[3 - mover], await send(tabs[mover]));
    for (const tab of [page, friend]) expect(await board(tab)).toEqual(referee.board);
  }
  await expect(friend.locator('html')).toHaveAttribute('lang', 'pl');
  await expect(page.locator('.status')).toHaveText(/You win/);
  await friend.close();
});

test('your own link, or an old one, is pointed out and changes nothing', async ({
  page,
  browser,
}) => {
  const friend = await browser.newPage({ permissions });
  await page.goto('en/?mode=away');
  await draw(page, 'A1-B1');
  await button(page, 'send').click();
  const first = await scan(page.locator('.qr'));
  await receive(page, first);
  await expect(page.locator('.table .notice')).toContainText('the link that you sent');
  await draw(page, 'C3-D3');
  await expect(button(page, 'undo')).toBeDisabled();
  await expect(button(page, 'hint')).toHaveCount(0);
  await receive(friend, first);
  await expect(friend.locator('.board .last')).toHaveCount(1);
  await draw(friend, 'B2-C2');
  await receive(page, await send(friend));
  await receive(page, first);
  await expect(page.locator('.table .notice')).toContainText('old');
  await page.goto('en/?size=3x3');
  await page.locator('.saved-games').getByRole('button', { name: 'Your turn' }).click();
  await expectTurn(page, '1');
  expect((await board(page)).lines).toEqual({ 'A1-B1': '1', 'B2-C2': '2' });
  await friend.close();
});

test('a game by link leaves the unfinished game of another tab alone', async ({
  page,
  context,
}) => {
  await page.goto('en/?mode=two&size=3x3');
  await draw(page, 'A1-B1 B1-C1');
  const tab = await context.newPage();
  await receive(tab, new URL('?mode=away', page.url()).href);
  await draw(tab, 'C3-D3');
  await receive(tab, page.url());
  expect((await board(tab)).lines).toEqual({ 'A1-B1': '1', 'B1-C1': '2' });
});

test('your own address gives your game and seat on a second device, and back', async ({
  page,
  browser,
}) => {
  const [friend, laptop] = [
    await browser.newPage({ permissions }),
    await browser.newPage({ permissions }),
  ];
  await page.goto('en/?mode=away');
  await draw(page, 'A1-B1');
  const first = await send(page);
  expect(first).not.toContain('seat=');
  await receive(friend, first);
  await draw(friend, 'B2-C2');
  await receive(page, await send(friend));
  await receive(laptop, page.url());
  await expect(laptop.locator('.status')).toHaveText('Your turn');
  await draw(laptop, 'C3-D3');
  await receive(friend, await send(laptop));
  await draw(friend, 'D4-E4');
  await receive(page, await send(friend));
  await expect(page.locator('.offer')).toContainText('not drawn in this browser: C3–D3');
  await button(page, 'resume').click();
  expect(await board(page)).toEqual(await board(friend));
  await page.goto('en/learn/review/');
  await expect(page.locator('[data-turn]')).toHaveCount(0);
  await Promise.all([friend.close(), laptop.close()]);
});

test('a turn is sent only when the share sheet says so', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = () =>
      window.sheet
        ? Promise.reject(new DOMException('open', 'InvalidStateError'))
        : new Promise((share, cancel) => (window.sheet = { share, cancel }));
  });
  await page.goto('en/?mode=away');
  await draw(page, 'A1-B1');
  await button(page, 'send').click();
  const share = page.getByRole('button', { name: 'Share' });
  await share.click();
  await page.evaluate(() => {
    window.sheet.cancel(new DOMException('cancelled', 'AbortError'));
    window.sheet = null;
  });
  await expect(page.locator('.saved-games')).toContainText('not sent yet');
  await expect(page.locator('dialog textarea')).toHaveCount(0);
  await share.click();
  await page.evaluate(() => window.sheet.share());
  await expect(page.locator('.saved-games')).not.toContainText('not sent yet');
});

test('a screen reader hears "Copied" inside the dialog', async ({ page }) => {
  await page.goto('en/?mode=away');
  await draw(page, 'A1-B1');
  await button(page, 'send').click();
  await button(page, 'copy-link').click();
  await expect(page.locator('dialog [aria-live]')).toContainText('Copied.');
});
