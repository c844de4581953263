// All that the first load knows of games. It leaves a run's finished games in localStorage, from
// which the study makes documents of them.
import { today } from '../../base/day';
import { Observable } from '../../base/observable';
import type { RunView } from '../../terms';
import { localKeys, localText, putLocal } from '../store/local';
import { isTaken } from '../store/slots';

export const RUN_GAME = 'finished.';

/** The last one left by this tab. It is heard of even if it could not be stored. */
export const leftRunGame = new Observable<object | undefined>(undefined);

export const idOfGameInRun = (seed: string, winsBefore: number) => `streak-${seed}-${winsBefore}`;

export const idOfRunGame = ({ question }: RunView) => idOfGameInRun(question.seed, question.streak);

/** Only the first time counts, so it is safe to call whenever the finished game is shown. */
export function leaveRunGame(run: RunView, record: string): void {
  const id = idOfRunGame(run);
  const { daily: date, question } = run;
  const opponent = { kind: date ? 'daily' : 'streak', streak: question.streak, date };
  const row = { id, opponent, player: 'white', record, date: new Date(), ended: today() };
  const text = JSON.stringify(row);
  if (!localText(RUN_GAME + id)) putLocal(RUN_GAME + id, text);
  leftRunGame.set(JSON.parse(text));
}

/** Whether the study has online games to watch. The seats themselves are read only there. */
export const mayHaveSeats = () =>
  localKeys().some(
    (key) =>
      (key === 'online' && !isTaken(key, localText(key))) ||
      (key.includes('/seat/') && !localText(key)?.includes('"done":true')),
  );
