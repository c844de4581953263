import { render } from 'preact';
import { App } from './app';
import { compile } from './core/compile';
import { Core } from './core/core';
import { Opponent } from './game/opponent';
import { StreakGame } from './game/streak-game';
import { startOutbox } from './hall/outbox';
import { loadLanguage, messages } from './messages';
import { workOffline } from './offline';
import { Failure } from './screens';
import { ignoreDoubleTaps } from './ui/double-tap';
import { keepFocus } from './ui/focus';

async function start() {
  const compiled = compile(CORE_FILE);
  compiled.catch(() => {});
  // With no words to say so in, the splash stays, and says that the game has not loaded.
  if (!(await loadLanguage())) return undefined;
  try {
    const module = await compiled;
    const core = await Core.start(module);
    const game = new StreakGame(core, new Opponent(core, module));
    return <App core={core} geometry={core.geometry('house')} game={game} />;
  } catch (cause) {
    return <Failure message={messages.coreFailed} cause={cause} />;
  }
}

ignoreDoubleTaps();
keepFocus();
void start().then((page) => {
  if (!page) return;
  document.body.replaceChildren();
  render(page, document.body);
  workOffline();
  startOutbox();
});
