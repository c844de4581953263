import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { fanorona } from '../support/program.js';
import { startPlainStudyWasm, startStudyWasm } from '../support/source.js';

test('the master searches the same nodes in wasm, with SIMD and without, as natively', async () => {
  const native = JSON.parse(fanorona(['bench', '--depth', '12', '--json']).stdout);
  assert.ok(native.nodes > 100_000);
  assert.equal((await startStudyWasm()).bench(12).nodes, native.nodes);
  assert.equal((await startPlainStudyWasm()).bench(12).nodes, native.nodes);
});

test('the weights and books take at most 300 KB compressed', () => {
  const files = readdirSync('data').map((name) => readFileSync(`data/${name}`));
  assert.ok(gzipSync(Buffer.concat(files)).length <= 300_000);
});
