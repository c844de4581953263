// The manual's nginx example, as it is written, but on a free port and under a sub-path.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from './program.js';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  const connected = await once(socket, 'connect').catch(() => false);
  socket.destroy();
  return connected;
}

/** Gives the address at which the server can then be reached. Its certificate is self-signed. */
export async function behindNginx(t, server) {
  const folder = scratchFolder();
  const port = await freePort();
  const certify = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', certify.split(' '), { cwd: folder, stdio: 'ignore' });
  const site = /```nginx\n([^`]*)/
    .exec(readFileSync('docs/hosting.md', 'utf8'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/fanorona', folder)
    .replace('location / ', 'location /fanorona/ ')
    .replace('http://127.0.0.1:8045/', server.url);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.join(' ')} ${site} }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'ignore',
  });
  t.after(() => nginx.kill());
  while (!(await isListening(port))) {
    if (nginx.exitCode !== null) throw new Error(readFileSync(`${folder}/error.log`, 'utf8'));
    await sleep(20);
  }
  return `https://127.0.0.1:${port}/fanorona/`;
}
