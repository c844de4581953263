import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Player, usePage } from '../support/player.js';
import { importSource } from '../support/source.js';

const site = usePage();
const { LOOKS } = await importSource('game/looks/catalogue.ts');

const SETTINGS = () => `${site.server.url}#/you/settings`;
const beaten = (...levels) => ({
  'fanorona.progress': JSON.stringify({
    version: 1,
    lessons: [],
    tried: [],
    missed: [],
    beaten: levels,
  }),
});
const radio = (player, name) => player.page.getByRole('radio', { name });
const groundOf = (name) => LOOKS.find((look) => look.name === name).colours['--wood-light'];

/** Runs in the page. It notes the ground colour of every board as it is added. */
function noteGrounds() {
  window.grounds = new Set();
  new MutationObserver(() => {
    for (const board of document.querySelectorAll('.board'))
      window.grounds.add(board.style.getPropertyValue('--wood-light'));
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. It gives a picture's colour at each place, a share of its width and height. */
async function coloursIn({ png, places }) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  pen.drawImage(picture, 0, 0);
  return places.map(([x, y]) =>
    [...pen.getImageData(x * picture.width, y * picture.height, 1, 1).data].slice(0, 3),
  );
}

const coloursOf = (player, png, places) =>
  player.page.evaluate(coloursIn, { png: png.toString('base64'), places });

test('an earned look is on every board, and a second visit never shows the wood', async (t) => {
  const setUp = (context) => context.addInitScript(noteGrounds);
  const player = await site.open(t, { url: SETTINGS(), storage: beaten(6), setUp });
  assert.ok(await radio(player, 'Seeds on sand Beat the Chick').isDisabled());
  assert.equal(await player.page.locator('.look .board').count(), LOOKS.length + 1);

  await player.assertAccessible();

  const other = new Player(await player.page.context().newPage());
  await other.page.goto(site.server.url);
  await other.point('e2').waitFor();
  await radio(player, 'Lagoon shells You beat the Chameleon').check();
  await other.page.locator(`.board[style*="${groundOf('lagoon')}"]`).waitFor();
  await other.page.reload();
  await other.point('e2').waitFor();
  assert.deepEqual(await other.page.evaluate(() => [...window.grounds]), [groundOf('lagoon')]);

  // Without the drawings, the game still opens.
  await other.page.route(/\/study-/, (route) => route.abort());
  await other.page.reload();
  await other.point('e2').waitFor();
  assert.deepEqual(await other.page.evaluate(() => [...window.grounds]), ['']);
  assert.deepEqual(other.errors, []);

  await player.page.goto(`${site.server.url}#/analyse`);
  for (const name of ['Menu', 'Share', 'Save picture']) await player.press(player.button(name));
  const download = player.page.waitForEvent('download');
  await player.press(player.button('Position (PNG)'));
  const png = readFileSync(await (await download).path());
  const [[red, , blue]] = await coloursOf(player, png, [[0.99, 0.5]]);
  assert.ok(blue > red + 30, 'the saved picture is of the lagoon');
});

test('a look that is stored but not earned, or not known, gives the wood', async (t) => {
  for (const look of ['inlay', 'from-a-later-version']) {
    const storage = { ...beaten(1), 'fanorona.display': JSON.stringify({ version: 1, look }) };
    const player = await site.open(t, { url: SETTINGS(), storage, newcomer: true });
    assert.ok(await radio(player, 'Carved wood').isChecked());
    assert.equal((await player.bodies('settings'))[''].look, look);
  }
});

test('faces blink unless motion is reduced, and share no id', async (t) => {
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const setUp = async (context) => {
      await context.clock.install();
      await context.addInitScript(() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...settings) {
          window.blinked ||= this.matches('.face .eye');
          return animate.apply(this, settings);
        };
      });
    };
    const player = await site.open(t, { url: SETTINGS(), reducedMotion, setUp });
    await player.page.locator('.look .face').first().waitFor();
    await player.page.clock.runFor(4000);
    assert.equal(await player.page.evaluate(() => !!window.blinked), reducedMotion !== 'reduce');
    const ids = await player.page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
    assert.equal(new Set(ids).size, ids.length);
  }
});

function luminance(colour) {
  const [red, green, blue] = colour
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** The marks of the board's own style sheet, and the arrows of suggestions. */
const MARKS = [
  '--approach',
  '--withdrawal',
  '--by-white',
  '--by-black',
  'place-0',
  'place-1',
  'place-2',
];

/** Runs in the page. It gives the colours that a board's styles name. */
function inksOf(board, marks) {
  const colourOf = (value, className = '') => {
    const probe = board.appendChild(Object.assign(document.createElement('i'), { className }));
    probe.style.color = value;
    const colour = getComputedStyle(probe).color.match(/\d+/g).slice(0, 3).map(Number);
    probe.remove();
    return colour;
  };
  const white = board.querySelector('.stone.white');
  return {
    label: colourOf('var(--label)'),
    line: colourOf('var(--groove)'),
    halo: colourOf('var(--halo)'),
    rim: colourOf(getComputedStyle(white.lastElementChild ?? white).stroke),
    marks: marks.map((mark) =>
      mark.startsWith('--') ? colourOf(`var(${mark})`) : colourOf('var(--place)', mark),
    ),
  };
}

/** Places on the samples, which are 548 units square. Grounds are textured, so each has many. */
const around = (x, y, radius) =>
  Array.from({ length: 24 }, (_, i) =>
    [Math.cos(i), Math.sin(i)].map((part, axis) => ([x, y][axis] + (part * radius * i) / 24) / 548),
  );
const PLACES = {
  // Between the lines, at the board's light end and at its dark end.
  lightGround: [...around(140, 95, 12), ...around(95, 140, 12)],
  darkGround: [...around(408, 453, 12), ...around(453, 408, 12)],
  margin: around(474, 528, 8),
  white: around(74, 474, 28),
  black: around(174, 74, 28),
};

for (const colorScheme of ['light', 'dark'])
  test(`every look keeps its contrast in the ${colorScheme} theme`, async (t) => {
    const player = await site.open(t, {
      url: SETTINGS(),
      colorScheme,
      deviceScaleFactor: 2,
      reducedMotion: 'reduce',
    });
    await player.page.locator('.look .board').first().waitFor();
    const faults = [];
    for (const [index, { name }] of [{ name: 'wood' }, ...LOOKS].entries()) {
      const board = player.page.locator('.look .board').nth(index);
      const png = await board.screenshot();
      const seen = {};
      for (const [part, places] of Object.entries(PLACES))
        seen[part] = median((await coloursOf(player, png, places)).map(luminance));
      const inks = await board.evaluate(inksOf, MARKS);
      const [label, line, halo, rim] = [inks.label, inks.line, inks.halo, inks.rim].map(luminance);
      function atLeast(least, what, ratio) {
        if (!(ratio >= least)) faults.push(`${name}, ${what}: ${ratio.toFixed(2)}`);
      }
      atLeast(4.5, 'coordinates', contrast(label, seen.margin));
      atLeast(7, 'White against Black', contrast(seen.white, seen.black));
      for (const ground of [seen.lightGround, seen.darkGround]) {
        atLeast(3, 'lines', contrast(line, ground));
        atLeast(3, 'Black, as the darker', (ground + 0.05) / (seen.black + 0.05));
        atLeast(1.2, 'White, as the lighter', (seen.white + 0.05) / (ground + 0.05));
        atLeast(3, 'White’s rim', contrast(rim, ground));
        // A mark is drawn on its halo, so one or the other stands out from the ground.
        for (const [at, mark] of inks.marks.map(luminance).entries()) {
          atLeast(4.5, `${MARKS[at]} on its halo`, contrast(mark, halo));
          atLeast(2.25, MARKS[at], Math.max(contrast(mark, ground), contrast(halo, ground)));
        }
      }
    }
    assert.deepEqual(faults, []);
  });
