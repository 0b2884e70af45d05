import { expectNoFindings } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';
import { board, button, click, hurry, line, live, playOut } from '../support/game.js';
import { enter, heading, play } from '../support/learn.js';
import { misfits } from '../support/look.js';

test.use({ viewport: { width: 1024, height: 768 }, contextOptions: { reducedMotion: 'reduce' } });

const comment = (page) => page.locator('.comment');

/** Takes every box on offer, which the board's key B finds, until the game is over. */
async function takeTheRest(page) {
  for (;;) {
    const table = page.locator('[data-turn="1"], [data-turn="over"]');
    if ((await table.getAttribute('data-turn')) === 'over') return;
    await page.locator('[data-line][tabindex="0"]').press('b');
    const name = await page.locator('[data-line]:focus').getAttribute('data-line');
    await page.keyboard.press('Enter');
    await expect(line(page, name)).toHaveAttribute('data-owner', '1');
  }
}

test('at a stand a visitor tries, loses, sees why, and wins', async ({ page }) => {
  await hurry(page);
  await page.goto('it/?kiosk=1&start=choice');
  const expectFit = async () => {
    expect(await misfits(page, '#app, .button:visible')).toEqual([]);
    await expectNoFindings(page);
  };
  await expectFit();
  await button(page, 'challenge').click();
  await expect(comment(page)).toContainText('Finisci la partita');
  await expect(page.locator('main')).not.toContainText(/trucco|regal|lascia/i);
  await expect(button(page, 'hint')).toHaveCount(0);
  await play(page, 'B1-B2 C1-C2 D1-D2');
  await expect(page.locator('main .button')).toHaveCount(0);
  expect((await playOut(page)).score).toEqual([3, 6]);
  await expectFit();

  await button(page, 'show-trick').click();
  await expect(page.locator('.way li:last-child .tally')).toHaveText(['T: 3C: 6', 'T: 7C: 2']);
  await expect(live(page)).toContainText('Il computer deve aprire una catena lunga.');
  await expectFit();

  await button(page, 'try').click();
  await play(page, 'B1-B2 D1-D2');
  await expect(comment(page)).toContainText('Ecco il trucco!');
  await takeTheRest(page);
  await expect(comment(page)).toContainText('Hai vinto 7–2.');
  await button(page, 'challenge').click();
  await expect(heading(page)).toHaveText('Sfida 2 di 3');
  await button(page, 'next-visitor').click();
  await expect(page.locator('.door')).toHaveCount(3);
  await expect(page).toHaveURL('it/?kiosk=1&start=choice');
});

test('the next visitor gets another board, and a game is one tap away', async ({ page }) => {
  await page.goto('pl/?size=2x2&kiosk=1&start=challenge');
  await expect(heading(page)).toHaveText('Wyzwanie 1 z 3');
  const { lines } = await board(page);
  await button(page, 'next-visitor').click();
  await expect
    .poll(async () => (await board(page).catch(() => ({ lines }))).lines)
    .not.toEqual(lines);
  await button(page, 'to-game').click();
  await expect(page.locator('[data-turn] [data-box]')).toHaveCount(4);
  await expect(page).toHaveURL('pl/?size=2x2&kiosk=1&start=challenge');
});

test('the three doors fit a tablet that stands upright', async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await page.goto('pl/?kiosk=1&start=choice');
  expect(await misfits(page, '#app, .door, .button:visible')).toEqual([]);
  for (const door of await page.locator('.door').all()) {
    expect((await door.boundingBox()).width).toBeGreaterThan(600);
  }
});

test('the loop is won by keyboard, and a change of language keeps the board', async ({ page }) => {
  await hurry(page);
  await page.goto('en/learn/challenge/?round=2');
  await play(page, 'C1-C2', enter);
  await expect(live(page)).toContainText('Your turn');
  const before = await board(page);
  await page.getByRole('link', { name: 'Polski' }).click();
  await expect(heading(page)).toHaveText('Wyzwanie 2 z 3');
  expect(await board(page)).toEqual(before);
  await takeTheRest(page);
  await expect(live(page)).toContainText('Wygrywasz 5:4.');
  await enter(button(page, 'challenge'));
  await expect(heading(page)).toHaveText('Wyzwanie 3 z 3');
});

test('both ways draw themselves, unless motion is reduced', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.goto('en/learn/challenge/?view=answer&round=3');
  await expect(page.locator('.way li').last()).toHaveClass('waiting');
  await page.clock.runFor(20_000);
  await expect(page.locator('.way .waiting')).toHaveCount(0);
  await expect(page.locator('.way.better h2')).toHaveText('Giving 1 box away');
});

test('a link that leads to no trick says so', async ({ page }) => {
  await page.goto('en/learn/challenge/?at=1&size=2x2&moves=A1-B1');
  await expect(page.locator('.failure')).toContainText('does not lead to a trick');
  await click(page.getByRole('link', { name: 'Take the challenge' }));
  await expect(heading(page)).toHaveText('Challenge 1 of 3');
});
