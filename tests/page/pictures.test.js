import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { resignedBy, storageOf, studyWasm } from '../support/kept-games.js';
import { gameWasm, usePage } from '../support/player.js';
import { importSource } from '../support/source.js';

const site = usePage();
const { LOOKS, Layout } = await importSource('game/looks/catalogue.ts', 'game/board/layout.ts');

// SCREENSHOTS names a folder for each picture that is saved.
const { SCREENSHOTS } = process.env;

/** A game that is costly to picture: as long as it can, each step takes one stone. */
function gameOf(length, rules = 'traditional') {
  for (let seed = 1; ; seed++) {
    const line = { rules, start: '', turns: [] };
    for (
      let view = studyWasm.view(line);
      view.outcome.result === '*';
      view = studyWasm.view(line)
    ) {
      if (line.turns.length === length) return line;
      const cost = ({ steps }) =>
        steps.flatMap(({ taken }) => taken).length / steps.length - steps.length / 9;
      const { turns } = gameWasm.survey(rules, view.position);
      const best = turns.filter((turn) => cost(turn) === Math.min(...turns.map(cost)));
      line.turns.push(best[((seed * (line.turns.length + 7) ** 2) % 97) % best.length].text);
    }
  }
}

const FORTY = gameOf(40);
const boardAfter = (line, turns) => {
  const { white, black } = studyWasm.view({ ...line, turns: line.turns.slice(0, turns) }).board;
  return { white: white.sort(), black: black.sort() };
};

async function openPictures(t, line, options) {
  const url = `${site.server.url}#/analyse/${studyWasm.writeLink(line, '*')}`;
  const player = await site.open(t, { url, ...options });
  for (const name of ['Menu', 'Share', 'Save picture']) await player.press(player.button(name));
  return player;
}

async function saved(player, label, keptAs) {
  const download = player.page.waitForEvent('download', { timeout: 120_000 });
  await player.press(player.button(label));
  const bytes = readFileSync(await (await download).path());
  if (SCREENSHOTS && keptAs) writeFileSync(`${SCREENSHOTS}/${keptAs}`, bytes);
  return bytes;
}

/** Runs in the page. For each frame, how long it lasts and the colours around each place. */
async function readFrames({ base64, type, places, boardWidth }) {
  const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const read = (image, width, height) => {
    const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    const pixels = (units) => Math.round((units * width) / boardWidth);
    const colourAt = ({ x, y }) => {
      const index = 4 * (pixels(y) * width + pixels(x));
      return [...data.subarray(index, index + 3)];
    };
    return places.map((around) => around.map(colourAt));
  };
  if (type !== 'image/gif') {
    const image = Object.assign(new Image(), {
      src: URL.createObjectURL(new Blob([data], { type })),
    });
    await image.decode();
    return [{ colours: read(image, image.width, image.height) }];
  }
  const decoder = new ImageDecoder({ data, type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const { duration, displayWidth, displayHeight } = image;
    frames.push({
      milliseconds: duration / 1000,
      colours: read(image, displayWidth, displayHeight),
    });
    image.close();
  }
  return frames;
}

const framesIn = (player, bytes, type, layout, places) =>
  player.page.evaluate(readFrames, {
    base64: bytes.toString('base64'),
    type,
    places,
    boardWidth: layout.width,
  });

/** The stones that can be seen in each frame of a picture of the wooden board. */
async function stonesIn(player, bytes, type, { rules = 'traditional', flipped = false } = {}) {
  const layout = new Layout(gameWasm.geometry(rules), undefined, { flipped });
  const names = layout.geometry.points.map(({ name }) => name);
  const rim = ({ x, y }) =>
    Array.from({ length: 12 }, (_, i) => ({
      x: x + 29 * Math.cos(i * 0.52 + 0.2),
      y: y + 29 * Math.sin(i * 0.52 + 0.2),
    }));
  const frames = await framesIn(
    player,
    bytes,
    type,
    layout,
    names.map((name) => rim(layout.place(name))),
  );
  const looksLike = {
    white: ([r, , b]) => r > 150 && b > 0.75 * r,
    black: ([r, , b]) => r < 120 && b >= r - 4,
  };
  return frames.map(({ milliseconds, colours }) => {
    const of = (side) =>
      names.filter((_, i) => colours[i].filter(looksLike[side]).length > 8).sort();
    return { milliseconds, stones: { white: of('white'), black: of('black') } };
  });
}

/** The boards on which a GIF rests between turns. */
const restsOf = (frames) =>
  frames.filter(({ milliseconds }) => milliseconds >= 700).map(({ stones }) => stones);

test('a position, a turn and a game are saved as they were played', async (t) => {
  const fetched = [];
  const setUp = (context) =>
    context.on('response', async (response) => {
      if (
        (await response.text().catch(() => '')).includes('GIF89a') &&
        response.url().endsWith('.js')
      )
        fetched.push(response.url());
    });
  const player = await openPictures(t, FORTY, { setUp, colorScheme: 'dark' });
  await player.assertAccessible();
  const last = boardAfter(FORTY, 40);

  const png = await saved(player, 'Position (PNG)', 'position.png');
  assert.deepEqual((await stonesIn(player, png, 'image/png'))[0].stones, last);
  const svg = await saved(player, 'Position (SVG)', 'position.svg');
  assert.deepEqual((await stonesIn(player, svg, 'image/svg+xml'))[0].stones, last);
  assert.doesNotMatch(`${svg}`, /var\(|class=|style=|url\([^#]/, 'it stands alone');
  assert.match(`${svg}`, /stop-color="rgb\(223, 181, 124\)"/, 'it is the light theme’s wood');
  assert.deepEqual(fetched, [], 'the encoder waits for a GIF');

  const turn = await stonesIn(
    player,
    await saved(player, 'This turn (GIF)', 'turn.gif'),
    'image/gif',
  );
  assert.deepEqual(restsOf(turn), [boardAfter(FORTY, 39), last, last]);

  const gif = await saved(player, 'The game (GIF)', 'game.gif');
  await player.sees(`Downloaded as fanorona-game.gif (${Math.ceil(gif.length / 1000)} KB).`);
  t.diagnostic(`wood: ${gif.length} bytes`);
  assert.ok(gif.length < 1_000_000, `${gif.length} bytes`);
  const boards = Array.from({ length: 41 }, (_, turns) => boardAfter(FORTY, turns));
  assert.deepEqual(restsOf(await stonesIn(player, gif, 'image/gif')), [...boards, last]);
  assert.notDeepEqual(fetched, []);
});

test('40 turns are under 1 MB in every look', async (t) => {
  const beaten = {
    version: 1,
    lessons: [],
    tried: [],
    missed: [],
    beaten: LOOKS.map(({ level }) => level),
  };
  const url = `${site.server.url}#/you/settings`;
  const player = await site.open(t, {
    url,
    storage: { 'fanorona.progress': JSON.stringify(beaten) },
  });
  for (const [index, { name }] of LOOKS.entries()) {
    await player.page.goto(url);
    await player.page
      .locator('.look input')
      .nth(index + 1)
      .check();
    await player.page.goto(`${site.server.url}#/analyse/${studyWasm.writeLink(FORTY, '*')}`);
    for (const label of ['Menu', 'Share', 'Save picture']) await player.press(player.button(label));
    if (SCREENSHOTS) await saved(player, 'Position (PNG)', `${name}.png`);
    const { length } = await saved(player, 'The game (GIF)', `${name}.gif`);
    t.diagnostic(`${name}: ${length} bytes`);
    assert.ok(length < 1_000_000, `${name}: ${length} bytes`);
  }
});
