import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { studyWasm } from '../support/kept-games.js';
import { granted, startClub } from '../support/online.js';
import { gameWasm, usePage } from '../support/player.js';
import { importSource, importWithStudy } from '../support/source.js';

const site = usePage();
const { Layout, EXAMPLES, THEMES } = await importSource(
  'game/board/layout.ts',
  'game/board/examples.ts',
  'terms/constants.ts',
);
const { puzzlesOf, DIFFICULTIES } = await importWithStudy('game/print/puzzle-set.ts', studyWasm);

// SCREENSHOTS names a folder for each PDF.
const { SCREENSHOTS } = process.env;

/** Sheets are as wide on both papers, so the other languages are tried only on the shorter. */
const PAPERS = { en: ['A4', 'Letter'], fr: ['Letter'], mg: ['Letter'] };

function countPrints() {
  window.prints = 0;
  window.print = () => window.prints++;
}

/** In the dark theme and on a phone, neither of which may show on paper. */
async function open(t, address, locale = 'en') {
  const player = await site.open(t, {
    url: `${site.server.url}#/${address}`,
    locale,
    colorScheme: 'dark',
    viewport: { width: 360, height: 640 },
    setUp: (context) => context.addInitScript(countPrints),
  });
  const words = await importSource(`messages/${locale}/study.ts`);
  const push = (name) => player.press(player.button(name));

  /** Presses a button that prints, and gives the words of each page, which must be as many on each paper. */
  async function printed(button, name) {
    const before = await player.page.evaluate(() => window.prints);
    await push(button);
    await player.page.waitForFunction((count) => window.prints === count + 1, before);
    const versions = [];
    for (const format of PAPERS[locale]) {
      const pdf = await player.page.pdf({ format });
      if (SCREENSHOTS) writeFileSync(`${SCREENSHOTS}/${name}-${locale}-${format}.pdf`, pdf);
      const pages = execFileSync('pdftotext', ['-raw', '-', '-'], {
        input: pdf,
        encoding: 'utf8',
      }).split('\f');
      versions.push(pages.slice(0, -1).map((page) => page.replace(/\s+/g, ' ')));
    }
    assert.equal(versions[0].length, versions.at(-1).length, name);
    return versions.at(-1);
  }
  return { player, page: player.page, words, push, printed };
}

const LAYOUT = new Layout(gameWasm.geometry('traditional'));

/** The stones and crosses of each diagram on these sheets. */
async function diagramsOn(page, sheets) {
  const drawn = await page
    .locator(`${sheets} .ink-board`)
    .evaluateAll((boards) =>
      boards.map((board) =>
        ['white', 'black', 'crosses'].map((part) =>
          [...board.querySelectorAll(`.${part} > *`)].map((mark) => mark.getAttribute('transform')),
        ),
      ),
    );
  const pointOf = (transform) =>
    LAYOUT.geometry.points.find(({ name }) => LAYOUT.transform(name) === transform).name;
  return drawn.map((parts) => parts.map((part) => part.map(pointOf).sort()));
}

const LONG_NAME =
  'RANDRIANAMPOINIMERINA Hery Nomenjanahary Fitiavana Mahefarivo <b>Rasoamanarivo</b>'.slice(0, 80);

for (const locale of Object.keys(PAPERS)) {
  test(`each thing on the shelf fills its own pages, in ${locale}`, async (t) => {
    const { player, page, words, push, printed } = await open(t, 'study', locale);
    const { paper, close } = words;
    await page.getByText(paper.shelf.title).click();

    const rules = await printed(paper.shelf.rules, 'rules');
    assert.equal(rules.length, 1);
    assert.match(rules[0], /^Fanorona.*Fanoron-Telo/);

    await push(paper.shelf.board);
    for (const name of ['traditional', 'dimy', 'telo']) {
      await player.press(page.getByRole('radio', { name: words.rules[name] }));
      const pages = await printed(paper.print, `board-${name}`);
      assert.deepEqual(
        pages.map((text) => text.includes(paper.board.names[name])),
        [true],
      );
    }
    await push(close);

    await push(paper.shelf.puzzles);
    await page.getByLabel(paper.puzzles.theme, { exact: true }).selectOption('sacrifice');
    await player.press(page.getByRole('radio', { name: paper.puzzles.difficulties.hard }));
    await player.press(page.getByRole('radio', { name: '18' }));
    const puzzles = await printed(paper.print, 'puzzles');
    const hasAnswers = (text) => text.startsWith(paper.puzzles.answers);
    assert.deepEqual(puzzles.map(hasAnswers), [false, false, false, true, true]);
    assert.doesNotMatch(puzzles.join(), /[\dAW]- /, 'no line breaks inside a turn');
    await push(close);

    await push(paper.shelf.certificate);
    await page.getByLabel(paper.certificate.names).fill(`Soa\n\n${LONG_NAME}\n`);
    const certificates = await printed(paper.print, 'certificates');
    assert.equal(certificates.length, 2);
    assert.ok(certificates[1].includes(LONG_NAME));
  });
}

test('the printed answers solve the printed diagrams, and can be left out', async (t) => {
  const { player, page, push, printed } = await open(t, 'study');
  await page.getByText('Things to print').click();
  await push('Puzzle sheets');
  await page.getByLabel('Set number').fill('7');
  await player.assertAccessible();
  const [sheet, answers] = await printed('Print', 'easier-puzzles');
  assert.match(sheet, /All themes · Easier · Set 7/);
  const [asked, answered] = [
    await diagramsOn(page, '.puzzle-sheet'),
    await diagramsOn(page, '.answer-sheet'),
  ];
  const turns = await page.locator('.answer-sheet .turn').allTextContents();
  const puzzles = puzzlesOf({ difficulty: 'easy', pages: 1, number: 7 });
  assert.equal(puzzles.length, 6);
  for (const [index, { id, solution }] of puzzles.entries()) {
    const { board, turns: legal } = gameWasm.survey('traditional', solution.start);
    const stones = [board.white.sort(), board.black.sort()];
    const { steps } = legal.find(({ text }) => text === turns[index]);
    assert.deepEqual(asked[index], [...stones, []]);
    assert.deepEqual(answered[index], [...stones, steps.flatMap(({ taken }) => taken).sort()]);
    assert.notEqual(studyWasm.markPuzzle(id, [turns[index]]).mark, 'wrong');
    assert.ok(answers.includes(`${index + 1}. ${turns[index]}`));
  }
  await page.getByLabel('With the answers').uncheck();
  assert.deepEqual(await printed('Print', 'unanswered-puzzles'), [sheet]);
});

test('every choice of puzzles fills its sheets, and harder ones are harder', () => {
  for (const theme of [undefined, ...THEMES]) {
    const ratings = Object.keys(DIFFICULTIES).map((difficulty) => {
      const set = { theme, difficulty, pages: 4, number: 1 };
      const puzzles = puzzlesOf(set);
      assert.equal(new Set(puzzles.map(({ id }) => id)).size, 24, theme);
      for (const { solution, themes } of puzzles) {
        assert.match(`${solution.rules} ${solution.start}`, /^traditional \S+ w/);
        assert.ok(!theme || themes.includes(theme));
      }
      const firstSteps = puzzles.map(
        ({ solution }, i) => `${Math.floor(i / 6)} ${solution.turns[0].slice(0, 6)}`,
      );
      assert.equal(new Set(firstSteps).size, 24, 'no answer is twice on a page');
      assert.deepEqual(puzzlesOf({ ...set, pages: 1 }), puzzles.slice(0, 6));
      assert.notDeepEqual(puzzlesOf({ ...set, number: 2 }), puzzles);
      return puzzles.reduce((sum, { rating }) => sum + rating, 0) / 24;
    });
    assert.ok(ratings[0] < ratings[1] && ratings[1] < ratings[2], `${theme}: ${ratings}`);
  }
});

test('the guide prints the traditional rules, whose diagrams are true of them', async (t) => {
  const { page, printed } = await open(t, 'guide');
  assert.equal((await printed('Print the rules', 'guide')).length, 1);
  const [start, ...examples] = await diagramsOn(page, '.rules-sheet');
  const { white, black } = studyWasm.view({ rules: 'traditional', start: '', turns: [] }).board;
  assert.deepEqual(start, [white.sort(), black.sort(), []]);
  assert.deepEqual(
    examples.map(([, , crosses]) => crosses.length),
    [3, 2, 5, 4],
  );
  for (const name of ['approach', 'withdrawal', 'choice', 'chain']) {
    const { position, turns } = EXAMPLES[name];
    assert.ok(
      gameWasm.survey('traditional', position).turns.some(({ text }) => text === turns[0]),
      name,
    );
  }
  await page.goto(`${site.server.url}#/study`);
  await page.locator('.printed').waitFor({ state: 'detached' });
  assert.equal(await page.locator('html.prints').count(), 0, 'the page prints as itself again');
});

test('a name that no certificate holds is refused by its line, and no name leaves a blank', async (t) => {
  const { player, page, push, printed } = await open(t, 'study');
  await page.getByText('Things to print').click();
  await push('Certificates');
  await page.getByLabel('Names').fill(`Soa\n\n${LONG_NAME}x`);
  await player.sees('The name on line 3 has more than 80 characters.');
  await push('Print');
  await page.getByLabel('Names').fill('Soa\n'.repeat(151));
  await player.sees('There are more than 150 names.');
  assert.equal(await page.locator('.printed').count(), 0);
  await page.getByLabel('Names').fill('W'.repeat(80));
  await page.getByLabel('What it is for').fill('W'.repeat(120));
  assert.equal((await printed('Print', 'widest-certificate')).length, 1);
  await page.getByLabel('Names').fill('');
  await page.getByLabel('What it is for').fill('');
  assert.match(
    (await printed('Print', 'blank-certificate')).join('|'),
    /^[^|]*awarded to \w+ \d+, \d{4} Date Signature $/,
  );
});

test('a club of 63 prints its pairings, its standings and its certificates', async (t) => {
  const names = Array.from({ length: 63 }, (_, i) => `Andrianampoinimerina ${100 + i}`);
  const club = await startClub(site.server, []);
  for (const name of names) await granted(club.act({ action: 'add', name }));
  await granted(club.act({ action: 'pair', wooden: true }));
  const enter = (board, result) => granted(club.act({ action: 'result', round: 1, board, result }));
  await enter(1, '0-1');
  const round = (await club.state()).rounds[0];
  const { player, push, printed } = await open(t, `club/${club.id}`);
  await push('Print');
  await player.sees('once the tournament is over');

  const pairings = (await printed('Pairings', 'pairings')).join(' ');
  for (const [index, { white, black }] of round.entries()) {
    const row = `${index + 1} ${names[white]} ${index === 0 ? '0 – 1 ' : ''}${names[black]}`;
    assert.ok(pairings.includes(black === null ? `${names[white]} rests` : row), row);
  }
  assert.match((await printed('Standings', 'early-standings'))[0], /^Standings · during round 1/);

  for (let board = 2; board <= 31; board++) await enter(board, board === 2 ? '1-0' : '1/2-1/2');
  await granted(club.act({ action: 'finish' }));
  const winners = await printed('Certificates for the first three', 'winners');
  const { standings } = await club.state();
  const placed = standings.filter(({ rank, byes }) => rank <= 3 && byes === 0);
  assert.deepEqual(
    winners.map((page) => page.match(/awarded to (.*) for joint first place among 63/)[1]),
    placed.map(({ member }) => names[member]),
  );

  const pages = await printed('Standings', 'standings');
  assert.equal(pages.length, 2);
  for (const page of pages) assert.match(page, /Place Player Points Tie-break Won Drawn Lost/);
  assert.deepEqual(
    [...pages.join(' ').matchAll(/(\d+) (Andria\w+ \d+)/g)].map(([, rank, name]) => [
      Number(rank),
      name,
    ]),
    standings.map(({ rank, member }) => [rank, names[member]]),
  );
});
