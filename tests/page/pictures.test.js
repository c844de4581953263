import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromMenu, seated } from '../support/friends.js';
import { gameAlong, storageOf, studyWasm, TOO_FAR } from '../support/kept-games.js';
import { gameWasm, usePage } from '../support/player.js';
import { importSource, importWithStudy } from '../support/source.js';

const site = usePage();
const { LOOKS, Layout } = await importSource('game/looks/catalogue.ts', 'game/board/layout.ts');

// SCREENSHOTS names a folder for each picture that is saved, and has every look tried.
const { SCREENSHOTS } = process.env;

const ENCODER = readdirSync('build/web/assets').find((name) => name.startsWith('gif-'));

/** A game that is costly to picture: as long as it can, each step takes one stone. */
function gameOf(length) {
  const rules = 'traditional';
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

const SHAPES = ['[%cal Gb2d4,Rf4f2][%csl Bc3]', '[%cal Yh2f4,Be3c3][%csl Rg3]'];
const ANNOTATED = `1. ${FORTY.turns.map((turn, i) => `${turn} {${SHAPES[i % 2]}}`).join(' ')} *`;

/** Runs in the page. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text', text);
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
}

const analysisOf = (line) => `${site.server.url}#/analyse/${studyWasm.writeLink(line, '*')}`;

async function askForPictures(player) {
  for (const name of ['Menu', 'Share', 'Save picture']) await player.press(player.button(name));
}

async function openPictures(t, line, options) {
  const player = await site.open(t, { url: analysisOf(line), ...options });
  await askForPictures(player);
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
async function stonesIn(player, bytes, type, { rules = 'traditional', flipped } = {}) {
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
  const player = await openPictures(t, FORTY, { colorScheme: 'dark' });
  const hasEncoder = () =>
    player.page.evaluate(
      (name) => performance.getEntriesByType('resource').some((entry) => entry.name.endsWith(name)),
      ENCODER,
    );
  await player.assertAccessible();
  const last = boardAfter(FORTY, 40);

  const png = await saved(player, 'Position (PNG)', 'position.png');
  assert.deepEqual((await stonesIn(player, png, 'image/png'))[0].stones, last);
  const svg = await saved(player, 'Position (SVG)', 'position.svg');
  assert.deepEqual((await stonesIn(player, svg, 'image/svg+xml'))[0].stones, last);
  assert.doesNotMatch(`${svg}`, /var\(|class=|style=|<text|url\([^#]/, 'it stands alone');
  assert.match(`${svg}`, /stop-color="rgb\(223, 181, 124\)"/, 'it is the light theme’s wood');
  assert.ok(!(await hasEncoder()), 'the encoder waits for a GIF');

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
  assert.ok(await hasEncoder());
});

test('40 turns are under 1 MB in the costliest look, with arrows at each', async (t) => {
  const progress = {
    version: 1,
    lessons: [],
    tried: [],
    missed: [],
    beaten: LOOKS.map(({ level }) => level),
  };
  const url = `${site.server.url}#/you/settings`;
  const player = await site.open(t, {
    url,
    storage: { 'fanorona.progress': JSON.stringify(progress) },
  });
  for (const [index, { name }] of LOOKS.entries()) {
    // Raffia is the costliest, and sand the furthest in colour from the marks.
    if (!['raffia', 'sand'].includes(name) && !SCREENSHOTS) continue;
    await player.page.goto(url);
    await player.page
      .locator('.look input')
      .nth(index + 1)
      .check();
    await player.page.goto(`${site.server.url}#/analyse`);
    await player.page.locator('.analysis').waitFor();
    await player.page.evaluate(paste, ANNOTATED);
    await player.page.locator('.moves .turn').nth(39).waitFor();
    await askForPictures(player);
    const gif = await saved(player, 'The game (GIF)', `${name}.gif`);
    const { length } = gif;
    t.diagnostic(`${name}: ${length} bytes`);
    assert.ok(length < 1_000_000, `${name}: ${length} bytes`);
    // Black's first turn leaves a small dot, whose colour must not be lost among the board's.
    const layout = new Layout(gameWasm.geometry('traditional'));
    const dot = layout.place(FORTY.turns[1].slice(0, 2));
    const frames = await framesIn(player, gif, 'image/gif', layout, [[dot]]);
    const [[colour]] = frames.filter(({ milliseconds }) => milliseconds === 750)[1].colours;
    const plum = [0x5b, 0x1f, 0x52];
    assert.ok(
      colour.every((value, i) => Math.abs(value - plum[i]) < 30),
      `${name}: ${colour}`,
    );
  }
});

test('a GIF that cannot be fetched, or is cancelled, saves nothing and can be asked for again', async (t) => {
  const player = await openPictures(t, FORTY);
  const { page } = player;
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await page.route(`**/${ENCODER}`, (route) => route.abort(), { times: 1 });
  await player.press(player.button('The game (GIF)'));
  await player.sees('The first GIF needs a connection.');

  // The encoder is held back, so that the GIF is still being made however fast the machine is.
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/${ENCODER}`, (route) => released.then(() => route.continue()));
  await player.press(player.button('The game (GIF)'));
  await page.getByRole('progressbar').waitFor();
  await player.press(player.button('Cancel'));
  release();
  await saved(player, 'This turn (GIF)');
  await player.sees('Downloaded as fanorona-turn.gif');
  assert.deepEqual(names, ['fanorona-turn.gif']);
});

test('a board’s arrows are in its pictures, and a flipped board is saved as it is seen', async (t) => {
  const line = { rules: 'traditional', start: '', turns: ['e2-e3A'] };
  const player = await site.open(t, { url: analysisOf(line) });
  await player.press(player.button('Flip the board'));
  await player.press(player.button('Comment'));
  await player.page.locator('dialog textarea').fill('[%csl Re5][%cal Bf4e5]');
  await player.press(player.page.locator('dialog .primary'));
  await askForPictures(player);
  const layout = new Layout(gameWasm.geometry('traditional'), undefined, { flipped: true });
  const isRed = ([red, green]) => red > 180 && green < 70;
  for (const [label, type, name] of [
    ['Position (PNG)', 'image/png', 'arrows.png'],
    ['This turn (GIF)', 'image/gif', 'arrows.gif'],
  ]) {
    const bytes = await saved(player, label, name);
    const frames = await framesIn(player, bytes, type, layout, [
      ['e5', 'e1'].map((point) => layout.place(point)),
    ]);
    assert.deepEqual(frames.at(-1).colours[0].map(isRed), [true, false], name);
  }
});

test('a finished game’s review offers pictures, of Telo too', async (t) => {
  const line = { rules: 'telo', start: '', turns: ['b2', 'a2', 'a1', 'c2', 'c3'] };
  const player = await site.open(t, {
    url: `${site.server.url}#/play/game/won`,
    storage: storageOf('game', { won: gameAlong(line) }),
  });
  await player.press(player.link('Review'));
  await player.press(player.button('Save picture'));
  const frames = await stonesIn(
    player,
    await saved(player, 'The game (GIF)', 'telo.gif'),
    'image/gif',
    line,
  );
  assert.deepEqual(
    restsOf(frames),
    [0, 1, 2, 3, 4, 5, 5].map((turns) => boardAfter(line, turns)),
  );

  await player.page.goto(`${site.server.url}#/review/${studyWasm.writeLink(TOO_FAR, '0-1')}`);
  await player.phase('reviewed');
  await player.press(player.button('Save picture'));
  const turn = await stonesIn(player, await saved(player, 'This turn (GIF)'), 'image/gif');
  assert.deepEqual(
    restsOf(turn),
    [0, 1, 1].map((turns) => boardAfter(TOO_FAR, turns)),
  );
});

test('an online game is saved from its review, and from the side that was played', async (t) => {
  const { soa, rabe } = await seated(t, site);
  await soa.playText('e2-e3A');
  await rabe.playText('f4-e5W');
  await fromMenu(rabe, 'Resign', 'Resign');
  await rabe.press(rabe.link('Review'));
  await rabe.press(rabe.button('Save picture'));
  const line = { rules: 'traditional', start: '', turns: ['e2-e3A', 'f4-e5W'] };
  const gif = await saved(rabe, 'The game (GIF)', 'online.gif');
  assert.deepEqual(
    restsOf(await stonesIn(rabe, gif, 'image/gif', { flipped: true })),
    [0, 1, 2, 2].map((turns) => boardAfter(line, turns)),
  );
});

test('a GIF numbers its turns as a record does, and ends on a result only where there is one', async () => {
  const { framesOf } = await importWithStudy('game/passing/picture-frames.ts', studyWasm);
  const captions = (game, from, to) => [
    ...new Set(framesOf(game, from, to).map(({ caption }) => caption)),
  ];
  const line = {
    rules: 'traditional',
    start: 'B8/9/6W2/9/8W b 0',
    turns: ['a5-a4', 'i1-i2', 'a4-a5'],
  };
  assert.deepEqual(captions({ line, result: '0-1' }, 0, 3), [
    'Black to move.',
    '1… a5-a4',
    '2. i1-i2',
    '2… a4-a5',
    'Black wins',
  ]);
  assert.deepEqual(captions({ line, result: '0-1' }, 1, 2), ['White to move.', '2. i1-i2']);
  assert.equal(captions({ line: TOO_FAR }, 0, 2).at(-1), 'Black wins');
});
