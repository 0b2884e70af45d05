import { expect, test } from '../support/fixtures.js';
import { hurry } from '../support/game.js';

/** Plays inside the page, since 500 games from outside would take many minutes. */
async function play(games) {
  const find = (selector) => document.querySelector(selector);
  const until = async (selector) => {
    while (!find(selector)) await new Promise((later) => setTimeout(later));
  };
  for (let game = 0; game < games; game++) {
    if (game % 5 === 0) {
      const lang = game % 10 ? 'en' : 'pl';
      find(`.languages [lang=${lang}]`).click();
      await until(`html[lang=${lang}]`);
    }
    find('[data-action=new]').click();
    await until('[data-turn="1"]');
    while (!find('[data-turn=over]')) {
      const cell = find('[data-line]:not([data-owner])');
      cell.click();
      await until(`[data-line=${cell.dataset.line}][data-owner]`);
      await until('[data-turn="1"], [data-turn=over]');
    }
  }
}

function watchMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parameters) => {
    const result = await instantiate(...parameters);
    window.memory ??= result.instance.exports.memory;
    return result;
  };
}

test('500 games on one page leave no more memory, workers or listeners', async ({ page }) => {
  test.setTimeout(600_000);
  let workers = 0;
  page.on('worker', () => workers++);
  await hurry(page);
  await page.addInitScript(watchMemory);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('en/?size=2x2&border=1&kiosk=1');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const measureAfter = async (games) => {
    await page.evaluate(play, games);
    await page.locator('[data-action=new]').click();
    // The second collection takes what the first one's finalisers let go.
    for (let round = 0; round < 2; round++) await session.send('HeapProfiler.collectGarbage');
    const { metrics } = await session.send('Performance.getMetrics');
    const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
    return { wasm, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) };
  };
  const [early, late] = [await measureAfter(100), await measureAfter(400)];
  const growth = (name) => late[name] - early[name];
  const figures = ['wasm', 'JSHeapUsedSize', 'Nodes', 'JSEventListeners'];
  console.log(figures.map((name) => `${name}: ${early[name]} to ${late[name]}`).join(', '));

  const counts = await page.locator('.visitors dd').allTextContents();
  expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(500);
  expect(workers).toBe(1);
  expect(growth('JSEventListeners')).toBeLessThanOrEqual(0);
  expect(growth('Nodes')).toBeLessThanOrEqual(0);
  // Room for reading the day's results, and for the code that the browser compiles as it runs.
  expect(growth('wasm')).toBeLessThanOrEqual(256 * 1024);
  expect(growth('JSHeapUsedSize')).toBeLessThanOrEqual(512 * 1024);
});
