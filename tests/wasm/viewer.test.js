// The viewer's module must find in a record just what the study finds.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { importSource, startStudyWasm, startViewerWasm } from '../support/source.js';

const [study, viewer] = [await startStudyWasm(), await startViewerWasm()];
const { treeOf } = await importSource('screens/viewer/tree.ts');

const FILES = readdirSync('tests/data/records', { recursive: true })
  .filter((name) => /\.(fgn|sgf)$/.test(name))
  .map((name) => `tests/data/records/${name}`);

const pathOf = (node) => (node.parent ? [...pathOf(node.parent), node.text] : []);
const everyNode = (node) => [node, ...node.children.flatMap(everyNode)];

function compare(bytes, index) {
  const expected = study.openGame(bytes, 'traditional', index);
  const { chapters, game, fault } = viewer.openChapter(bytes, index);
  assert.deepEqual([chapters.length, fault], [expected.games, expected.fault]);
  if (fault) return;
  const { line, tags, notes, result } = expected.game;
  const { root, mainLine } = treeOf(game);
  assert.deepEqual(
    [pathOf(mainLine.at(-1)), chapters[index].tags, game.result],
    [line.turns, tags, result],
  );
  const nodes = new Map(everyNode(root).map((node) => [pathOf(node).join(' '), node]));
  for (const { path, mark, comment } of notes) {
    const found = game.nodes[nodes.get(path).id];
    assert.deepEqual([found.mark, found.comment], [mark, comment]);
  }
  for (const node of nodes.values()) {
    const { white, black } = study.view({ ...line, turns: pathOf(node) }).board;
    assert.deepEqual([node.stones.white, node.stones.black], [white, black]);
  }
}

test('each sample record has the same turns, notes, stones and faults in both', () => {
  assert.ok(FILES.length > 15);
  for (const file of ['tests/data/viewed.fgn', ...FILES]) {
    const bytes = readFileSync(file);
    const count = Math.min(viewer.openChapter(bytes, 0).chapters.length, 4);
    for (let index = 0; index < count; index++) compare(bytes, index);
  }
});

test('a bare position has one node, and text with no game is refused', () => {
  const { game } = viewer.openChapter(Buffer.from('[FEN "9/9/W1B6/9/9 b 0"]\n*'), 0);
  assert.deepEqual([game.nodes.length, game.end, game.toMove], [1, 0, 'black']);
  assert.throws(() => viewer.openChapter(Buffer.from('Hello'), 0), /no game/);
});
