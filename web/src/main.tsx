import { render } from 'preact';
import { App } from './app';
import { Core } from './core/core';
import { Opponent } from './game/opponent';
import { StreakGame } from './game/streak-game';
import { startOutbox } from './hall/outbox';
import { messages } from './messages';
import { workOffline } from './offline';
import { ignoreDoubleTaps } from './ui/double-tap';

async function compileCore(): Promise<WebAssembly.Module> {
  const response = await fetch(CORE_FILE);
  if (!response.ok) throw new Error(`${CORE_FILE}: ${response.status}`);
  // Compiling from the stream would need a content type that not every static host sends.
  return WebAssembly.compile(await response.arrayBuffer());
}

function Failure({ cause }: { cause: unknown }) {
  return (
    <main class="splash">
      <h1>{messages.title}</h1>
      <p role="alert">{messages.coreFailed}</p>
      <p class="aside">{String(cause)}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {messages.reload}
      </button>
    </main>
  );
}

async function start() {
  try {
    const module = await compileCore();
    const core = await Core.start(module);
    const game = new StreakGame(core, new Opponent(core, module));
    return <App core={core} geometry={core.geometry('house')} game={game} />;
  } catch (cause) {
    return <Failure cause={cause} />;
  }
}

ignoreDoubleTaps();
void start().then((page) => {
  document.body.replaceChildren();
  render(page, document.body);
  workOffline();
  startOutbox();
});
