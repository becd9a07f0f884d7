import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { serveFolder } from '../../js/cli/site.ts';
import { BIN, cartwright } from '../cli.ts';

let command, url, folder;

beforeAll(async () => {
  command = spawn(process.execPath, [BIN, 'playground', '--port', '0', '--json']);
  ({ url, folder } = JSON.parse(String(await once(command.stdout, 'data'))));
});

afterAll(() => command.kill());

it('serves the page and its WebAssembly', async () => {
  expect(await (await fetch(`${url}?from=readme`)).text()).toContain('<title>Cartwright</title>');
  const wasm = readdirSync(join(folder, 'assets')).find((name) => name.endsWith('.wasm'));
  const response = await fetch(`${url}assets/${wasm}`);
  expect(response.headers.get('content-type')).toBe('application/wasm');
  expect(WebAssembly.validate(await response.arrayBuffer())).toBe(true);
});

it('serves nothing else', async () => {
  expect((await fetch(`${url}package.json`)).status).toBe(404);
  expect((await fetch(`${url}assets/`)).status).toBe(404);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

it('listens on loopback only', async () => {
  const { server } = await serveFolder(folder);
  expect(server.address().address).toBe('127.0.0.1');
  server.close();
});

it('refuses a port that is in use', () => {
  const { port } = new URL(url);
  const { status, stderr } = cartwright(['playground', '--port', port]);
  expect([status, stderr]).toEqual([2, `cartwright: cannot listen on port ${port}: another program is using it\n`]);
});

it('says where the files are', () => {
  expect(existsSync(join(cartwright(['playground', '--folder']).stdout.trim(), 'index.html'))).toBe(true);
});
