import jsQR from 'jsqr';
import { expect, test } from './support/fixtures.js';
import { board, button, click, draw, hurry, line, nearlyWon, playOut } from './support/game.js';

test.use({ viewport: { width: 1024, height: 768 }, timezoneId: 'Europe/Rome' });

const tally = (page) => page.locator('.visitors dd');
const countdown = (page) => page.getByRole('timer');

/** The clock stands still but for `wait`. */
async function stand(page, address) {
  await page.clock.install({ time: new Date('2026-05-09T10:00:00+02:00') });
  await page.goto(address);
  await page.clock.pauseAt(new Date('2026-05-09T11:00:00+02:00'));
  return async (seconds) => {
    for (let left = seconds; left > 0; left -= 0.5) await page.clock.runFor(500);
  };
}

test('the switch turns it on and off, and no link leads away', async ({ page }) => {
  await page.goto('en/?size=4x4');
  await page.getByLabel('Open-day mode').click();
  await expect(page).toHaveURL(/\?size=4x4&kiosk=1$/);
  await expect(page.locator('.explanation').getByRole('img')).toHaveCount(3);
  const links = await page.locator('a').evaluateAll((links) => links.map((link) => link.href));
  for (const link of links) expect(link).toMatch(/\/(it|pl|en)\/\?size=4x4&kiosk=1(#main)?$/);
  await page.getByText('For the organiser').click();
  await page.getByLabel('Open-day mode').click();
  await expect(page).toHaveURL(/\?size=4x4$/);
  await expect(page.locator('footer')).toBeVisible();
});

test('it keeps the screen awake, and fills it on request', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await page.goto('en/?kiosk=1');
  await page.getByRole('button', { name: 'Full screen' }).click();
  await page.getByRole('link', { name: 'Polski' }).click();
  await expect(page.locator('html:fullscreen[lang=pl]')).toHaveCount(1);
  expect(await page.evaluate(() => window.locks)).toBe(1);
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
  await click(page.getByRole('heading', { name: 'Settings' }));
  await page.getByLabel('Name of player 1').fill('Ola');
  await page.getByLabel('Width').selectOption('2');
  await draw(page, 'A1-B1');
  await expect(page).toHaveURL(/\/en\/\?mode=two&size=3x3&kiosk=1$/);
  await wait(89);
  await expect(countdown(page)).toHaveCount(0);
  await wait(2);
  await expect(countdown(page)).toContainText('19 seconds');
  await wait(20);
  await expect(page).toHaveURL(/\/it\/\?mode=two&size=3x3&kiosk=1$/);
  await expect(page.locator('.side bdi')).toHaveText(['Giocatore 1', 'Giocatore 2']);
  await expect(page.locator('[data-turn] [data-box]')).toHaveCount(9);
  expect((await board(page)).lines).toEqual({});
  await page.clock.runFor(600_000);
  await expect(countdown(page)).toHaveCount(0);
});

for (const [input, give] of Object.entries({
  touch: (page) => click(line(page, 'A6-B6')),
  key: (page) => page.keyboard.press('Enter'),
})) {
  test(`a ${input} cancels the countdown, and does nothing else`, async ({ page }) => {
    const wait = await stand(page, 'en/?mode=two&kiosk=1&idle=10');
    await draw(page, 'A1-B1');
    await page.keyboard.press('ArrowRight');
    await wait(25);
    await expect(countdown(page)).toBeVisible();
    await give(page);
    await wait(9);
    await expect(countdown(page)).toHaveCount(0);
    expect((await board(page)).lines).toEqual({ 'A1-B1': '1' });
  });
}

test('the delay can be switched off', async ({ page }) => {
  await stand(page, 'en/?mode=two&kiosk=1');
  await click(page.getByText('For the organiser'));
  await click(page.getByLabel('Never'));
  await draw(page, 'A1-B1');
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
  await expect(page.locator('.record')).toHaveCount(0);
  await page.clock.setFixedTime(new Date('2026-05-10T00:10:00+02:00'));
  await page.goto('en/?kiosk=1');
  await expect(tally(page)).toHaveText(['0', '0', '0']);
});

test("one tap on a level begins the next visitor's game", async ({ page }) => {
  await hurry(page);
  await page.goto('en/?size=2x2&kiosk=1');
  await playOut(page);
  await expect(button(page, 'copy')).toHaveCount(0);
  await page.getByLabel('Easy').check();
  expect(await board(page)).toMatchObject({ score: [0, 0], turn: '1' });
  await expect(page).toHaveURL(/\?size=2x2&kiosk=1$/);
});

test('a visitor can go on to the double-cross, and the next one starts it afresh', async ({
  page,
}) => {
  await page.clock.install();
  await hurry(page);
  await page.goto('en/?size=2x2&kiosk=1');
  for (let visitor = 0; visitor < 2; visitor++) {
    await playOut(page);
    await page.getByRole('button', { name: 'trick' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Two chains of three');
    const links = await page.locator('a').evaluateAll((links) => links.map((link) => link.href));
    for (const link of links) expect(link).toMatch(/\?(id=two-chains(#main)?|size=2x2&kiosk=1)$/);
    await draw(page, 'A1-A2');
    await expect(page.locator('[data-line][data-owner="1"]')).toHaveCount(1);
    await page.clock.fastForward(91_000);
    await expect(page).toHaveURL(/\/en\/\?size=2x2&kiosk=1$/);
  }
});

test('the QR code holds the public address, without open-day mode', async ({ page }) => {
  await page.goto('pl/?level=easy&kiosk=1&idle=30');
  const picture = (await page.locator('.qr').screenshot()).toString('base64');
  const { data, width, height } = await page.evaluate(async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { data: [...canvas.getImageData(0, 0, width, height).data], width, height };
  }, picture);
  expect(jsQR(data, width, height).data).toBe('https://example.org/game/pl/?level=easy');
});

test('a build without a public address has no QR code', async ({ page }) => {
  await page.goto('en/');
  await page.locator('meta[name=site-url]').evaluate((meta) => meta.remove());
  await page.getByLabel('Open-day mode').click();
  await expect(page.locator('.visitors')).toBeVisible();
  await expect(page.locator('.take-home')).toHaveCount(0);
});
