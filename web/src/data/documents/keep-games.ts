// What is done for games whichever screen is open: those from elsewhere are brought in, forks become
// games of their own, marks are written as they are earned, and a review goes with its game.

import * as v from 'valibot';
import { isFields } from '../../base/checks';
import { today } from '../../base/day';
import { withObjectStore } from '../../base/object-store';
import { studyWasm } from '../../core/study';
import { SIDES, TRAITS } from '../../terms';
import { edited, hashOf, inherited, isInherited } from '../store/document';
import { localKeys, localText, parseJson, removeLocal, watchLocal } from '../store/local';
import { FIRST_OWNER, OWNER } from '../store/owners';
import { inheritSlot, isTaken, noteTaken, onReturn, TAKEN } from '../store/slots';
import { choices, type GameChoices } from './choices';
import { namesIn } from './free-game';
import { courseOf, type Game, games, resultOf } from './games';
import { BY_LINK, idOfLinkGame } from './link-games';
import { daysPlayed, levelsBeaten, noteMarks, rulesPlayed } from './marks';
import { gameOfRow, gameOfSlot } from './old-games';
import { noteWarmUp } from './profile';
import { outcomeOf, ratedLevel, usualRulesOf } from './results';
import { reviews } from './reviews';
import { leftRunGame, RUN_GAME } from './run-games';

/** A game that is known already, if only as deleted, is left as it is. */
async function takeRunGame(row: unknown): Promise<void> {
  const game = gameOfRow(row);
  if (!game) return;
  const isKept = games.documents.has(game.id)
    ? games.isStored(game.id)
    : await games.bringIn([game]);
  if (isKept) removeLocal(RUN_GAME + game.id);
}

const takeRunGames = () =>
  Promise.all(localKeys(RUN_GAME).map((key) => takeRunGame(parseJson(localText(key)))));

/** After so long without a change, no tab of the last release is taken to be open. */
const OLD_COPIES_MS = 30 * 24 * 3600_000;

/** Takes in the last release's History. In time, it clears whatever has been taken in. */
async function inheritHistory(): Promise<void> {
  if (OWNER !== FIRST_OWNER) return;
  const withRows = <Answer>(mode: IDBTransactionMode, use: (rows: IDBObjectStore) => Answer) =>
    withObjectStore('fanorona', 'games', { keyPath: 'id' }, mode, use);
  const { result } = await withRows('readonly', (rows) => rows.getAll());
  const text = JSON.stringify(result);
  const sound = () => result.flatMap((row) => gameOfRow(row) ?? []);
  if (result.length > 0 && !isTaken('history', text)) {
    if (await games.bringIn(sound())) noteTaken('history', text);
  } else if (Date.now() - Number(localText('taken')) > OLD_COPIES_MS) {
    const names = localKeys(TAKEN).map((key) => key.slice(TAKEN.length));
    for (const name of names) if (isTaken(name, localText(name))) removeLocal(name);
    for (const key of localKeys('taken')) removeLocal(key);
    await withRows('readwrite', (rows) => sound().map(({ id }) => rows.delete(id)));
  }
}

const LINK_GAMES = v.array(v.object({ id: v.string(), side: v.picklist(SIDES), link: v.string() }));

/** The last release offered the terms of its one free game again. White was only its default. */
function inheritChoices(game: Game): Promise<boolean> {
  const { line, clocks } = studyWasm.sessionRestore(game.record);
  const chosen: Partial<GameChoices> = { rules: TRAITS[line.rules].plain };
  const names = namesIn(game);
  if (names) chosen.names = names;
  if (game.player === 'black') chosen.side = 'black';
  if (clocks) chosen.clock = { start: clocks.start, increment: clocks.increment };
  return choices.collection.bringIn([inherited(choices.collection.kind, '', chosen)]);
}

/** Each `noted-` slot named the last ending that had reached History, where it may have been deleted. */
function inheritSlots(): void {
  function bringIn(id: string, game: Game, mayBeUnfiled: boolean) {
    const { kind } = game.opponent;
    const isFiled = localText(`noted-${kind}`)?.includes(id.replace('link-', ''));
    const ends = mayBeUnfiled && !isFiled && resultOf(game) !== '*';
    const body = ends ? { ...game, ended: today() } : game;
    const [known, source] = [games.documents.get(id), { ...game, at: 0 }];
    return games.bringIn([
      known && isInherited(known, source)
        ? known
        : inherited(games.kind, id, body, game.at, source),
    ]);
  }
  for (const name of ['free', 'practice'])
    inheritSlot(name, name === 'free' ? 2 : 1, ({ game: old }) => {
      if (old === undefined) return [];
      if (!isFields(old) || typeof old.id !== 'string') throw new Error('no game');
      const game = gameOfSlot(old, Date.now());
      game.record = studyWasm.sessionRestore(game.record).saved;
      // It may have been taken back from an ending, which History holds under its id.
      const goesOn = game.helped && resultOf(game) === '*' && games.value.get(old.id)?.ended;
      const brought = bringIn(goesOn ? `${old.id}-on` : old.id, game, name === 'free');
      return name === 'free' ? [brought, inheritChoices(game)] : [brought];
    });
  inheritSlot('links', 1, (slot) =>
    v.parse(LINK_GAMES, slot.games).map(({ id, side, link }, index) => {
      const { line, result } = studyWasm.readLink(link);
      const record = studyWasm.writeRecord(line, result, undefined, undefined);
      const game = { opponent: BY_LINK, player: side, record, at: Date.now() - index };
      return bringIn(idOfLinkGame(id), game, index === 0);
    }),
  );
  for (const kind of ['streak', 'daily', 'level', 'person', 'friend'])
    inheritSlot(`noted-${kind}`, 1, ({ id }) =>
      // A tombstone keeps a run from bringing a deleted game back, and harms no game that is there.
      String(id).startsWith('streak-')
        ? [games.bringIn([edited(games.kind, String(id), undefined, 'noted', undefined, 0)])]
        : [],
    );
}

function settle(id: string, game: Game): void {
  const { ended: day, opponent, forks } = game;
  const isNews = opponent.kind === 'level' && !levelsBeaten.value.has(String(opponent.level));
  const beaten = isNews && outcomeOf(game) === 'won' ? ratedLevel(game) : undefined;
  if (day && (beaten || !daysPlayed.value.has(day))) noteMarks({ day, beaten });
  const rules = day && opponent.kind === 'level' && usualRulesOf(game);
  if (rules && !rulesPlayed.value.has(rules)) rulesPlayed.change(rules, () => true);
  if (game.warmUp) noteWarmUp(day ? 'over' : 'begun');
  if (!forks) return;
  const apart = forks.map((fork) => inherited(games.kind, `${id}-${hashOf(courseOf(fork))}`, fork));
  void games.bringIn(apart).then((isStored) => {
    if (isStored) games.change(id, (now) => (now === game ? { ...game, forks: undefined } : now));
  });
}

export async function keepGames(): Promise<void> {
  const settled = new WeakSet<Game>();
  function settleAll() {
    for (const [id, game] of games.value) {
      if (settled.has(game)) continue;
      settled.add(game);
      settle(id, game);
    }
    for (const id of reviews.value.keys())
      if (games.documents.has(id) && !games.value.has(id)) reviews.remove(id);
  }
  const inheritRows = () => inheritHistory().catch(() => {});
  await inheritRows();
  inheritSlots();
  games.listen(settleAll);
  settleAll();
  await takeRunGames();
  const takeLast = () => void takeRunGame(leftRunGame.value);
  takeLast();
  leftRunGame.listen(takeLast);
  watchLocal(RUN_GAME, takeRunGames);
  onReturn(inheritRows);
}
