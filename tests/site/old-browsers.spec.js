// Chromium stands in for browsers that we cannot run, by doing without what they lack.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as unguarded } from '@playwright/test';
import { expect, test } from '../support/fixtures.js';
import { print } from '../support/pdf.js';
import { DIST } from '../support/server.js';
import { LANGUAGES, draw } from '../support/site.js';

const TOO_OLD = { it: 'troppo vecchio', pl: 'jest za stara', en: 'too old' };
const AS_FILE = { it: 'aperta come file', pl: 'otwarta jako plik', en: 'opened as a file' };

async function readsAnArticle(page) {
  await page.locator('footer a[href*="/strategy/"]').click();
  await expect(page.locator('.article h2').first()).toBeVisible();
  await expect(page.locator('.article .text')).toHaveCSS('display', 'grid');
}

test.describe('a browser too old to play is told so, and reads the articles', () => {
  const browsers = {
    'that does not know the policy’s word for WebAssembly': (page) =>
      page.route(/\/$/, async (route) => {
        const response = await route.fetch();
        const body = (await response.text()).replace("'wasm-unsafe-eval'", '');
        await route.fulfill({ response, body });
      }),
    'that has no dialogs': (page) => page.addInitScript(() => delete self.HTMLDialogElement),
    'that cannot parse the boot script': (page) =>
      page.route(/\/$/, async (route) => {
        const response = await route.fetch();
        const body = (await response.text()).replace('<script>', '<script type="unreadable">');
        await route.fulfill({ response, body });
      }),
  };
  for (const [index, [kind, imitate]] of Object.entries(browsers).entries()) {
    const lang = LANGUAGES[index];
    test(`in ${lang}, one ${kind}`, async ({ page, allowError }) => {
      allowError(/Content Security Policy/);
      await imitate(page);
      await page.goto(`${lang}/`, { waitUntil: 'load' });
      await expect(page.locator('#failure')).toContainText(TOO_OLD[lang]);
      await expect(page.locator('#failure')).toBeInViewport();
      await readsAnArticle(page);
    });
  }
});

// The usual fixtures would count the disk as another origin.
for (const lang of LANGUAGES) {
  unguarded(`a copy on a disk says in ${lang} why it cannot play`, async ({ browser }) => {
    const page = await browser.newPage({ locale: lang });
    await page.goto(pathToFileURL(join(DIST, 'index.html')).href, { waitUntil: 'commit' });
    await expect(page.locator('#failure')).toContainText(AS_FILE[lang]);
    await readsAnArticle(page);
    await expect(page.locator('#failure')).toContainText(AS_FILE[lang]);
    await page.close();
  });
}

test('the bundled style sheet has no syntax that the oldest browsers drop', () => {
  const [release] = readdirSync(join(DIST, 'assets'));
  const bundle = readFileSync(join(DIST, 'assets', release, 'style.css'), 'utf8');
  const css = bundle.replace(/@supports \(top:1[sdl]vh\)\{.*?\}\}/g, '');
  for (const [what, pattern] of Object.entries({
    'a media range': /@media[^{]*[<>][^{]*/g,
    'a new viewport unit': /[\d.]+[sdl]v(h|w|min|max)\b/g,
    'a text-decoration with more than the line': /text-decoration:[^;} ]+ [^;}]+/g,
    'a nested rule': /[{;]&[^{]*/g,
  })) {
    expect.soft(css.match(pattern), what).toBeNull();
  }
});

/** Runs in the page: drops what Firefox 115 or Chrome 100 would not understand. */
function ageStyle(parent = document.styleSheets[0]) {
  for (const [index, rule] of [...[...parent.cssRules].entries()].reverse()) {
    const isNew = /^@container|^@supports \(top: ?1[sdl]vh/.test(rule.cssText);
    // Inside `:is`, a selector that is not understood spoils only itself.
    if (rule.selectorText?.startsWith(':is(')) {
      rule.selectorText = rule.selectorText.replaceAll(':has(', ':unknown(');
    }
    if (isNew || rule.selectorText?.includes(':has(')) parent.deleteRule(index);
    else if (rule.cssRules) ageStyle(rule);
    for (const name of [...(rule.style ?? [])]) {
      const isUnknown = /^(translate|rotate|scale|container-.*)$/.test(name);
      if (isUnknown || /\dcq/.test(rule.style.getPropertyValue(name))) {
        rule.style.removeProperty(name);
      }
    }
  }
}

test.describe('without :has, container queries and the new units', () => {
  test('a line can be drawn, and an article fits a phone', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('en/?mode=two');
    await page.evaluate(ageStyle);
    await draw(page, 'C3-D3');
    await readsAnArticle(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(361);
  });

  test('a sheet has the same preview, and is printed alone', async ({ page }) => {
    await page.goto('en/print/');
    const preview = page.locator('.print-preview .sheet');
    const [box, { pages }] = [await preview.boundingBox(), await print(page)];
    await page.evaluate(ageStyle);
    const { width, height } = await preview.boundingBox();
    expect({ width, height }).toEqual({ width: box.width, height: box.height });
    expect(pages).toHaveLength(1);
    expect((await print(page)).pages).toEqual(pages);
  });
});

test('each line has a click listener of its own, which Android looks for', async ({ page }) => {
  await page.goto('en/?size=2x2');
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', {
    expression: `$$('[data-line]').filter((cell) => getEventListeners(cell).click).length`,
    includeCommandLineAPI: true,
  });
  expect(result.value).toBe(12);
});

test('every file has an extension that a strict host knows', () => {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true });
  const names = files.filter((file) => file.isFile()).map((file) => file.name);
  const known = /\.(bin|css|html|js|json|otf|png|svg|tsv|ttf|txt|wasm|woff2|xml)$/;
  expect(names.filter((name) => !known.test(name))).toEqual([]);
});
