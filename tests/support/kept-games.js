// Games and reviews as a device would have them, for tests that begin after the playing.
import { importSource, startStudyWasm } from './source.js';

const { edited, hashOf, keyOf } = await importSource('data/store/document.ts', 'core/lines.ts');

export const studyWasm = await startStudyWasm();

/** White should stop its chain on f4. Going on to e3 loses every stone. */
export const TOO_FAR = {
  rules: 'house',
  start: '5BB2/1W7/3W1W3/9/2B6 w 0',
  turns: ['f3-f4A-e3W', 'c1-d2A-c3A-b3W'],
};

/** The player is White against level 7, unless `fields` say otherwise. */
export function gameAlong(line, fields) {
  const { saved, outcome } = studyWasm.sessionStart(line, 'black', 0, 0);
  const ended = outcome.result === '*' ? undefined : '2026-12-25';
  const opponent = { kind: 'level', level: 7 };
  return { opponent, player: 'white', record: saved, at: 1, ended, ...fields };
}

/** A game against a level from the usual start, which `side` gave up after one turn. */
export function resignedBy(side, level, fields) {
  const line = { rules: 'traditional', start: '', turns: ['e2-e3A'] };
  const game = gameAlong(line, { opponent: { kind: 'level', level }, ended: '2026-12-25' });
  return {
    ...game,
    record: studyWasm.sessionApply(game.record, 'resign', side, 0).saved,
    ...fields,
  };
}

export function reviewAlong(line) {
  const { result } = studyWasm.view(line).outcome;
  const review = { verdicts: [] };
  for (const index of [...line.turns.keys()].reverse()) {
    const { verdict, summary } = studyWasm.reviewTurn(line, result, index);
    review.verdicts[index] = verdict;
    review.summary = summary;
  }
  return { of: hashOf(keyOf(line) + result), json: JSON.stringify(review) };
}

/** The entries of localStorage that hold these bodies, which are by id. */
export function storageOf(kind, bodies) {
  const owner = kind === 'review' ? 'device' : 'first';
  return Object.fromEntries(
    Object.entries(bodies).map(([id, body]) => [
      `fanorona.${owner}/${kind}/${id}`,
      JSON.stringify(edited({ name: kind }, id, undefined, 'test', body, 1)),
    ]),
  );
}

/** Storage with a finished game along each line, and its review. */
export function reviewedGames(lines, fieldsOf = () => ({})) {
  const each = (make) => Object.fromEntries(lines.map((line, i) => [`game-${i}`, make(line, i)]));
  return {
    ...storageOf(
      'game',
      each((line, i) => gameAlong(line, { at: i, ...fieldsOf(i) })),
    ),
    ...storageOf('review', each(reviewAlong)),
  };
}
