import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cargo, compileEmbedded, freePort } from './brokers.js';
import { launchOptions } from './chromium.js';
import { expect, started, test as base, watch } from './fixtures.js';
import { board, click, expectTurn, line } from './game.js';
import { serve } from './server.js';

/** A name for this machine under which a page is no secure context, as on a school's network. */
export const CLASSROOM = 'classroom.test';

/** Chromium reports each try to reach a broker that is away. */
const NO_BROKER = /WebSocket connection to .* failed/;

/**
 * A `test` whose site has a relay on a loopback port. `relay.start(broker)` puts a broker there, and
 * `visit(address, options)` opens a page on a device of its own.
 */
export const test = base.extend({
  launchOptions: [
    {
      ...launchOptions,
      args: [...launchOptions.args, `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`],
    },
    { scope: 'worker' },
  ],

  site: [
    async ({}, use) => {
      compileEmbedded();
      const folder = mkdtempSync(join(tmpdir(), 'pipopipette-live-'));
      const port = await freePort();
      cargo(
        'xtask',
        'assemble',
        '--url=/game/',
        `--relay=ws://*:${port}`,
        'target/compiled',
        folder,
      );
      const site = await serve({ folder });
      await use(Object.assign(site, { relayPort: port }));
      await site.close();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 900_000 },
  ],

  relay: async ({ site }, use) => {
    let running;
    await use({
      start: async (broker) => void (running = await broker(site.relayPort)),
      stop: () => running.stop(),
    });
    await running?.stop();
  },

  visit: async ({ browser, baseURL }, use) => {
    const devices = [];
    await use(async (address, { before, ...options } = {}) => {
      const context = await browser.newContext({
        locale: 'en-GB',
        reducedMotion: 'reduce',
        ...options,
      });
      const check = await watch(context, new URL(address, baseURL), [NO_BROKER]);
      devices.push({ context, check });
      const page = await context.newPage();
      await before?.(page);
      await page.goto(address);
      await started(page);
      return page;
    });
    for (const { context } of devices) await context.close();
    for (const { check } of devices) check();
  },
});

/** The link that the page's QR code stands for. */
export async function invitation(page) {
  const label = await page.locator('.qr').getAttribute('aria-label');
  return label.match(/http\S+#\S+\w/)[0];
}

export const note = (page) => page.locator('.live-note');
export const status = (page) => page.locator('.status');
export const seat = (page, number) => page.locator('.live-seats li').nth(number - 1);

/** Each page draws in its seat's turn, and at the end all show the referee's game. */
export async function playLive(pages, referee, lines) {
  let last;
  for (const name of lines) {
    const page = pages[referee.mover - 1];
    await expectTurn(page, String(referee.mover));
    if (last) await expect(line(page, last)).toHaveAttribute('data-owner');
    await click(line(page, name));
    referee.draw((last = name));
  }
  for (const page of pages) await expect.poll(() => board(page)).toEqual(referee.board);
}
