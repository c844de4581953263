// What users write stays text, wherever a command prints it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { fanorona, PROGRAM, scratchFolder } from '../support/program.js';

const STEERING = '\u001b[2J\u009b\u0007\u202e';
const SHOWN = '?[2J???';
const RECORD = `[White "Hélène\t${STEERING}"]\n[A\u001b "b"]\n1. e2-e3A {${STEERING}} *\n`;

function printed(args, options) {
  const { stdout, stderr } = fanorona(args, options);
  assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n\t]|\p{Bidi_Control}/u, args[0]);
  return stdout + stderr;
}

test('a record’s tags and comments are printed as text', () => {
  const sgf = `(;SU[fanorona]P0[id "Hélène\t${STEERING}"]C[${STEERING}])`;
  for (const args of [['review'], ['replay', '--for-engine']])
    for (const input of [RECORD, sgf]) {
      const text = printed([...args, '-'], { input });
      assert.ok(text.includes(`[White "Hélène\t${SHOWN}"]\n`), text);
      assert.ok(text.replaceAll('\n', ' ').includes(`${SHOWN} }`), text);
    }
});

test('so is a report too long to be printed at once', () => {
  const text = printed(['replay', '--for-engine', '-'], {
    input: `[White "${STEERING}${'é'.repeat(2000)}"] *\n`.repeat(300),
  });
  assert.equal(text.split(`"${SHOWN}${'é'.repeat(2000)}"`).length, 301);
});

test('JSON is ASCII, and quotes a fault as text', () => {
  const input = `e2-e3 é\u202e\u009b\u001b`;
  const { stdout } = fanorona(['replay', '--json', '--keep-going', '-'], { input });
  assert.match(stdout, /'\\u00E9\?\?\?' is not a turn/);
});

test('file names, engines and typed words are quoted as text', () => {
  const path = `${scratchFolder()}/${STEERING}`;
  writeFileSync(path, 'e2-e4');
  const engine = `printf 'info %s\\n' '${STEERING}'; ${PROGRAM} engine`;
  for (const [args, input] of [
    [['replay', path]],
    [['verify', path]],
    [['check-proof', path]],
    [['hall', 'list', '--db', path]],
    [['tables', 'build', '--stones', '2', '--dir', `${path}.d`]],
    [['tables', 'verify', '--stones', '2', '--dir', `${path}.d`, '--json']],
    [['match', engine, engine, '--games', '2', '--movetime', '1']],
    [['play'], `${STEERING}\n`],
    [['play', '--opponent', '1'], `save ${path}\n`],
    [['engine'], `setoption name ${STEERING} value 1\n`],
  ])
    assert.ok(printed(args, { input }).includes(SHOWN), args.join(' '));
});
