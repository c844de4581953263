// The warm-up's part in the study: an ordinary game against a level, which leads on to the streak.
import { addressOfFreeGame, newGame, openNewGame } from '../../data/documents/free-game';
import { listOf } from '../../data/documents/games';
import { to } from '../../data/routes';
import { messages, words } from '../../messages/study';
import { Button, ButtonLink } from '../../ui/button';
import { WARM_UP } from './warm-up-terms';

function beginWarmUp(): void {
  const { level, ...setup } = WARM_UP;
  const game = newGame({ ...setup, opponent: { kind: 'level', level }, start: 0, increment: 0 });
  openNewGame({ ...game, warmUp: true });
}

/** Goes to the warm-up that is under way, or else begins one. */
export function openWarmUp(): void {
  const underWay = listOf().find(({ warmUp, ended }) => warmUp && !ended);
  if (underWay) location.replace(addressOfFreeGame(underWay));
  else beginWarmUp();
}

/** For the warm-up's result card. The streak is harder, so it comes first only after a win. */
export function AfterWarmUp({ won }: { won: boolean }) {
  const again = (
    <Button label={words.warmUp.again} look={won ? undefined : 'primary'} onClick={beginWarmUp} />
  );
  return (
    <>
      {!won && again}
      <p class="aside">{words.warmUp.streakAhead}</p>
      <ButtonLink
        label={messages.warmUp.toStreak}
        look={won ? 'primary' : undefined}
        href={to('game')}
      />
      {won && again}
    </>
  );
}
