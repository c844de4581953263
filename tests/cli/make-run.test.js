import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fanorona, makeRun } from '../support/program.js';

const SEED = '5eed0000c0ffee02';

test('make-run cuts a step from the fifth game on, and refuses to before', () => {
  assert.throws(() => makeRun(SEED, 3, 'cut', '2026-12-25'), /no step can be cut at streak 3/);
  const run = makeRun(SEED, 4, 'cut', '2026-12-25');
  assert.match(run, /^\[Cut "\d+"\]$/m);
  assert.equal(fanorona(['verify', '-'], { input: run }).status, 0);
});
