import { expectNoFindings } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';
import {
  PHONE,
  board,
  button,
  draw,
  expectTurn,
  hurry,
  line,
  listen,
  resume,
  tap,
} from '../support/game.js';
import { OPENED_CHAIN, greedyGame, play } from '../support/learn.js';

test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

test('the computer says that it declines, and the ending shows both ways', async ({ page }) => {
  await hurry(page);
  await resume(page, 'en/?level=hard&size=3x2&first=2', OPENED_CHAIN.replace(' A1-A2', ''), {
    starter: 2,
  });
  const heard = await listen(page);
  await play(page, 'A1-A2', tap);
  await expectTurn(page, '1');
  const words = 'I’m leaving these 2 boxes for you. But then you must open a long chain…';
  await expect(page.locator('.bubble')).toContainText(words);
  expect(await heard()).toContain(words);
  await expect(page.locator('.board .offered')).toHaveCount(2);
  await expect(page.locator('.board .chain')).toHaveCount(1);
  await expect(button(page, 'new')).toBeInViewport({ ratio: 1 });
  await expectNoFindings(page);
  await play(page, 'C1-C2 A2-A3', tap);
  await expect(page.locator('.result .primary')).toHaveAttribute('data-action', 'show-trick');
  expect(await page.evaluate(() => localStorage['pipopipette.tricks-seen'])).toBe('v=1&seen=1');

  await button(page, 'show-trick').tap();
  await expect(page.locator('.way li:last-child')).toContainText(['tie 3–3', 'computer wins 4–2']);
  await button(page, 'try').tap();
  await play(page, 'B1-B2 D1-D2', tap);
  await expect(page.locator('.comment')).toContainText('That’s the trick!');
  await button(page, 'why').tap();
  await expect(page.getByText('This is the game that was played.')).toBeVisible();
  await button(page, 'to-game').tap();
  await expect(page.locator('.result')).toBeVisible();
});

test('a person is told, unless that is switched off', async ({ page }) => {
  await resume(page, 'en/?mode=two&size=3x2', OPENED_CHAIN);
  await draw(page, 'B1-B2 D1-D2');
  await expect(page.locator('.trick-note')).toContainText('Whoever takes them must open');
  await page.getByText('Rules and help').click();
  await page.getByLabel('Point out the trick').uncheck();
  await expect(page.locator('.trick-note, .offered')).toHaveCount(0);
  await expect(page).toHaveURL(/trick=0/);
});

test('a newcomer is offered the challenge after a game', async ({ page }) => {
  await greedyGame(page);
  await expect(button(page, 'challenge')).toBeInViewport({ ratio: 1 });
  await button(page, 'challenge').tap();
  await expect(page).toHaveURL(/learn\/challenge\//);
  await greedyGame(page, 'en/?size=3x2&level=hard');
  await expect(button(page, 'rematch')).toBeVisible();
  await expect(button(page, 'challenge')).toHaveCount(0);
});

test('a game is played as strings and coins, and turned back', async ({ page }) => {
  await page.goto('en/?mode=two&size=2x2&coins=1');
  const [strings, coins] = [page.locator('.board .string'), page.locator('.board .coin')];
  await expect(line(page, 'B1-B2')).toHaveAccessibleName(/string from coin A1 to B1/);
  for (const name of ['A1-B1', 'A1-A2', 'A2-B2']) await tap(line(page, name));
  await line(page, 'B1-B2').press('Enter');
  await expect(strings).toHaveCount(8);
  await expect(coins).toHaveCount(3);
  expect((await board(page)).score).toEqual([0, 1]);
  // B1-C1 runs across, so its string runs down through the line's middle.
  const [string, cell] = [
    await strings.first().boundingBox(),
    await line(page, 'B1-C1').boundingBox(),
  ];
  expect(string.height).toBeGreaterThan(2 * string.width);
  expect(string.x + string.width / 2).toBeCloseTo(cell.x + cell.width / 2, -1);
  await page.getByText('Rules and help').click();
  await page.getByLabel('Strings and coins').uncheck();
  await expect(coins.first()).toHaveCSS('opacity', '0');
  await expect(page.locator('.board')).toBeInViewport({ ratio: 0.95 });
  await expect(line(page, 'B1-C1')).not.toHaveAccessibleName(/string/);
});

test('the review shows where two safe lines lead', async ({ page }) => {
  const moves = 'C1D1,A2B2,A4B4,C1C2,B2B3,C2C3,D2D3,B3B4,C3C4,D3D4,A1B1';
  await page.goto(`en/learn/review/?view=1&moment=11&size=3x3&moves=${moves}`);
  await expect(page.locator('.endings section')).toContainText([
    /Long chains: \d\. You .*open .*you lose/,
    /Long chains: \d\. The computer .*open.*you win/,
  ]);
  await expect(page.locator('.endings .chain-length', { hasText: '1.' })).toHaveCount(2);
  await expectNoFindings(page);
});
