import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { rows } from '../support/program.js';
import { importSource, importWithStudy, startStudyWasm } from '../support/source.js';

const studyWasm = await startStudyWasm();
const { linkToAnalysis } = await importWithStudy('data/links.ts', studyWasm);
const { RULES } = await importSource('terms/constants.ts');

let seed = 1;
function draw(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}

function randomGame(rules, start) {
  const line = { rules, start, turns: [] };
  for (
    let view = studyWasm.view(line);
    view.legal.length > 0 && draw(60) > 0;
    view = studyWasm.view(line)
  ) {
    let step = view.legal[draw(view.legal.length)];
    while (step.goesOn && draw(3) > 0) {
      view = studyWasm.sessionApply(view.saved, 'step', step.from + step.to + step.capture[0], 0);
      step = view.legal[draw(view.legal.length)];
    }
    line.turns.push(step.turn);
  }
  return line;
}

test('random games in every rule set come back unchanged from records and links', () => {
  for (const rules of RULES) {
    for (let i = 0; i < 30; i++) {
      const middle = { rules, start: '', turns: randomGame(rules, '').turns.slice(0, 5) };
      const line = studyWasm.view(
        randomGame(rules, i % 2 ? studyWasm.view(middle).position : ''),
      ).line;
      const record = new TextEncoder().encode(studyWasm.writeRecord(line, '*', '', ''));
      const read = studyWasm.readGame(record, 'house', 0);
      assert.deepEqual([read.line, read.result], [line, studyWasm.view(line).outcome.result]);
      const [, ...parts] = new URL(linkToAnalysis(line), 'http://host/').hash.slice(2).split('/');
      assert.deepEqual(studyWasm.readLink(parts.join('/')).line, line);
    }
  }
});

test('each record gives its answer', () => {
  for (const [name, position, answer] of rows('records/expected.tsv')) {
    const read = () =>
      studyWasm.readGame(readFileSync(`tests/data/records/${name}`), 'traditional', 0);
    if (position === 'refused') assert.throws(read, ({ message }) => message.includes(answer));
    else assert.deepEqual([read().position, read().result], [position, answer]);
  }
});

test('the vela matches the vectors, and is owed until the eater wins one', () => {
  for (const [rules, start, perft, turns] of rows('vectors/vela.tsv')) {
    assert.equal(studyWasm.perft(rules, start, 2), Number(perft));
    const { legal, eater } = studyWasm.view({ rules, start, turns: [] });
    if (eater) assert.equal(legal.map(({ turn }) => turn).join(' '), turns ?? '');
  }
  const owed = (rules) =>
    ['1-0', '0-1', '1/2-1/2'].map(
      (result) =>
        studyWasm.matchAfter({ rules, start: '', turns: [] }, result, 0, 0, 0).vela?.rules ?? null,
    );
  assert.deepEqual(owed('traditional'), ['vela-black', 'vela-white', null]);
  assert.deepEqual(owed('vela-white'), [null, 'vela-white', 'vela-white']);
  assert.deepEqual(owed('house'), [null, null, null]);
});

test('an analysis in slices goes on from where it stopped, and tables make it exact', () => {
  const line = { rules: 'traditional', start: 'B7B/9/9/1W1W1W3/9 w 0', turns: [] };
  let depth = 0;
  for (let slice = 0; slice < 20; slice++) {
    const analysis = studyWasm.analyse(line, 3, 1, slice > 0);
    assert.ok(analysis.depth >= depth && !analysis.exact);
    assert.equal(new Set(analysis.lines.map(({ turn }) => turn)).size, analysis.depth ? 3 : 0);
    depth = analysis.depth;
  }
  assert.equal(studyWasm.growTables({ ...line, rules: 'vela-white', start: '' }, 44, 50), false);
  assert.equal(studyWasm.growTables({ ...line, start: '' }, 5, 50), false);
  while (studyWasm.growTables(line, 5, 50));
  const { exact, lines } = studyWasm.analyse(line, 3, 1, false);
  assert.deepEqual([exact, lines[0].verdict, lines[0].captureIn], [true, 'white', 1]);
  assert.equal(studyWasm.analyse({ ...line, rules: 'house' }, 1, 5, false).exact, false);
});

test('house endings of four stones are exact at every clock', () => {
  const lineOf = (start) => ({ rules: 'house', start, turns: [] });
  while (studyWasm.growTables(lineOf('B8/9/9/9/WW7 w'), 5, 50));
  for (const [position, value] of rows('vectors/house-endings.tsv')) {
    const { exact, lines } = studyWasm.analyse(lineOf(position), 1, 1, false);
    const [mover, other] = position.includes(' w') ? ['white', 'black'] : ['black', 'white'];
    assert.deepEqual(
      [exact, lines[0].verdict],
      [true, { win: mover, loss: other, draw: 'draw' }[value]],
    );
    assert.equal(lines[0].captureIn, undefined);
  }
  const onCount = (clock) =>
    studyWasm.analyse(lineOf(`B8/9/9/9/WWW6 w ${clock}`), 1, 1, false).lines[0].onCount;
  assert.deepEqual([onCount(0), onCount(297)], [undefined, true]);
});
