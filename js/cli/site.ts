// A static web server for one folder, on loopback only.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CartwrightError, messageOf } from '../core/errors.ts';

export const PLAYGROUND_FOLDER = fileURLToPath(new URL('../../dist/playground/', import.meta.url));

const HOST = '127.0.0.1';

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export interface Site {
  url: string;
  server: Server;
}

/** The files are read once and a request only looks one up, so no path that it names ever reaches the disk. */
function readFiles(folder: string): Map<string, Buffer> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return new Map(paths.map((path) => [`/${relative(folder, path).replaceAll(sep, '/')}`, readFileSync(path)]));
}

/** Port 0 is any free port. */
export async function serveFolder(folder: string, port = 0): Promise<Site> {
  const files = readFiles(folder);
  const server = createServer(({ method, url = '/' }, response) => {
    const path = url.split('?')[0].replace(/\/$/, '/index.html');
    const file = files.get(path);
    if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    if (!file) return void response.writeHead(404).end('Not found\n');
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response
      .writeHead(200, { 'content-type': type, 'content-length': file.length, 'cache-control': 'no-cache' })
      .end(file);
  });
  await once(server.listen(port, HOST), 'listening');
  return { url: `http://${HOST}:${(server.address() as AddressInfo).port}/`, server };
}

export function refuseListening(port: number, cause: unknown): never {
  const isTaken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
  const reason = isTaken ? 'another program is using it' : messageOf(cause);
  throw new CartwrightError('argument', `cannot listen on port ${port}: ${reason}`, { cause });
}
