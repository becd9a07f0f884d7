import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { afterEach, expect, test } from 'vitest';
import WebSocket from 'ws';
import { SAMPLE_TEAMS } from '../../js/gen9/index.ts';
import { searchUser } from '../../js/showdown/server/search-user.ts';
import { LARGEST_MESSAGE, serve } from '../../js/showdown/server/server.ts';
import { BIN } from '../cli.ts';
import { makeRng } from '../gen9/showdown/rolls.ts';
import { choose } from './player.ts';

const TEAM = 'Mew||leftovers|synchronize|psychic,splash|||||||]Snorlax|||immunity|tackle|||||||';
let server;

afterEach(() => server?.close());

class Client {
  static async login(url, name) {
    const client = new Client(new WebSocket(url));
    await client.until('|challstr|');
    client.send(`|/trn ${name},0,`);
    await client.until(`|updateuser| ${name}|1`);
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    this.messages = on(socket, 'message');
  }

  send(...messages) {
    for (const message of messages) this.socket.send(message);
  }

  async next() {
    return String((await this.messages.next()).value[0]);
  }

  async until(text) {
    for (;;) {
      const message = await this.next();
      if (message.includes(text)) return message;
    }
  }

  /** Answers every request in every room, and returns what it read of each once `count` battles are over. */
  async play(count) {
    const rng = makeRng('client');
    const rooms = new Map();
    for (let left = count; left;) {
      const [, room, lines] = /^>(.*)\n([^]*)/.exec(await this.next()) ?? [];
      if (!room) continue;
      const read = rooms.get(room) ?? { log: '' };
      rooms.set(room, read);
      read.log += `${lines}\n`;
      if (lines.startsWith('|request|')) read.request = JSON.parse(lines.slice('|request|'.length));
      if (/^\|(request|error\|\[Invalid)/.test(lines) && !read.request.wait) {
        this.send(`${room}|/choose ${choose(read.request, rng, { mistakes: false })}|${read.request.rqid}`);
      }
      if (/\|(win\||tie$)/.test(lines)) left--;
    }
    return [...rooms.values()].map(({ log }) => log);
  }
}

async function twoUsers(options = {}) {
  server = await serve({ port: 0, maxBattles: 100, seed: 1, ...options });
  return [await Client.login(server.url, 'Ann'), await Client.login(server.url, 'Bob')];
}

async function challenge(ann, bob, format) {
  ann.send(`|/utm ${TEAM}`, `|/challenge bob, ${format}`);
  await bob.until(`|pm| Ann| Bob|/challenge ${format}|${format}|`);
  bob.send(`|/utm ${TEAM}`, '|/accept Ann');
}

const roomOf = async (client) => /^>(.*)/.exec(await client.until('|init|battle'))[1];

test('the ladder plays many battles at once, and each player reads only its own view', async () => {
  const [ann, bob] = await twoUsers();
  const formats = ['gen9randombattle', 'gen9randomdoublesbattle', 'gen1randombattle'];
  for (const client of [ann, bob]) client.send(...formats.map((format) => `|/search ${format}`));
  const logs = await Promise.all([ann.play(3), bob.play(3)]);
  for (const log of logs.flat()) {
    const own = /"id":"(p\d)"/.exec(log)[1];
    expect(log).toMatch(/^\|init\|battle\n[^]*\|win\|(Ann|Bob)\n$/);
    expect(log).not.toMatch(new RegExp(`\\|(switch|-damage)\\|(?!${own})[^\\n]*\\d/(?!100)\\d`));
  }
});

test("a challenge seats the teams at the format's level, and shows the sheets if both agree", async () => {
  const [ann, bob] = await twoUsers();
  await challenge(ann, bob, 'gen9vgc2025regi');
  const room = await roomOf(ann);
  expect(await ann.until('|request|')).toContain('"details":"Mew, L50"');
  for (const client of [ann, bob]) client.send(`${room}|/acceptopenteamsheets`);
  expect(await ann.until('|showteam|')).toContain('|showteam|p2|Mew||Leftovers|Synchronize|Psychic,Splash|');
});

test.each(['gen9randombattle', 'gen9vgc2025regi', 'gen1randombattle'])(
  'search takes a challenge in %s, and needs no help',
  async (format) => {
    const [ann] = await twoUsers();
    const troubles = [];
    const poolFor = async () => ({ teams: [SAMPLE_TEAMS.doubles[0]], sets: SAMPLE_TEAMS.doubles });
    server.lobby.host(
      searchUser(server.lobby, { iterations: 8, seed: 1, poolFor, onTrouble: (text) => troubles.push(text) }),
    );
    ann.send(`|/utm ${TEAM}`, `|/challenge search, ${format}`);
    const [log] = await ann.play(1);
    expect(log).toMatch(/\|move\|p2[^]*\|win\|/);
    expect(troubles).toEqual([]);
  },
);

test('a bad message costs only its sender', async () => {
  const [ann, bob] = await twoUsers();
  const eve = await Client.login(server.url, 'Eve');
  await challenge(ann, bob, 'gen9ou');
  const room = await roomOf(ann);
  eve.send(`${room}|/forfeit`);
  for (const [message, answer] of [
    ['', 'A message is ROOM|TEXT'],
    ['|/dance', 'no command "/dance"'],
    ['|/challenge nobody, gen9ou', 'was not found'],
    ['|/search gen4ou', 'Gen 4'],
    ['|/search gen9ou', 'needs a team'],
    ['|/utm Mew||||splish|||||||\n/search gen9ou', '"splish" is not a Gen 9 move'],
    ['|/utm Mew||||splash|||||||\n/search gen9doublesou', 'two Pokémon or more'],
    ['|/accept Ann', 'no such challenge'],
    ['|/trn ANN,0,', '|nametaken|ANN|'],
  ]) {
    eve.send(message);
    await eve.until(answer);
  }
  eve.send('x'.repeat(LARGEST_MESSAGE + 1));
  expect((await once(eve.socket, 'close'))[0]).toBe(1009);
  ann.send(`${room}|/choose team 12|999`);
  await ann.until('too late');
  ann.send(`${room}|/team 21`);
  const [[log]] = await Promise.all([ann.play(1), bob.play(1)]);
  expect(log).not.toContain('forfeited');
});

test('a dropped connection forfeits, which frees a place under the limit of battles', async () => {
  const [ann, bob] = await twoUsers({ maxBattles: 1 });
  await challenge(ann, bob, 'gen9ou');
  await challenge(ann, bob, 'gen9uu');
  await bob.until('limit of 1 open battles');
  bob.socket.terminate();
  expect(await ann.until('|win|')).toContain('|-message|Bob forfeited.\n|\n|win|Ann');
  await challenge(ann, await Client.login(server.url, 'Bob'), 'gen9ou');
  expect(await roomOf(ann)).toBe('battle-gen9ou-2');
});

test.each([
  ['https://example.com', false],
  ['http://localhost.example.com', false],
  ['null', false],
  ['http://localhost:8080', true],
  ['http://127.0.0.1', true],
])('a page whose Origin is %s may connect: %s', async (origin, mayConnect) => {
  server = await serve({ port: 0, maxBattles: 1, seed: 1 });
  const outcome = await once(new WebSocket(server.url, { origin }), 'open').then(() => 'open', String);
  expect(outcome).toMatch(mayConnect ? 'open' : '403');
});

test('the command listens on loopback', async () => {
  server = undefined;
  const child = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--json']);
  try {
    const { url } = JSON.parse(String(await once(child.stdout, 'data')));
    expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+\/showdown\/websocket$/);
    await Client.login(url, 'Ann');
  } finally {
    child.kill();
  }
});
