import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expectNoFindings } from '../support/axe.js';
import { embedded, mosquitto } from '../support/brokers.js';
import { expect, started } from '../support/fixtures.js';
import {
  PHONE,
  WHOLE_GAME,
  board,
  button,
  click,
  expectTurn,
  line,
  listen,
  live,
} from '../support/game.js';
import { CLASSROOM, invitation, note, playLive, seat, status, test } from '../support/live.js';
import { scan } from '../support/qr.js';
import { Referee } from '../support/referee.js';

// One worker makes the site with a relay once, for all of these.
test.describe.configure({ mode: 'default' });

const LINES = WHOLE_GAME.split(' ');

/** Opens a table, and seats a guest. */
async function tableForTwo(visit, query, guestOptions) {
  const host = await visit(`en/?mode=live&${query}`);
  const link = await invitation(host);
  const guest = await visit(link, guestOptions);
  for (const page of [host, guest])
    await expect(page.locator('[data-presence=here]')).toHaveCount(2);
  return { host, guest, link };
}

test('a stranger scans the code, plays a whole game in Polish, and gets a rematch', async ({
  relay,
  visit,
  site,
}) => {
  await relay.start(mosquitto);
  const [requests, frames] = [[], []];
  const before = (page) => {
    page.on('request', (request) => requests.push(request.url().split('#')[0]));
    page.on('websocket', (socket) => {
      requests.push(socket.url());
      socket.on('framesent', ({ payload }) => frames.push(payload));
    });
  };
  const host = await visit('en/?size=2x2', { before });
  await host.getByRole('button', { name: 'Far away' }).click();
  await expect(button(host, 'live')).toBeVisible();
  expect(requests.filter((url) => /^ws|split_live/.test(url))).toEqual([]);
  expect(readFileSync(join(site.folder, 'service-worker.js'), 'utf8')).not.toContain('split_live');

  await button(host, 'live').click();
  await expect(host).toHaveURL(/\/en\/\?mode=live&size=2x2&first=alternate#1-[0-9a-f]{36}$/);
  await expect(status(host)).toHaveText('Waiting for one more player');
  await expectNoFindings(host, 'the invitation');
  const link = await scan(host.locator('.qr'));
  const guest = await visit(link, { ...PHONE, locale: 'pl-PL' });
  await expect(note(guest)).toHaveText('Witaj przy stole! Plansza: 2×2. Druga osoba zaczyna.');
  await expect(live(host)).toHaveText('Your friend is here. Your turn.');
  await expect(button(guest, 'undo')).toBeInViewport({ ratio: 1 });

  const [referee, heard] = [new Referee('2x2'), await listen(host)];
  const place = await guest.locator('.board').boundingBox();
  await playLive([host, guest], referee, LINES.slice(0, 2));
  expect(await heard()).toEqual([
    'You draw A1–B1. Your friend to move.',
    'Your friend draws A1–A2. Your turn.',
  ]);
  await expect(host.locator('[data-action=hint], [data-action=review]')).toHaveCount(0);
  await playLive([host, guest], referee, LINES.slice(2));
  await expect(host.getByRole('heading', { name: 'You win' })).toBeVisible();
  expect(await guest.locator('.board').boundingBox()).toEqual(place);

  await button(host, 'rematch').click();
  await expect(note(guest)).toHaveText('Druga osoba chce zagrać jeszcze raz.');
  await expectNoFindings(guest, 'the ending');
  await button(guest, 'rematch').tap();
  await expectTurn(host, '2');
  await playLive([host, guest], new Referee('2x2', { first: 2 }), ['B2-C2']);

  // Neither the site's host nor the broker is ever told the secret.
  const [secret, sent] = [link.split('#1-')[1].slice(0, 32), Buffer.concat(frames)];
  expect(sent.includes('pipopipette/1/')).toBe(true);
  expect(sent.includes(secret) || sent.includes(Buffer.from(secret, 'hex'))).toBe(false);
  expect(requests.join()).not.toContain(secret);
});

test('Undo needs the other’s consent, by keyboard alone', async ({ relay, visit }) => {
  await relay.start(mosquitto);
  const { host, guest } = await tableForTwo(visit, 'size=3x3');
  await line(host, 'A1-B1').press('Enter');
  await host.keyboard.press('h');
  await expect(note(host)).toHaveText('There are no hints in a live game.');
  await host.keyboard.press('u');
  await expect(live(guest)).toContainText(
    'Your friend would like to take back A1–B1. Is that all right?',
  );
  await expectNoFindings(guest, 'the question');
  await line(guest, 'A1-A2').press('Tab');
  await expect(button(guest, 'agree')).toBeFocused();
  await guest.keyboard.press('Enter');
  await expect(live(host)).toContainText('A1–B1 is taken back');

  const referee = new Referee('3x3');
  await playLive([host, guest], referee, ['B1-C1']);
  await button(host, 'undo').press('Enter');
  await button(guest, 'refuse').press('Enter');
  await expect(note(host)).toHaveText('Not everyone agrees, so the line stays.');
  await playLive([host, guest], referee, ['C1-D1']);
});

test('no line is lost to a reload, a tunnel, or a broker that forgets everything', async ({
  relay,
  visit,
}) => {
  await relay.start(mosquitto);
  let isInTunnel = false;
  const before = (page) =>
    page.routeWebSocket(/./, (device) => {
      const broker = device.connectToServer();
      device.onMessage((bytes) => isInTunnel || broker.send(bytes));
      broker.onMessage((bytes) => isInTunnel || device.send(bytes));
    });
  const { host, guest } = await tableForTwo(visit, 'size=2x2', { before });
  const [pages, referee] = [[host, guest], new Referee('2x2')];
  await playLive(pages, referee, LINES.slice(0, 1));

  isInTunnel = true;
  await playLive([guest, guest], referee, LINES.slice(1, 2));
  await expect(line(host, LINES[1])).not.toHaveAttribute('data-owner');
  isInTunnel = false;
  // A change of language builds the page anew, and so connects again.
  await host.locator('a[hreflang=it]').click();
  await expect(status(host)).toHaveText('Tocca a te');

  await relay.stop();
  await playLive([host], referee, LINES.slice(2, 3));
  await host.reload();
  await started(host);
  await expect(note(guest)).toContainText('The connection is lost');
  await relay.start(mosquitto);
  await expect(line(guest, LINES[2])).toHaveAttribute('data-owner', '1', { timeout: 15_000 });
  await playLive(pages, referee, LINES.slice(3));

  await button(guest, 'review').click();
  await expect(guest).toHaveURL(/learn\/review\/\?mode=two&size=2x2&game=/);
  await guest.goBack();
  await expect(button(guest, 'rematch')).toBeVisible();
  expect(await board(guest)).toEqual(referee.board);
});

test('a game that the guest began goes on by link when the relay stays away', async ({
  relay,
  visit,
}) => {
  await relay.start(mosquitto);
  const { host, guest } = await tableForTwo(visit, 'size=3x3&first=2');
  await playLive([host, guest], new Referee('3x3', { first: 2 }), ['A1-B1', 'B1-C1']);
  await relay.stop();
  await click(line(guest, 'C1-D1'));
  for (const page of [host, guest]) await button(page, 'by-link').click();
  await button(guest, 'send').click();
  await host.goto(await guest.locator('dialog input').inputValue());
  await started(host);
  await expect(status(host)).toHaveText('Your turn');
  expect(Object.keys((await board(host)).lines).sort()).toEqual(['A1-B1', 'B1-C1', 'C1-D1']);
});

test('in a classroom, over plain HTTP, three play and whoever is too late watches', async ({
  relay,
  visit,
  site,
}) => {
  await relay.start(embedded);
  // A device that connects and then says nothing must not shut out the others.
  const sleeper = connect(site.relayPort, '127.0.0.1').on('error', () => {});
  await once(sleeper, 'connect');
  const host = await visit(`${site.url.replace('127.0.0.1', CLASSROOM)}en/?mode=live`);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await button(host, 'settings').click();
  await host.getByRole('radio', { name: '3', exact: true }).check();
  await host.getByLabel('Width').selectOption('2');
  await host.getByLabel('Height').selectOption('3');
  await host.getByLabel('Border drawn').check();
  await host.getByLabel('Extra turn').uncheck();
  await button(host, 'new').click();
  await expect(status(host)).toHaveText('Waiting for 2 more players');
  const link = await invitation(host);
  const second = await visit(link);
  await expect(note(second)).toContainText('You are Player 2');

  const rivals = await Promise.all([visit(link), visit(link)]);
  for (const page of rivals) await expect(note(page)).toContainText(/Player 3|watching/);
  if ((await note(rivals[0]).textContent()).includes('watching')) rivals.reverse();
  const [third, watcher] = rivals;
  await expect(note(third)).toContainText('You are Player 3');
  await line(watcher, 'B1-B2').press('Enter');
  await expect(note(watcher)).toHaveText('All the seats are taken, so you are watching.');

  const referee = new Referee('2x3', { seats: 3, border: true, extra: false });
  await playLive([host, second, third, watcher], referee, referee.free);
  await third.close();
  await expect(seat(watcher, 3)).toHaveText('Player 3 dropped out');
  await expect(seat(watcher, 2)).toHaveText('Player 2 here');
  await expect(live(host)).toContainText('Player 3 has dropped out');
  sleeper.destroy();
});

test('four play in two teams', async ({ relay, visit }) => {
  await relay.start(mosquitto);
  const pages = [await visit('en/?mode=live&teams=1&size=2x2&border=1&first=3')];
  const link = await invitation(pages[0]);
  for (const number of [2, 3, 4]) {
    pages.push(await visit(link));
    await expect(seat(pages.at(-1), number)).toHaveText(`Player ${number} (you) here`);
  }
  const referee = new Referee('2x2', { seats: 4, sides: 2, border: true, first: 3 });
  await playLive(pages, referee, referee.free);
});

/** Runs in the page. Whether the broker passes on a message of this length, before a short one. */
function isPassedOn([port, length]) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`, 'mqtt');
  const text = (it) => [0, it.length, ...new TextEncoder().encode(it)];
  const topic = text('pipopipette/1/test');
  const send = (kind, ...body) => {
    const [low, high] = [body.length % 128, body.length >> 7];
    socket.send(Uint8Array.of(kind, ...(high ? [low + 128, high] : [low]), ...body));
  };
  return new Promise((resolve) => {
    const afterEachAnswer = [
      () => send(0x82, 0, 1, ...topic, 0),
      () => [length, 1].forEach((it) => send(0x30, ...topic, ...new Uint8Array(it))),
      ({ data }) => resolve(data.size > length),
    ];
    socket.onopen = () => send(0x10, ...text('MQTT'), 4, 2, 0, 60, ...text(`t${length}`));
    socket.onmessage = (answer) => afterEachAnswer.shift()?.(answer);
    socket.onclose = () => resolve(false);
  });
}

test('the page on privacy tells of the relay, and each broker limits a message’s size', async ({
  relay,
  site,
  page,
}) => {
  await page.goto('en/method/');
  await expect(page.locator('#relay')).toHaveText('What the relay sees in a live game');
  for (const broker of [mosquitto, embedded]) {
    await relay.start(broker);
    expect(await page.evaluate(isPassedOn, [site.relayPort, 1536]), broker.name).toBe(true);
    expect(await page.evaluate(isPassedOn, [site.relayPort, 2500]), broker.name).toBe(false);
    await relay.stop();
  }
});

test('a table opened from the settings leaves the game in progress as it was', async ({
  relay,
  page,
}) => {
  await relay.start(embedded);
  await page.goto('en/?mode=two&size=3x3');
  await click(line(page, 'A1-B1'));
  await button(page, 'settings').click();
  await page.getByRole('radio', { name: 'Far away' }).check();
  await button(page, 'live').click();
  const link = await invitation(page);
  await page.getByRole('link', { name: 'Leave the table' }).click();
  await expect(line(page, 'A1-B1')).toHaveAttribute('data-owner', '1');
  await page.goBack();
  expect(await invitation(page)).toBe(link);
});

test('a damaged link, dice and a stand are each dealt with', async ({ relay, page }) => {
  await relay.start(embedded);
  await page.goto('en/?mode=live&dice=sum');
  await expect(page.locator('.live .notice:visible')).toContainText('dice=sum');
  await page.goto((await invitation(page)).slice(0, -3), { waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await page.goto('en/?mode=live&kiosk=1');
  await expect(page.locator('.game.stand')).toBeVisible();
  await expect(page.locator('.live, [data-action=live]')).toHaveCount(0);
});
