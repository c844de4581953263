import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const SUB_PATH = '/games/fanorona/';

/**
 * A plain file server with the built page under a sub-path. `edit` stands in for a new release, and
 * may take its time or give nothing. `headers` go with every file. With `redirects`, the folder leads to its index.
 * `own` holds the host's further files, by name.
 */
export async function staticHost(t, { headers, redirects } = {}) {
  const host = { missed: [], own: {}, edit: (_name, bytes) => bytes };
  const server = createServer(async (request, response) => {
    if (redirects && request.url === SUB_PATH)
      return response.writeHead(302, { Location: 'index.html' }).end();
    const name = request.url.slice(SUB_PATH.length) || 'index.html';
    if (!request.url.startsWith(SUB_PATH) || !(host.own[name] || existsSync(`build/web/${name}`))) {
      host.missed.push(request.url);
      return response.writeHead(404).end('Not found');
    }
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    const body = host.own[name] ?? (await host.edit(name, readFileSync(`build/web/${name}`)));
    response.writeHead(body ? 200 : 404, { 'Content-Type': type, ...headers });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(host.stop);
  return host;
}
