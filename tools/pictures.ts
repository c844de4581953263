// Remakes the pictures that are committed: the app's icons, the links' preview, and the README's pictures.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

const GAME = `[Variant "House"][Seed "5eed0000c0ffee02"][Streak "0"]
  1. e2-e3A d4-e5W-e4A 2. d2-e3A-d4A f3-f4W-e5W`;

const STORED = {
  profile: { best: 3, name: '', muted: false, introduced: true },
  game: { record: GAME },
  progress: {
    lessons: ['points', 'approach', 'withdrawal', 'choosing', 'compulsory', 'chains', 'stopping'],
    tried: [],
    missed: [],
    beaten: [1, 2, 3],
  },
};

const PHONE = { viewport: { width: 360, height: 750 }, hasTouch: true, deviceScaleFactor: 1.25 };
const DESKTOP = { viewport: { width: 1200, height: 700 } };

async function drawIcon(browser: Browser, size: number): Promise<void> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${readFileSync('web/public/icon.svg')}`);
  await page.screenshot({ path: `web/public/icon-${size}.png` });
}

/** Opens the page for someone who has come some way. */
async function visit(browser: Browser, screen: BrowserContextOptions, url: string): Promise<Page> {
  const page = await browser.newPage({ ...screen, locale: 'en', reducedMotion: 'reduce' });
  await page.addInitScript((slots) => {
    for (const [name, slot] of Object.entries(slots))
      localStorage[`fanorona.${name}`] ??= JSON.stringify({ version: 1, ...slot });
  }, STORED);
  await page.goto(url);
  return page;
}

async function shoot(page: Page, name: string, sign: string): Promise<void> {
  await page.locator(sign).first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/${name}.jpg`, quality: 78, animations: 'disabled' });
}

async function photographPhone(browser: Browser, address: string): Promise<void> {
  const page = await visit(browser, PHONE, address);
  await page.locator('[data-point="g2"]').tap();
  await shoot(page, 'phone', '.streak-face svg');
  await page.goto(`${address}#/play/new`);
  await shoot(page, 'play', '.ladder .beaten');
  await page.goto(`${address}#/learn`);
  await page.locator('.region.in-chains').evaluate((region) => region.scrollIntoView());
  await shoot(page, 'path', '.pebble.done');
}

async function photographDesktop(browser: Browser, address: string): Promise<void> {
  const page = await visit(browser, DESKTOP, `${address}#/play/new`);
  await page.locator('.choices-line').click();
  await page.getByRole('radio', { name: 'Black', exact: true }).check();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.locator('.ladder .next button').click();
  await page.locator('[data-phase="player"] .turn').waitFor();
  await page.mouse.move(0, 0);
  await shoot(page, 'desktop', '.bubble');
}

async function drawPreview(browser: Browser, address: string): Promise<void> {
  const page = await visit(browser, DESKTOP, address);
  await page.locator('[data-point="g2"]').click();
  const board = (await page.locator('.board').screenshot()).toString('base64');
  const preview = await browser.newPage({ viewport: { width: 960, height: 504 } });
  await preview.setContent(
    `<body style="margin:0;height:100vh;background:#f6f0e4 url(data:image/png;base64,${board}) center/auto 94% no-repeat">`,
  );
  await preview.screenshot({ path: 'web/public/preview.jpg', quality: 70 });
}

const data = mkdtempSync(`${tmpdir()}/fanorona-`);
const server = spawn('build/fanorona', ['serve', '--port', '0'], { env: { XDG_DATA_HOME: data } });
try {
  const [address]: unknown[] = await once(server.stdout, 'data');
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  await drawIcon(browser, 192);
  await drawIcon(browser, 512);
  for (const make of [photographPhone, photographDesktop, drawPreview])
    await make(browser, String(address).trim());
  await browser.close();
} finally {
  server.kill();
  await once(server, 'close');
  rmSync(data, { recursive: true });
}
