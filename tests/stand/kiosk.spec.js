import { expect, test } from '../support/fixtures.js';
import {
  board,
  button,
  click,
  draw,
  hurry,
  line,
  middle,
  nearlyWon,
  playOut,
  resume,
  settings,
  storedRecord,
  WHOLE_GAME,
} from '../support/game.js';
import { look, misfits } from '../support/look.js';
import { scan } from '../support/qr.js';
import { picker } from '../support/referee.js';

test.use({ viewport: { width: 1024, height: 768 }, timezoneId: 'Europe/Rome' });

const tally = (page) => page.locator('.visitors dd');
const countdown = (page) => page.getByRole('timer');

/** A file that is on its way when the clock jumps would be given up as never answered. */
const downloaded = (page) =>
  page.evaluate('Promise.allSettled(assetRequests.values()).then(() => {})');

/** The clock stands still but for `wait`. */
async function stand(page, address) {
  await page.clock.install({ time: new Date('2026-05-09T10:00:00+02:00') });
  await page.goto(address);
  await downloaded(page);
  await page.clock.pauseAt(new Date('2026-05-09T11:00:00+02:00'));
  return async (seconds) => {
    await downloaded(page);
    for (let left = seconds; left > 0; left -= 0.5) await page.clock.runFor(500);
  };
}

async function unlock(page) {
  await click(button(page, 'organiser'));
  await page.getByLabel('type 1889').fill('1889');
}

test('no link leads away, and only the organiser ends it', async ({ page }) => {
  await page.goto('en/?size=4x4&kiosk=1');
  await expect(page.locator('.explanation').getByRole('img')).toHaveCount(3);
  const links = await page.locator('a').evaluateAll((links) => links.map((link) => link.href));
  for (const link of links) expect(link).toMatch(/\/(it|pl|en)\/\?size=4x4&kiosk=1(#main)?$/);
  await button(page, 'organiser').click();
  await expect(page.getByLabel('Open-day mode')).toHaveCount(0);
  await page.getByLabel('type 1889').fill('1889');
  await page.getByLabel('Open-day mode').click();
  await expect(page).toHaveURL(/\?size=4x4$/);
  await expect(page.locator('footer')).toBeVisible();
});

test('it keeps the screen awake, and fills it on request', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => {
      window.locks++;
      let isHeld = true;
      const release = () => isHeld && ((isHeld = false), window.locks--);
      return (window.lock = Object.assign(new EventTarget(), { release }));
    };
  });
  await page.goto('en/?kiosk=1');
  await page.getByRole('button', { name: 'Full screen' }).click();
  await page.getByRole('link', { name: 'Polski' }).click();
  await expect(page.locator('html:fullscreen[lang=pl]')).toHaveCount(1);
  expect(await page.evaluate(() => window.locks)).toBe(1);
  // The browser gives the lock up by itself when the battery is low.
  await page.evaluate(
    () => (window.lock.release(), window.lock.dispatchEvent(new Event('release'))),
  );
  await draw(page, 'A1-B1');
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
});

test('it works without a wake lock, as over plain HTTP', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await page.goto('en/?kiosk=1&mode=two');
  await draw(page, 'A1-B1');
  expect((await board(page)).turn).toBe('2');
});

test("after 90 seconds and a countdown, the organiser's set-up returns", async ({ page }) => {
  const wait = await stand(page, 'it/?mode=two&size=3x3&kiosk=1');
  await click(page.getByRole('link', { name: 'English' }));
  await settings(page);
  await page.getByLabel('Name of player 1').fill('Ola');
  await click(page.getByLabel('4×4'));
  await page.keyboard.press('Escape');
  await draw(page, 'A1-B1');
  await expect(page).toHaveURL(/\/it\/\?mode=two&size=3x3&kiosk=1$/);
  await wait(89);
  await expect(countdown(page)).toHaveCount(0);
  await wait(2);
  await expect(countdown(page)).toContainText('19 seconds');
  await wait(20);
  await expect(page).toHaveURL(/\/it\/\?mode=two&size=3x3&kiosk=1$/);
  await expect(page.locator('.side bdi')).toHaveText(['Blu', 'Arancione']);
  await expect(page.locator('[data-turn] [data-box]')).toHaveCount(9);
  expect((await board(page)).lines).toEqual({});
  await page.clock.runFor(600_000);
  await expect(countdown(page)).toHaveCount(0);
});

for (const [input, give] of Object.entries({
  touch: (page) => click(line(page, 'A6-B6')),
  'slow touch': async (page, wait) => {
    const { x, y } = await middle(line(page, 'A6-B6'));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await wait(2);
    await page.mouse.up();
  },
  key: (page) => page.keyboard.press('Enter'),
})) {
  test(`a ${input} cancels the countdown, and does nothing else`, async ({ page }) => {
    const wait = await stand(page, 'en/?mode=two&kiosk=1&idle=10');
    await draw(page, 'A1-B1');
    await page.keyboard.press('ArrowRight');
    await wait(25);
    await expect(countdown(page)).toBeVisible();
    await give(page, wait);
    await wait(9);
    await expect(countdown(page)).toHaveCount(0);
    expect((await board(page)).lines).toEqual({ 'A1-B1': '1' });
  });
}

test('an open dialog makes way for the countdown', async ({ page }) => {
  const wait = await stand(page, 'en/?mode=two&kiosk=1&idle=10');
  await settings(page);
  await wait(12);
  await expect(countdown(page)).toBeVisible();
  await expect(page.locator('dialog[open]')).toHaveCount(0);
});

test('the delay can be switched off', async ({ page }) => {
  await stand(page, 'en/?mode=two&kiosk=1');
  await unlock(page);
  await click(page.getByLabel('Never'));
  await page.keyboard.press('Escape');
  await draw(page, 'A1-B1');
  await downloaded(page);
  await page.clock.runFor(3_600_000);
  await expect(page).toHaveURL(/&idle=0$/);
  await expect(countdown(page)).toHaveCount(0);
  expect((await board(page)).lines).toEqual({ 'A1-B1': '1' });
});

test("the visitors' results last for the day, apart from the record", async ({ page }) => {
  await page.clock.setFixedTime(new Date('2026-05-09T23:50:00+02:00'));
  await nearlyWon(page, 'en/?size=2x2&kiosk=1');
  await draw(page, 'C2-C3');
  await page.reload();
  await expect(tally(page)).toHaveText(['1', '0', '0']);
  await page.goto('en/');
  expect(await storedRecord(page)).toEqual({});
  await page.clock.setFixedTime(new Date('2026-05-10T00:10:00+02:00'));
  await page.goto('en/?kiosk=1');
  await expect(tally(page)).toHaveText(['0', '0', '0']);
});

test("one tap on a level begins the next visitor's game", async ({ page }) => {
  await hurry(page);
  await page.goto('en/?size=2x2&kiosk=1');
  await playOut(page);
  await expect(button(page, 'copy')).toHaveCount(0);
  await page.getByRole('button', { name: 'Medium', exact: true }).click();
  expect(await board(page)).toMatchObject({ score: [0, 0], turn: '1' });
  await expect(page).toHaveURL(/\?size=2x2&kiosk=1$/);
});

test('a visitor can go on to the challenge, and the next one starts it afresh', async ({
  page,
}) => {
  await page.clock.install();
  await hurry(page);
  await page.goto('en/?size=2x2&kiosk=1');
  for (let visitor = 0; visitor < 2; visitor++) {
    await playOut(page);
    await button(page, 'challenge').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Challenge 1 of 3');
    const links = await page.locator('a').evaluateAll((links) => links.map((link) => link.href));
    for (const link of links) expect(link).toContain('/en/learn/challenge/');
    await expect(page.locator('[data-line][data-owner="1"]')).toHaveCount(0);
    await click(page.locator('[data-line]:not([data-owner])').first());
    await page.clock.fastForward(91_000);
    await expect(page).toHaveURL(/\/en\/\?size=2x2&kiosk=1$/);
  }
});

test('during play, no button but New game and New player ends the game', async ({ page }) => {
  await page.goto('en/?mode=two&kiosk=1');
  await expect(page.locator('.stand-opponents')).toBeVisible();
  await draw(page, 'A1-B1');
  await expect(page.locator('.stand-opponents')).toBeHidden();
  await button(page, 'new').click();
  await expect(page.locator('.stand-opponents')).toBeVisible();
});

test('the QR code holds the public address, without open-day mode', async ({ page }) => {
  await page.goto('pl/?level=easy&kiosk=1&idle=30');
  expect(await scan(page.locator('.qr'))).toBe('https://example.org/game/pl/?level=easy');
});

test('a build without a public address has no QR code', async ({ page }) => {
  await page.goto('en/?kiosk=1');
  await page.locator('meta[name=site-url]').evaluate((meta) => meta.remove());
  await page.getByRole('link', { name: 'Polski' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
  await expect(page.locator('.visitors')).toBeVisible();
  await expect(page.locator('.take-home')).toHaveCount(0);
});

test('the tally starts afresh at midnight, with nobody there', async ({ page }) => {
  await page.clock.install({ time: new Date('2026-05-09T23:00:00+02:00') });
  await nearlyWon(page, 'en/?size=2x2&kiosk=1');
  await draw(page, 'C2-C3');
  await expect(tally(page)).toHaveText(['1', '0', '0']);
  await page.clock.fastForward('01:01:00');
  await expect(tally(page)).toHaveText(['0', '0', '0']);
});

for (const seed of [1, 2]) {
  test(`after any poking, a reset shows the organiser's screen (${seed})`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('it/?mode=two&size=2x2&border=1&kiosk=1');
    const [address, pick, trail] = [page.url(), picker(seed * 7919), []];
    const view = async () => {
      const seen = await page.evaluate(look);
      // The day's tally is the one thing that visitors leave behind.
      return [page.url(), seen.filter((it) => !/^\d+ at/.test(it)), await board(page)];
    };
    const original = await view();
    const poke = async () => {
      const scope = (await page.locator('dialog[open]').count()) ? 'dialog[open]' : '#app';
      const all = page.locator(`${scope} :is(a:not(.skip), button, summary, label):visible`);
      const target = pick(await all.filter({ hasNotText: /scherm|ekran|screen/i }).all());
      await target.evaluate((it) => it.click());
    };
    const finish = () =>
      page
        .locator('[data-line]:not([data-owner])')
        .evaluateAll((all) => all.forEach((it) => it.click()));
    const reload = () => page.reload();
    const back = () => page.evaluate(() => navigation.canGoBack && history.back());
    for (let round = 0; round < 6; round++) {
      for (let count = 0; count < 8; count++) {
        const act = pick([poke, poke, poke, poke, poke, finish, finish, reload, back]);
        await expect(page.locator('main h1')).toHaveCount(1);
        trail.push(act.name);
        await act();
      }
      await button(page, 'next-visitor').evaluate((it) => it.click());
      await expect.poll(view, trail.join(' ')).toEqual(original);
      expect(page.url()).toBe(address);
    }
    expect(await page.evaluate(() => Object.keys(localStorage))).not.toContainEqual(
      expect.stringMatching(/record|learn|game/),
    );
  });
}

test('the organiser can keep what is on the screen for every visitor', async ({ page }) => {
  await page.goto('en/?kiosk=1');
  await page.getByRole('button', { name: '3 players' }).click();
  await unlock(page);
  await page.getByRole('button', { name: 'Keep these settings' }).click();
  await page.getByRole('button', { name: 'Hard', exact: true }).click();
  await button(page, 'next-visitor').click();
  await expect(page.locator('.side')).toHaveCount(3);
  await expect(page).toHaveURL(/players=3.*kiosk=1$/);
});

test('on 3×3 the visitor is told, and may change sides', async ({ page }) => {
  await page.goto('en/?size=3x3&kiosk=1');
  await expect(page.getByText('whoever starts loses')).toBeVisible();
  await page.getByRole('button', { name: 'Let the computer start' }).click();
  expect((await board(page)).turn).toBe('2');
});

for (const [reducedMotion, captions] of [
  ['no-preference', ['Boxes to take!', 'Now you must draw again']],
  ['reduce', ['Can you win from here?', 'Can you win from here?']],
]) {
  test(`an idle stand invites a touch, with motion set to ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const wait = await stand(page, 'en/?kiosk=1');
    await draw(page, 'A1-B1');
    await click(button(page, 'next-visitor'));
    await wait(19);
    await expect(page.locator('.invitation')).toHaveCount(0);
    for (const caption of captions) {
      await wait(3.5);
      await expect(page.locator('.invitation .caption')).toContainText(caption);
    }
    await page.keyboard.press('Tab');
    await expect(page.locator('.invitation')).toHaveCount(0);
    expect((await board(page)).lines).toEqual({});
  });
}

test('the touch that ends a full-screen show presses nothing under it', async ({ page }) => {
  const wait = await stand(page, 'en/?kiosk=1&start=choice&organiser=<i>Liceo</i>');
  await expect(page.locator('.header .host')).toHaveText('<i>Liceo</i>');
  await wait(21);
  await expect(page.locator('.full-show .host')).toHaveText('<i>Liceo</i>');
  await click(button(page, 'to-game'));
  await wait(1);
  await expect(page.locator('.full-show')).toHaveCount(0);
  await expect(page.locator('.door')).toHaveCount(3);
  await click(button(page, 'to-game'));
  await expect(page.locator('[data-turn]')).toBeVisible();
});

test('the rule pictures stay in sight when the list of moves is opened', async ({ page }) => {
  await page.goto('it/?kiosk=1');
  await page.locator('.moves summary').click();
  await page.locator('.typed').waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator('.explanation')).toBeInViewport({ ratio: 1 });
});

test('a long press opens no menu and selects nothing', async ({ page }) => {
  await page.goto('en/?kiosk=1');
  await page.locator('.status').dblclick();
  expect(await page.evaluate(() => String(getSelection()))).toBe('');
  const isAllowed = (link) =>
    link.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }));
  expect(await page.getByRole('link', { name: 'Polski' }).evaluate(isAllowed)).toBe(false);
});

for (const [width, height] of [
  [768, 1024],
  [1024, 768],
  [820, 1180],
  [1920, 1080],
]) {
  test(`everything fits at ${width}×${height}, before and after a game`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const lang of ['it', 'pl']) {
      for (const [query, moves] of [
        ['size=3x3', null],
        ['size=4x4&dice=sum', null],
        ['size=2x2', WHOLE_GAME],
        ['mode=two&players=4&size=2x2', WHOLE_GAME],
      ]) {
        const address = `${lang}/?${query}&kiosk=1`;
        await (moves ? resume(page, address, moves) : page.goto(address));
        expect(await misfits(page, '#app, .card, .button:visible'), address).toEqual([]);
      }
    }
  });
}
