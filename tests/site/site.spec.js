import { expect, started, test } from '../support/fixtures.js';
import { settings } from '../support/game.js';
import { LANGUAGES, PUBLIC_URL, draw, everyPageIn, pagesIn, testOnHost } from '../support/site.js';

const NOT_FOUND = { it: 'Pagina non trovata', pl: 'Nie ma takiej strony', en: 'Page not found' };

const targets = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.href));

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  for (const lang of LANGUAGES) {
    test(`every page in ${lang} is readable and described`, async ({ page, request, baseURL }) => {
      const [titles, links] = [new Set(), new Set()];
      const tag = (selector) => page.locator(`head ${selector}`);
      for (const path of everyPageIn(lang)) {
        await page.goto(path);
        await expect(page.locator('html')).toHaveAttribute('lang', lang);
        await expect(page.locator('main h1')).toHaveText(/\S/);
        await expect(tag('[name=description]')).toHaveAttribute('content', /.{30}/);
        await expect(tag('[rel=canonical]')).toHaveAttribute('href', PUBLIC_URL + path);
        await expect(tag('[property="og:url"]')).toHaveAttribute('content', PUBLIC_URL + path);
        await expect(tag('[property="og:title"]')).toHaveAttribute('content', await page.title());
        for (const other of LANGUAGES) {
          const translation = PUBLIC_URL + path.replace(lang, other);
          await expect(tag(`[hreflang=${other}]`)).toHaveAttribute('href', translation);
        }
        titles.add(await page.title());
        links.add(await tag('[property="og:image"]').getAttribute('content'));
        for (const link of await targets(page, 'a, link')) links.add(link);
      }
      expect(titles.size).toBe(everyPageIn(lang).length);
      expect(titles.size).toBeGreaterThan(7);
      for (const link of [...links].map((link) => link.replace(PUBLIC_URL, baseURL))) {
        expect(link.slice(0, baseURL.length)).toBe(baseURL);
        expect((await request.get(link, { maxRedirects: 0 })).status(), link).toBe(200);
      }
    });
  }

  test('the game says what it needs, and an article is whole', async ({ page }) => {
    await page.goto('pl/');
    expect(await page.locator('body').innerText()).toContain('Gra wymaga JavaScriptu');
    await page.getByRole('link', { name: 'Strategia', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'Trzy końcówki' })).toBeVisible();
    await expect(page.getByRole('img')).toHaveCount(9);
  });

  test('the root and the not-found page speak every language', async ({ page, allowError }) => {
    await page.goto('');
    await page.getByRole('link', { name: /Punti e linee/ }).click();
    await expect(page).toHaveURL('it/');
    allowError(/404/);
    await page.goto('no/such/page');
    await expect(page.getByRole('heading')).toHaveText([NOT_FOUND.en, NOT_FOUND.it, NOT_FOUND.pl]);
  });
});

for (const lang of LANGUAGES) {
  test(`every link in ${lang} leads to a page without loading one`, async ({ page, baseURL }) => {
    test.slow();
    await page.goto(`${lang}/`);
    let loads = 0;
    page.on('load', () => loads++);
    // Puzzles are many and alike, so one link stands for all that differ only by a number.
    const kind = (link) => link.replace(/id=\d+$/, '');
    const queue = pagesIn(lang).map((path) => baseURL + path);
    for (const link of queue) {
      expect(link.slice(0, baseURL.length + 3)).toBe(`${baseURL}${lang}/`);
      await page.evaluate((href) => {
        const anchor = Object.assign(document.createElement('a'), { href });
        document.body.appendChild(anchor).click();
        anchor.remove();
      }, link);
      const { pathname } = new URL(link);
      await expect(page.locator('.languages [aria-current]')).toHaveJSProperty(
        'pathname',
        pathname,
      );
      await expect(page.locator('h1')).toHaveCount(1);
      await expect(page.locator('h1')).not.toHaveText(NOT_FOUND[lang]);
      await expect(page.locator('[aria-busy]')).toHaveCount(0);
      for (const found of await targets(page, 'a[href]:not([hreflang], .skip, [rel~=license])')) {
        // No link leads away from a stand.
        if (found.includes('kiosk=1')) continue;
        if (!queue.map(kind).includes(kind(found))) queue.push(found);
      }
    }
    expect(queue.length).toBeGreaterThan(pagesIn(lang).length);
    expect(loads).toBe(0);
  });
}

for (const [languages, lang] of [
  [['pl-PL', 'en'], 'pl'],
  [['de', 'IT-ch', 'pl'], 'it'],
  [['zu'], 'en'],
]) {
  test(`the root sends ${languages} to ${lang}, with the set-up`, async ({ page }) => {
    await page.addInitScript((value) => {
      Object.defineProperties(navigator, { languages: { value }, language: { value: value[0] } });
    }, languages);
    await page.goto('?size=2x2', { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${lang}/?size=2x2`);
    await expect(page.locator('[data-line]')).toHaveCount(12);
  });
}

test('a missing page is reported in the language of its address', async ({ page, allowError }) => {
  allowError(/404/);
  for (const lang of LANGUAGES) {
    expect((await page.goto(`${lang}/no/such/page`)).status()).toBe(404);
    await expect(page.getByRole('heading')).toHaveText([NOT_FOUND[lang]]);
  }
  await page.locator('main a').click();
  await draw(page, 'A1-B1');
});

test('a mistyped address still opens its article', async ({ page, allowError }) => {
  allowError(/404/);
  await page.goto('PL/Strategy/).');
  await page.getByRole('link', { name: /Czytaj dalej/ }).click();
  await expect(page).toHaveURL('pl/history/');
});

test('a host that adds no last slash is no obstacle', async ({ page, request, allowError }) => {
  // The browser looks ahead for the style sheet before the address is put right.
  allowError(/style\.css/);
  const response = await request.get('pl/');
  await page.route(/\/pl\?/, (route) => route.fulfill({ response }));
  await page.goto('pl?size=2x2', { waitUntil: 'commit' });
  await expect(page).toHaveURL('pl/?size=2x2');
  await started(page);
  await draw(page, 'A1-B1');
});

testOnHost({ base: '/' })('the same build works at the root of a host', async ({ page }) => {
  await page.goto('it/?size=2x2');
  await draw(page, 'A1-B1');
  await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(1);
  await page.locator('footer').getByRole('link', { name: 'Strategia' }).click();
  await expect(page.getByRole('heading', { name: 'Tre finali' })).toBeVisible();
});

test('a host that does not know WebAssembly’s media type is no obstacle', async ({ page }) => {
  await page.context().route('**/*.wasm', async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: 'application/octet-stream' });
  });
  await page.goto('en/?size=2x2');
  await settings(page);
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.keyboard.press('Escape');
  await draw(page, 'A1-B1');
  await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(1);
});

test('the policy allows only the site’s own scripts', async ({ page, allowError }) => {
  allowError(/Content Security Policy/);
  await page.goto('en/');
  const policy = await page.locator('[http-equiv]').getAttribute('content');
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/'unsafe-|\*|:/);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'self.ran = 1' }));
    return 'ran' in self;
  });
  expect(ran).toBe(false);
});

test.describe('when the app cannot start', () => {
  for (const file of ['pipopipette.js', 'pipopipette_bg.wasm', 'style.css']) {
    test(`a lost ${file} is reported, and reloading helps`, async ({ page, allowError }) => {
      allowError(/Failed to|WebAssembly/);
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto('pl/');
      await expect(page.locator('#failure')).toContainText('Kawałek gry nie dotarł');
      await expect(page.locator('#failure')).toBeInViewport();
      await page.unrouteAll();
      await page.getByRole('button', { name: 'Odśwież stronę' }).click();
      await expect(page.locator('html')).toHaveAttribute('data-app', 'ready');
      await expect(page.locator('#failure')).toBeEmpty();
    });
  }

  for (const [link, part, path] of [
    ['Drukuj', 'split_print', 'pl/print/'],
    ['Nauka', 'split_learn', 'pl/learn/'],
  ]) {
    test(`a lost ${part} is reported, and can be asked for again`, async ({ page, allowError }) => {
      allowError(/Failed to/);
      await page.route(`**/${part}.wasm`, (route) => route.abort());
      await page.goto(path);
      await expect(page.locator('main').getByRole('alert')).toContainText('Sprawdź połączenie');
      await page.getByRole('link', { name: 'Graj', exact: true }).click();
      await draw(page, 'A1-B1');
      await page.locator('.menu').getByRole('link', { name: link }).click();
      await page.locator('main').getByRole('alert').waitFor();
      await page.unrouteAll();
      await page.getByRole('button', { name: 'Spróbuj ponownie' }).click();
      await expect(page.locator('main').getByRole('alert')).toHaveCount(0);
      await expect(page.locator('h1')).toBeFocused();
    });
  }

  test('the game goes on without its panels, and can get them later', async ({
    page,
    allowError,
  }) => {
    allowError(/Failed to/);
    await page.route('**/chunk_*.wasm', (route) => route.abort());
    await page.goto('en/');
    await draw(page, 'A1-B1');
    await expect(page.locator('main').getByRole('alert')).toContainText('could not be loaded');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('heading', { name: 'Rules and help' })).toBeVisible();
  });

  test('a damaged module is reported', async ({ page, allowError }) => {
    allowError(/Failed to/);
    await page.route('**/*.wasm', (route) => route.fulfill({ body: '<!doctype html>' }));
    await page.goto('en/');
    await expect(page.locator('#failure')).toContainText('could not be loaded');
  });

  test('missing WebAssembly is reported, and articles still read', async ({ page }) => {
    await page.addInitScript(() => delete self.WebAssembly);
    await page.goto('it/');
    await expect(page.locator('#failure')).toContainText('Per giocare serve WebAssembly');
    await page.locator('footer').getByRole('link', { name: 'Strategia' }).click();
    await expect(page.getByRole('heading', { name: 'Tre finali' })).toBeVisible();
  });
});
