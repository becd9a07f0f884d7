import { TeamGenerators } from '@pkmn/randoms';
import { BattleStreams, RandomPlayerAI, Teams } from '@pkmn/sim';
import { describe, expect, test } from 'vitest';
import { BattleStream, getPlayerStreams } from '../../js/showdown/index.ts';
import { cartwright } from '../cli.ts';

const set = (species, moves, more = {}) => ({ species, moves: moves.split('/'), gender: 'M', ...more });
const player = (slot, team, name = slot.toUpperCase()) => `>player ${slot} ${JSON.stringify({ name, team })}`;
const start = (formatid, p1, p2) => [
  `>start {"formatid":"${formatid}","seed":[1,2,3,4]}`,
  player('p1', p1),
  player('p2', p2),
];

async function run(commands, options = {}) {
  const stream = new BattleStream(options);
  for (const command of commands) stream.write(command);
  await stream.writeEnd();
  return stream.readAll();
}

const toSide = (chunks, slot) =>
  chunks.filter((chunk) => chunk.startsWith(`sideupdate\n${slot}\n`)).map((chunk) => chunk.split('\n')[2]);
const requestOf = (line) => JSON.parse(line.slice('|request|'.length));
const timeless = (chunks) => chunks.map((chunk) => chunk.replace(/\|t:\|\d+/g, ''));

const PLAIN = 'gen9anythinggoes@@@!Team Preview';
const MEWS = [set('Mew', 'Seismic Toss/Splash'), set('Snorlax', 'Splash')];

async function playOut(formatid, seed, split = getPlayerStreams) {
  const stream = new BattleStream();
  const streams = split(stream);
  const bots = ['p1', 'p2'].map((slot) =>
    new RandomPlayerAI(streams[slot], { seed: [seed, 2, 3, 4], move: 0.9, mega: 0.2 }).start(),
  );
  streams.omniscient.write(
    `>start {"formatid":"${formatid}","seed":[${seed},2,3,4]}\n>player p1 {"name":"A"}\n>player p2 {"name":"B"}`,
  );
  const [log, spectator] = await Promise.all([streams.omniscient.readAll(), streams.spectator.readAll(), ...bots]);
  return { match: stream.battle, log, spectator };
}

describe("Pokémon Showdown's RandomPlayerAI", () => {
  test.each(['gen9randombattle', 'gen9randomdoublesbattle', 'gen1randombattle'])(
    'finishes %s, which its input log plays again',
    async (format) => {
      for (let seed = 0; seed < 3; seed++) {
        const { match, log, spectator } = await playOut(format, seed);
        expect(log.at(-1)).toMatch(new RegExp(`\\|win\\|${match.winner}$`));
        expect(spectator.join()).not.toMatch(/\d\/(?!100)\d/);
        const again = await run(match.inputLog, { replay: true });
        expect(timeless(again).join('\n')).toBe(timeless(log).join('\n'));
      }
    },
  );

  test("plays the same battle through Showdown's own getPlayerStreams", async () => {
    const [ours, theirs] = [
      await playOut('gen9randombattle', 7),
      await playOut('gen9randombattle', 7, BattleStreams.getPlayerStreams),
    ];
    expect(timeless(theirs.spectator)).toEqual(timeless(ours.spectator));
  });
});

test("a player's seed deals the team that Showdown deals", async () => {
  const chunks = await run([
    '>start {"formatid":"gen9randombattle"}',
    '>player p1 {"seed":[5,6,7,8]}',
    '>requestteam p1',
  ]);
  const species = (team) => team.map((one) => one.species);
  const dealt = TeamGenerators.getTeamGenerator('gen9randombattle', [5, 6, 7, 8]).getTeam();
  expect(species(Teams.unpack(chunks.at(-1).split('\n')[1]))).toEqual(species(dealt));
});

test('a team is played as it is, whatever the format would make of it', async () => {
  const chunks = await run(start('gen9vgc2025regi', MEWS, MEWS));
  expect(requestOf(toSide(chunks, 'p1')[0]).side.pokemon[0].details).toBe('Mew, M');
});

test('a trapping ability is hidden until a switch is tried, and that choice cannot be taken back', async () => {
  const against = (ability) =>
    run([...start(PLAIN, MEWS, [set('Dugtrio', 'Splash', { ability })]), '>p1 switch 2', '>p1 undo']);
  const [trapped, free] = [toSide(await against('Arena Trap'), 'p1'), toSide(await against('Sand Veil'), 'p1')];
  expect(trapped[0]).toBe(free[0]);
  expect(requestOf(trapped[0]).active[0].maybeTrapped).toBe(true);
  expect(trapped[1]).toBe("|error|[Unavailable choice] Can't switch: The active Pokémon is trapped");
  expect(requestOf(trapped[2])).toMatchObject({ active: [{ trapped: true }], update: true });
  expect(free[1]).toMatch("[Invalid choice] Can't undo");
});

test('undo takes a choice back', async () => {
  const commands = [...start(PLAIN, MEWS, MEWS), '>p1 move 1', '>p1 undo', '>p2 move 2'];
  expect((await run(commands)).join()).not.toContain('|turn|2');
  expect((await run([...commands, '>p1 move 2'])).join()).toContain('|move|p1a: Mew|Splash');
});

test.each(['move 1 1, default', 'default, move 1', 'default'])('%s is a choice in doubles', async (choice) => {
  const chunks = await run([...start('gen9doublesou@@@!Team Preview', MEWS, MEWS), `>p1 ${choice}`, '>p2 default']);
  expect(chunks.join()).toContain('|turn|2');
});

test("Gen 1 counts switches by Showdown's order", async () => {
  const team = ['Mew', 'Ditto', 'Onix'].map((species) => ({ species, moves: ['Splash'] }));
  const turns = ['switch 3', 'switch 3'].flatMap((choice) => [`>p1 ${choice}`, '>p2 move 1']);
  const leads = toSide(await run([...start('gen1ou', team, team), ...turns]), 'p1').map(
    (line) => requestOf(line).side.pokemon[0].ident,
  );
  expect(leads).toEqual(['p1: Mew', 'p1: Onix', 'p1: Mew']);
});

test('open team sheets show all but the stats', async () => {
  const team = [
    set('Snorlax', 'Rest', { name: 'Secret', item: 'Leftovers', evs: { hp: 252 }, nature: 'Bold' }),
    MEWS[0],
  ];
  const chunks = await run([...start('gen9vgc2025regi', team, MEWS), '>show-openteamsheets']);
  expect(chunks.at(-1)).toContain('|showteam|p1|Snorlax||Leftovers|Immunity|Rest|||M||||,,,,,Normal]');
});

test.each([
  ['>forcewin p2', 'P2'],
  ['>forcelose p2', 'P1'],
  ['>forcetie', ''],
  ['>tiebreak', 'P1'],
])('%s ends the battle', async (command, winner) => {
  const chunks = await run([...start(PLAIN, MEWS, MEWS), '>p1 move 1', '>p2 move 2', command]);
  expect(JSON.parse(chunks.at(-1).slice('end\n'.length))).toMatchObject({ winner, turns: 2, score: [2, 2] });
});

test('a battle is a tie after turn 1000', async () => {
  const turns = Array(1000).fill('>p1 switch 2\n>p2 switch 2');
  expect((await run([...start(PLAIN, MEWS, MEWS), ...turns])).at(-2)).toMatch(/turn limit!\n\|\n\|tie$/);
});

test('a name cannot forge a line', async () => {
  const chunks = await run([`>start {"formatid":"gen9ou"}`, player('p1', MEWS, 'a\n|win|a')]);
  expect(chunks[1]).toBe('update\n|player|p1|a  win a||');
});

test.each([
  [['>start {"formatid":"gen4ou"}'], 'Gen 4'],
  [['>start {"formatid":"gen9ou@@@Inverse Mod"}'], 'the custom rule "Inverse Mod"'],
  [['>start {'], 'not valid JSON'],
  [['>p1 move 1'], 'comes before >start'],
  [['>start {"formatid":"gen9ou"}', '>player p1 {}'], 'each player needs one'],
  [start('gen9ou', MEWS, [set('Mew', 'Splish')]), 'p2, Pokémon 1: "Splish"'],
  [[...start('gen9ou', MEWS, MEWS), '>eval 1'], '>eval needs'],
])('%j is refused to the reader', async (commands, message) => {
  await expect(run(commands)).rejects.toThrow(message);
});

test('simulate-battle speaks the protocol on standard input and output', async () => {
  const commands = [...start(PLAIN, MEWS, MEWS), '>p1 move 1', '>p2 move 9', '>p2 move 1', '>forcewin p1'];
  const { status, stdout } = cartwright(['simulate-battle'], commands.join('\r\n'));
  expect(status).toBe(0);
  expect(timeless(stdout.trimEnd().split('\n\n'))).toEqual(timeless(await run(commands)));
  expect(cartwright(['simulate-battle'], '>start {"formatid":"gen2ou"}\n')).toMatchObject({ status: 2, stdout: '' });
});
