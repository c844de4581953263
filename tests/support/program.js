// Runs the built program, as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const PROGRAM = process.env.FANORONA ?? 'build/fanorona';

const scratch = mkdtempSync(join(tmpdir(), 'fanorona-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(scratch, 'folder-'));

export const data = (name) => readFileSync(`tests/data/${name}`, 'utf8');

export function rows(name) {
  const lines = data(name).split('\n');
  return lines.filter((line) => line && !line.startsWith('#')).map((line) => line.split('\t'));
}

/** No test may touch the user's own data folder. */
const environment = (env) => ({ ...process.env, XDG_DATA_HOME: scratchFolder(), ...env });

export function fanorona(args, { input = '', env } = {}) {
  return spawnSync(PROGRAM, args, {
    input,
    maxBuffer: 1 << 26,
    env: environment(env),
    encoding: 'utf8',
    timeout: 60_000,
  });
}

export function makeRun(...args) {
  const made = spawnSync('build/make-run', args.map(String), {
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });
  if (made.status !== 0) throw new Error(made.stderr ?? made.error);
  return made.stdout;
}

/** `launcher` is a command that ends by running its arguments, such as a shell that sets a limit. */
export async function serve(
  args = [],
  { env, launcher = [], program = PROGRAM, quiet = false } = {},
) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const [command, ...rest] = [...launcher, program, 'serve', ...port, ...args];
  const child = spawn(command, rest, {
    env: environment(env),
    stdio: ['ignore', 'pipe', quiet ? 'ignore' : 'pipe'],
  });
  const exited = once(child, 'close');
  const server = {
    pid: child.pid,
    log: '',
    output: '',
    /** It fails with the server's exit and log if the server has gone. */
    signal(name) {
      if (!child.kill(name))
        throw new Error(
          `the server ended with ${child.signalCode ?? child.exitCode}: ${server.log}`,
        );
    },
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
  child.stderr?.on('data', (text) => {
    server.log += text;
  });
  child.stdout.on('data', (text) => {
    server.output += text;
  });
  /** Waits until standard output matches, and gives the match. */
  server.prints = async (pattern) => {
    while (!pattern.test(server.output)) await once(child.stdout, 'data');
    return server.output.match(pattern);
  };
  const [address] = await Promise.race([once(child.stdout, 'data'), exited]);
  if (!Buffer.isBuffer(address)) throw new Error(`the server did not start: ${server.log}`);
  [server.url] = String(address).split('\n');
  return server;
}

/** The text of each game in a record. */
export const gamesOf = (record) => record.split(/(?=\[Variant )/).map((game) => `${game.trim()}\n`);
