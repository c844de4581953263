import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dice } from '../support/novice.js';
import { startStudyWasm } from '../support/source.js';

const study = await startStudyWasm();

const OTHER_EVENTS = ['cancel', 'endTurn', 'undo', 'redo', 'tick', 'pause'];
const EVENTS_OF_A_SIDE = ['offerDraw', 'declineDraw', 'acceptDraw', 'resign'];

function anyEvent({ legal, side }, draw) {
  if (draw(20) === 0) return [EVENTS_OF_A_SIDE[draw(EVENTS_OF_A_SIDE.length)], side];
  if (legal.length === 0 || draw(4) === 0) return [OTHER_EVENTS[draw(OTHER_EVENTS.length)], ''];
  const { from, to, capture } = legal[draw(legal.length)];
  const letter = { approach: 'A', withdrawal: 'W' }[capture];
  return ['step', `${from}-${to}${(draw(2) && letter) || ''}`];
}

// Free play shows the answer to an event, and does not restore the record that came with it.
test('the answer to an event is the session that its saved form restores', () => {
  for (const rules of ['house', 'traditional', 'dimy', 'vela-white', 'telo'])
    for (const clock of [0, 60_000]) {
      const draw = dice(`${rules} ${clock}`);
      let session = study.sessionStart({ rules, start: '', turns: [] }, undefined, clock, 0);
      const seen = new Set();
      for (let i = 0; i < 150; i++) {
        const { saved } = study.sessionApply(session.saved, 'tick', '', 1);
        session = study.sessionApply(saved, ...anyEvent(session, draw), 1 + draw(3000));
        const restored = study.sessionRestore(session.saved);
        assert.deepEqual({ ...session, refusal: undefined }, { ...restored, refusal: undefined });
        seen.add(session.position);
      }
      assert.ok(seen.size > 10, `${rules}: ${seen.size} positions`);
    }
});
