import { render, type VNode } from 'preact';
import { compile } from '../core/calls';
import { startGame } from '../core/game';
import { loadLanguage } from '../data/documents/language';
import { profile } from '../data/documents/profile';
import { startOutbox } from '../data/online/hall-outbox';
import { account, isPupil } from '../data/player/account';
import { startNaming } from '../data/player/naming';
import { followSwitches } from '../data/player/other-tabs';
import { route } from '../data/route';
import { partsOf, to } from '../data/routes';
import { IS_CLASSROOM } from '../data/server/classroom';
import { watchNetwork } from '../data/server/network';
import { fetchLook } from '../game/board/look';
import { fetchStreakFace } from '../game/character/late-streak-face';
import { openStreakGame } from '../game/run/streak-game';
import { holdInstallQuestion } from '../game/widgets/install';
import { Failure, Framed } from '../game/widgets/splash';
import { messages } from '../messages';
import { ignoreDoubleTaps } from '../ui/double-tap';
import { keepFocus } from '../ui/focus';
import { ignoreHeldKeys } from '../ui/held-key';
import { App } from './app';
import { savesData, workOffline } from './offline';
import { isOutdated } from './outdated';

function show(page: VNode): undefined {
  document.body.replaceChildren();
  render(page, document.body);
}

async function start() {
  // Another script says why, as this one may not even parse.
  if (isOutdated()) return undefined;
  const compiled = compile(GAME_WASM_FILE);
  compiled.catch(() => {});
  const look = fetchLook();
  // With no words to say so in, the splash stays, and says that the game has not loaded.
  if (!(await loadLanguage())) return undefined;
  // A static web server cannot forbid frames, in which another site could steer a player's taps.
  if (self !== top) return show(<Framed />);
  try {
    await startGame(await compiled);
    await look;
    openStreakGame();
    return <App />;
  } catch (cause) {
    console.error(cause);
    return <Failure message={messages.gameFailed} />;
  }
}

/** Where the page opens, if that is not the streak game. In a classroom, whoever has no player is asked for a card. */
function firstAddress(): string | undefined {
  if (IS_CLASSROOM && isPupil()) return to('you', 'class');
  if (IS_CLASSROOM && !account.value) return to('you', 'card');
  return profile.value.prefersTradition ? to('play') : undefined;
}

const first = location.hash ? undefined : firstAddress();
if (first) {
  history.replaceState(null, '', first);
  route.set(partsOf(location.hash));
}
followSwitches();
ignoreDoubleTaps();
ignoreHeldKeys();
keepFocus();
holdInstallQuestion();
void start().then((page) => {
  if (!page) return;
  show(page);
  if (!savesData()) fetchStreakFace();
  workOffline();
  startOutbox();
  startNaming();
  watchNetwork();
});
