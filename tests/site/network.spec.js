// Every kind of file meets every kind of bad answer. The faults are the host's, and not Playwright's
// routes, because those switch off the browser's cache, which would keep a bad answer.
import { expect, started } from '../support/fixtures.js';
import { button, expectTurn } from '../support/game.js';
import { emptyBoard, startSearch } from '../support/search.js';
import { draw, kept, testOnHost } from '../support/site.js';

const test = testOnHost({ headers: { 'cache-control': 'max-age=600' } });

/** Longer than a request may stay silent. */
const SILENCE_MS = 21_000;
const NO_SEARCH = 'cannot think ahead';
const SIGN_IN = '<!doctype html><html><title>Wi-Fi</title><h1>Sign in</h1></html>';

const FAULTS = {
  'a sign-in page': (response) => response.setHeader('content-type', 'text/html').end(SIGN_IN),
  'cut short': (response, body) => response.end(body.subarray(0, body.length >> 1)),
  'never answered': () => {},
};

/** Has the host answer for one file in its own way. Resolves when the file is first asked for. */
function spoil(host, file, answer) {
  return new Promise((asked) => {
    host.faults.set(file, (...parameters) => (answer(...parameters), asked()));
  });
}

const alert = (page) => page.locator('main').getByRole('alert');
const tryAgain = (page) => page.getByRole('button', { name: 'Try again' }).first().click();
const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();
const keptFiles = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url).sort() : [];
  });

/** Lets the pause between two tries of the offline install pass. */
async function isKeptAfterPause(page) {
  await page.clock.fastForward('05:00');
  return page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated');
}

for (const [fault, answer] of Object.entries(FAULTS)) {
  test.describe(`when it is ${fault},`, () => {
    test.beforeEach(async ({ page, allowError }) => {
      allowError(/Failed to|AbortError|No script|style\.css/);
      await page.clock.install();
    });

    /** Lets a request for the file go wrong while `act` runs. */
    async function meet(page, host, file, act) {
      const asked = spoil(host, file, answer);
      await act();
      await asked;
      if (fault === 'never answered') await page.clock.fastForward(SILENCE_MS);
    }

    for (const file of ['pipopipette.js', 'pipopipette_bg.wasm', 'style.css']) {
      test(`${file} is reported, and reloading helps`, async ({ page, host }) => {
        await meet(page, host, file, async () => {
          // The script is preloaded, and the page begins to wait for it when it asks for the module.
          const waiting = file === 'pipopipette.js' && page.waitForRequest(/pipopipette_bg\.wasm$/);
          await page.goto('en/', { waitUntil: 'domcontentloaded' });
          await waiting;
        });
        await expect(page.locator('#failure')).toContainText('could not be loaded');
        host.faults.clear();
        await page.locator('#failure button').click();
        await expect(page.locator('html')).toHaveAttribute('data-app', 'ready');
        await expect(page.locator('#failure')).toBeEmpty();
      });
    }

    for (const [file, link, sign] of [
      ['split_print.wasm', 'Print', '.print-paper'],
      ['en/strategy.html', 'Strategy', '.article h2'],
    ]) {
      test(`${file} is reported, and asked for again`, async ({ page, host }) => {
        await page.goto('en/');
        await meet(page, host, file, () => follow(page, link));
        await expect(alert(page)).toContainText('could not be loaded');
        host.faults.clear();
        await tryAgain(page);
        await expect(page.locator(sign).first()).toBeVisible();
        await expect(alert(page)).toHaveCount(0);
      });
    }

    test('puzzles.tsv is reported by Learn, and asked for again', async ({ page, host }) => {
      await meet(page, host, 'puzzles.tsv', () => page.goto('en/learn/puzzle/?id=1'));
      await expect(page.locator('main')).toContainText('The puzzles could not be loaded.');
      host.faults.clear();
      await tryAgain(page);
      await expectTurn(page, '1');
    });

    test('puzzles.tsv stops Print, until it is asked for again', async ({ page, host }) => {
      await meet(page, host, 'puzzles.tsv', () => page.goto('en/print/?sheet=puzzles&pages=30'));
      await expect(alert(page)).toContainText('The puzzles could not be loaded');
      await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
      await button(page, 'print').click({ force: true });
      expect(await page.evaluate(() => window.hasPrinted)).toBeUndefined();
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator('.print-job')).toHaveText(/^The puzzles could not be loaded/);
      await page.emulateMedia({ media: 'screen' });

      host.faults.clear();
      await tryAgain(page);
      await button(page, 'print').click();
      expect(await page.evaluate(() => window.hasPrinted)).toBe(true);
      await expect(page.locator('.print-paper')).not.toContainText('Waiting');
    });

    for (const file of ['search.js', 'search_bg.wasm']) {
      test(`${file} does not slow the game, and is asked for again`, async ({ page, host }) => {
        await page.goto('en/');
        await meet(page, host, file, () => draw(page, 'A1-B1'));
        // The real opponent gets a second try before a stand-in plays.
        await meet(page, host, file, () => page.clock.runFor(600));
        await expect(page.locator('main')).toContainText(NO_SEARCH);
        await expectTurn(page, '1');

        // With the clock stopped, the next move can wait for nothing but its usual pause.
        await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
        await page.locator('[data-line]:not([data-owner])').last().click({ force: true });
        await page.clock.runFor(600);
        await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(2);

        host.faults.clear();
        await page.clock.fastForward(SILENCE_MS);
        await button(page, 'hint').click({ force: true });
        await expect(page.locator('main')).not.toContainText(NO_SEARCH);
      });
    }

    test('the book is done without, and asked for again', async ({ page, host }) => {
      await page.goto('en/');
      const search = await startSearch(page);
      // A line from the book comes without a value.
      const value = async () =>
        (await search.move('master', emptyBoard(3, 3), { ms: 20_000 })).value;
      let first;
      await meet(page, host, 'master.bin', () => void (first = value()));
      expect(await first).toBe(-3);
      host.faults.clear();
      expect(await value()).toBe(null);
    });

    test.describe('the service worker', () => {
      test.use({ serviceWorkers: 'allow' });

      for (const file of ['split_learn.wasm', 'pl/learn/']) {
        test(`keeps all but ${file}, and then goes on`, async ({ page, context, host }) => {
          // Playwright's clock does not reach a service worker.
          const clock = 'self.setTimeout = (then) => { self.expire = then; };';
          spoil(host, 'service-worker.js', (response, body) => response.end(clock + body));
          const [asked, created] = [
            spoil(host, file, answer),
            context.waitForEvent('serviceworker'),
          ];
          await page.goto('en/');
          await asked;
          if (fault === 'never answered') await (await created).evaluate('expire()');
          const { total } = await page.evaluate('offlineProgress()');
          await expect.poll(async () => (await keptFiles(page)).length).toBe(total - 1);
          expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBe(null);

          // A file that is kept must not be needed again.
          host.faults.clear();
          spoil(host, 'it/history/', answer);
          await expect.poll(() => isKeptAfterPause(page)).toBe(true);
          await host.close();
          await page.goto('pl/learn/');
          await expect(page.locator('html')).toHaveAttribute('data-app', 'ready');
          await expect(page.locator('.grade')).toHaveCount(5);
        });
      }

      test('shows the page that it has kept', async ({ page, host }) => {
        await page.goto('en/');
        await kept(page);
        spoil(host, 'it/strategy/', answer);
        await page.goto('it/strategy/');
        await expect(page.locator('.footer')).toBeAttached();
        await expect(page.getByRole('heading', { name: 'Tre finali' })).toBeAttached();
      });
    });
  });
}

test('a slow connection may take longer than a silent one', async ({ page, host }) => {
  await page.clock.install();
  // From another article, so that the text is the only file on its way.
  await page.goto('en/method/');
  await page.evaluate(() => {
    const { read } = ReadableStreamDefaultReader.prototype;
    window.received = 0;
    ReadableStreamDefaultReader.prototype.read = async function () {
      const result = await read.call(this);
      window.received += result.value?.length ?? 0;
      return result;
    };
  });
  let response, body;
  const asked = spoil(host, 'en/strategy.html', (...given) => ([response, body] = given));
  await follow(page, 'Strategy');
  await asked;
  const piece = Math.floor(body.length / 6);
  for (let sent = piece; sent <= body.length; sent += piece) {
    response.write(body.subarray(sent - piece, sent));
    await expect.poll(() => page.evaluate(() => window.received)).toBe(sent);
    await page.clock.fastForward(SILENCE_MS / 3);
  }
  response.end(body.subarray(6 * piece));
  await expect(page.getByRole('heading', { name: 'Three endgames' })).toBeAttached();
});

test('a failing link that is not ours raises no banner', async ({ page, allowError }) => {
  allowError(/extension\.css/);
  await page.goto('en/');
  await page.evaluate(() => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet' });
    document.head.append(Object.assign(link, { href: 'extension.css' }));
    return new Promise((failed) => (link.onerror = failed));
  });
  await expect(page.locator('#failure')).toBeEmpty();
});

test('a browser that refuses the right module is not told to check its connection', async ({
  page,
  allowError,
}) => {
  allowError(/CompileError/);
  await page.addInitScript(() => {
    WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError('Refused'));
  });
  await page.goto('en/');
  await expect(page.locator('#failure')).toContainText('This browser is too old');
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an emptied cache is filled again', async ({ page }) => {
    await page.goto('en/');
    await kept(page);
    const files = await keptFiles(page);
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await expect.poll(() => keptFiles(page)).toEqual(files);
  });

  test('a host that strips the last slash is no obstacle', async ({ page, host, allowError }) => {
    // The browser looks ahead for files before the address is put right.
    allowError(/style\.css|icon\.svg/);
    host.stripsSlash = true;
    await page.goto('pl/?size=2x2');
    await kept(page);
    await page.reload();
    await expect(page).toHaveURL('pl/?size=2x2');
    await host.close();
    await page.goto('it/learn', { waitUntil: 'commit' });
    await started(page);
    await expect(page.locator('html')).toHaveAttribute('data-app', 'ready');
  });
});
