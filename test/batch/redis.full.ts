import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { engineVersion } from '../../js/batch/queue/messages.ts';
import { cartwright } from '../cli.ts';
import { findProgram } from '../needs.ts';
import { scratchFolder } from '../scratch.ts';
import { finished, launch, launchCartwright, PATIENCE } from './processes.ts';

const REDIS_SERVER = findProgram('redis-server');
const scratch = scratchFolder();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A Redis on loopback that stores nothing, so that a restart loses every shard. */
async function startRedis(...flags) {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const start = () =>
    launch(REDIS_SERVER, ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--dir', scratch(), ...flags]);
  let server = start();
  const client = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 20 }).on('error', () => {});
  onTestFinished(() => client.disconnect());
  await client.ping();
  const queue = new Queue('cartwright', { connection: client }).on('error', () => {});
  const restart = async () => {
    await server.stop('SIGKILL');
    server = start();
  };
  return {
    port,
    url,
    client,
    queue,
    restart,
    startWorker: () => launchCartwright(['worker', '--redis', url, '--threads', '1']),
  };
}

it('names a Redis that is not there, without its password', async () => {
  const port = await freePort();
  const { status, stderr } = cartwright(['sim', '--redis', `redis://user:secret@127.0.0.1:${port}`]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot reach Redis at 127.0.0.1:${port}`)]);
  expect(stderr).not.toContain('secret');
});

it.each([
  ['redis://:50%off@127.0.0.1:1', '%25'],
  ['redis://127.0.0.1:1/jobs', "a database's number"],
])('refuses the URL %s', (url, message) => {
  const { status, stderr } = cartwright(['sim', '--redis', url]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

describe.skipIf(!REDIS_SERVER)('a Redis that refuses', () => {
  it('is named, with its reason', async () => {
    const { port, client } = await startRedis();
    await client.acl('SETUSER', 'app', 'on', '>pw', '~*', '+@all', '-@scripting');
    const refusal = async (command, url) => {
      const { status, stderr } = await finished([command, '--redis', url]);
      expect([status, stderr]).toEqual([2, expect.not.stringContaining('    at ')]);
      return stderr;
    };
    for (const command of ['sim', 'worker']) {
      expect(await refusal(command, `redis://app:pw@127.0.0.1:${port}`)).toContain('NOPERM');
    }
    expect(await refusal('sim', `redis://127.0.0.1:${port}/99`)).toContain('DB index');
    await client.config('SET', 'maxmemory', '1');
    expect(await refusal('sim', `redis://127.0.0.1:${port}`)).toContain('OOM');
  });

  it('is waited out, if it refuses writes for a while', async () => {
    const { url, client, queue, startWorker } = await startRedis();
    const args = ['sim', '--battles', '50', '--policy', 'random', '--seed', '5', '--json'];
    const job = launchCartwright([...args, '--redis', url]);
    await vi.waitUntil(async () => (await queue.getWaitingCount()) >= 4, PATIENCE);
    await client.multi().flushall().config('SET', 'min-replicas-to-write', '1').exec();
    await vi.waitUntil(() => job.stderr.includes('NOREPLICAS'), PATIENCE);
    await client.config('SET', 'min-replicas-to-write', '0');
    startWorker();
    expect(await job.stdout).toBe(cartwright(args).stdout);
  });
});

it('begins with TLS whatever the letter case of rediss://', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  launchCartwright(['worker', '--redis', `REDISS://:secret@127.0.0.1:${server.address().port}`]);
  const [socket] = await once(server, 'connection');
  const [greeting] = await once(
    socket.on('error', () => {}),
    'data',
  );
  const TLS_HANDSHAKE = 22;
  expect([greeting[0], greeting.includes('secret')]).toEqual([TLS_HANDSHAKE, false]);
});

describe.skipIf(!REDIS_SERVER)('workers on Redis', () => {
  it('give the one-thread result though one is killed mid-shard and Redis restarts', async () => {
    const { url, queue, restart, startWorker } = await startRedis();
    const args = ['sim', '--battles', '200000', '--policy', 'random', '--seed', '5', '--json'];
    const midShard = async () => (await queue.getActive()).find(({ data: { shard } }) => shard[1] - shard[0] > 500);
    const doomed = startWorker();
    const job = launchCartwright([...args, '--redis', url]);
    await vi.waitUntil(midShard, PATIENCE);
    await doomed.stop('SIGKILL');

    const orphans = (await queue.getActive()).map(({ id }) => id);
    const survivor = startWorker();
    await vi.waitUntil(async () => (await queue.getActive()).some(({ id }) => !orphans.includes(id)), PATIENCE);
    await restart();
    expect(await job.stdout).toBe(cartwright([...args, '--threads', '1']).stdout);
    await survivor.stop('SIGTERM');
    expect(await survivor.status).toBe(0);
  });

  it('ride out a connection that drops while they start', async () => {
    const { port, url } = await startRedis();
    let connections = 0;
    const relay = createServer((socket) => {
      // The second is the one on which BullMQ waits for work.
      if (++connections === 2) return void socket.destroy();
      pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void relay.close());
    await once(relay, 'listening');
    const worker = launchCartwright([
      'worker',
      '--redis',
      `redis://127.0.0.1:${relay.address().port}`,
      '--threads',
      '1',
    ]);
    await vi.waitUntil(() => worker.stderr, PATIENCE);
    expect(worker.stderr).toContain('is waiting for shards');
    const args = ['sim', '--battles', '4', '--policy', 'search:5/greedy', '--seed', '5', '--json'];
    expect(await launchCartwright([...args, '--redis', url]).stdout).toBe(cartwright(args).stdout);
  });

  it("take over a killed worker's shard", async () => {
    const { url, queue, startWorker } = await startRedis();
    const teams = scratch('backup.txt', '=== A ===\nTauros\n- Body Slam\n=== B ===\nChansey\n- Seismic Toss');
    const args = ['matrix', teams, '--battles', '300000', '--policy', 'greedy', '--seed', '5', '--csv'];
    const doomed = startWorker();
    const job = launchCartwright([...args, '--redis', url]);
    await vi.waitUntil(
      async () => (await queue.getActive()).find(({ data: { shard } }) => shard[1] - shard[0] > 20),
      PATIENCE,
    );
    await doomed.stop('SIGKILL');
    startWorker();
    expect(await job.stdout).toBe(cartwright(args).stdout);
  });

  it('refuse another engine version, and a job that names code', async () => {
    const { client, queue, startWorker } = await startRedis();
    const worker = startWorker();
    await client.set('job', JSON.stringify({ policies: [{ module: 'file:///policy.mjs' }, 'random'] }));
    await queue.add('shard', { engine: '0.0.1+abc', job: 'job', shard: [0, 1] });
    await queue.add('shard', { engine: engineVersion(), job: 'job', shard: [0, 1] });
    await vi.waitUntil(() => worker.stderr.includes('jobs carry no code'), PATIENCE);
    expect(worker.stderr).toContain('it is from engine 0.0.1+abc');
    expect(await queue.getFailedCount()).toBe(2);
  });
});
