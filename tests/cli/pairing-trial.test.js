import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

test('after 30 games each, ratings rank 500 simulated players much as their strength does', () => {
  for (const seed of ['1', '2', '3']) {
    const report = execFileSync('build/pairing-trial', [seed], { encoding: 'utf8' });
    assert.ok(Number(/games each: (.*)/.exec(report)[1]) >= 0.9, report);
  }
});
