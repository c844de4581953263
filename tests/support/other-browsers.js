// Two browsers that stand in for old phones. Each gives `open`, `evaluate`, `click` and `screenshot`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { scratchFolder } from './program.js';

const PATIENCE_MS = 30_000;

/** Tries until the answer is truthy, and gives it. */
export async function until(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(50)) {
    try {
      const answer = await attempt();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a program with a home of its own, and ends it and its children after the test. */
async function launch(t, [command, ...args], env) {
  const home = scratchFolder();
  const child = spawn(command, args, {
    env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  t.after(() => {
    if (child.exitCode === null) process.kill(-child.pid);
    return closed;
  });
  return child;
}

/** Debian 12's QtWebEngine, which is Chromium 102. */
export async function oldChromium(t) {
  const address = `127.0.0.1:${await freePort()}`;
  await launch(t, ['/usr/lib/qt6/bin/qml', 'tests/support/window.qml'], {
    QT_QPA_PLATFORM: 'offscreen',
    QT_QUICK_BACKEND: 'software',
    QTWEBENGINE_CHROMIUM_FLAGS: '--no-sandbox --disable-gpu',
    QTWEBENGINE_REMOTE_DEBUGGING: address,
  });
  const browser = await until('QtWebEngine', () =>
    chromium.connectOverCDP(`http://${address}`, { noDefaults: true }),
  );
  const page = await until('its page', () => browser.contexts()[0].pages()[0]);
  return {
    open: (url) => page.goto(url),
    evaluate: (action, argument) => page.evaluate(action, argument),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
  };
}

/** WebKitGTK with SIMD turned off, as in Safari before 16.4. */
export async function plainWebKit(t) {
  const screen = await launch(t, ['Xvfb', '-displayfd', '1', '-nolisten', 'tcp']);
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  await launch(t, ['WebKitWebDriver', `--port=${port}`], {
    DISPLAY: `:${Number(display)}`,
    JSC_useWasmSIMD: 'false',
  });
  async function ask(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until('WebKitWebDriver', () => ask('status'));
  const session = `session/${(await ask('session', { capabilities: {} })).sessionId}`;
  const click = (x, y) => [
    { type: 'pointerMove', x, y },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return {
    open: (url) => ask(`${session}/url`, { url }),
    evaluate: (action, argument) =>
      ask(`${session}/execute/sync`, {
        script: `return (${action})(arguments[0])`,
        args: [argument],
      }),
    click: (x, y) =>
      ask(`${session}/actions`, {
        actions: [{ type: 'pointer', id: 'mouse', actions: click(x, y) }],
      }),
    screenshot: async () => Buffer.from(await ask(`${session}/screenshot`), 'base64'),
  };
}
