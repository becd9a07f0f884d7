import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createGen1 } from '../../js/gen1/index.ts';
import { compare } from '../../js/verify/compare.ts';
import { Dice } from '../../js/verify/dice.ts';
import { verify } from '../../js/verify/index.ts';
import { draftTeams } from '../../js/verify/teams.ts';
import { cartwright } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';
import { FAULTS, toyGame, toyTeams } from './toy.ts';

const gen1 = await createGen1();

async function check(toy, options = {}) {
  const { rom, symbols } = toyGame(toy);
  const records = [];
  const onBattle = (record) => records.push(record);
  const report = await verify(rom, { symbols, seed: 'toy', battles: 1, teams: toyTeams, onBattle, ...options });
  return { ...report, records };
}

describe('verify, on a toy game', () => {
  it('agrees with one that plays by the rules, and saves records that replay to themselves', async () => {
    const { records, ...report } = await check({}, { battles: 3 });
    expect(report).toMatchObject({
      agrees: true,
      lists: { checked: 65_536, differences: 0 },
      draws: { differences: 0 },
      battles: { checked: 3, steps: 600, results: { unfinished: 3 } },
    });
    expect(new Set(records.map(({ seed }) => String(seed))).size).toBe(3);
    expect(new Set(records[0].steps.flatMap(({ choices }) => choices)).size).toBe(4);
    for (const record of records) expect(gen1.replay(record)).toEqual(record);
  });

  it('plays the same battle with the real cable and joypad, and when it starts from that number', async () => {
    const [hurried, patient] = [await check({}, { battles: 2 }), await check({}, { first: 2, everyFrame: true })];
    expect(patient.records).toEqual(hurried.records.slice(1));
  });

  it.each([
    ['bothLoseHp', { field: 'p1.hp', game: [242], engine: [243] }],
    ['extraDraw', { field: 'rn', game: 2, engine: 1 }],
    ['onlyOwnerSeesIt', { field: 'result', game: 'desync' }, 'p1.hp,p2.hp'],
    ['hang', { field: 'result', game: 'freeze' }, "p1's Game Boy is stuck at $"],
    ['crash', { field: 'result', game: 'freeze' }, "p1's Game Boy is stuck at $"],
    ['earlyEnd', { field: 'result', game: 'p1', engine: 'unfinished' }],
  ])('reports the fault %s', async (fault, difference, why = undefined) => {
    const { agrees, battles, records } = await check({ fault: FAULTS[fault] });
    expect([agrees, ...battles.examples]).toMatchObject([false, { battle: 1, step: 1, ...difference }]);
    expect(records[0].steps[0].why).toEqual(why && expect.stringContaining(why));
  });

  it('reports random numbers that differ', async () => {
    const { agrees, lists, draws } = await check({ multiplier: 3, ceiling: 254 }, { battles: 0 });
    expect([agrees, draws.example.input.draw]).toEqual([false, 9]);
    expect(lists.example.game).toContain(253);
  });

  it('stops when it is told to', async () => {
    const stop = new AbortController();
    const { battles } = await check({}, { battles: 1e6, signal: stop.signal, onBattle: () => stop.abort() });
    expect(battles.checked).toBe(1);
  });
});

describe('the teams', () => {
  const battles = Array.from({ length: 1500 }, (_, i) => draftTeams(new Dice(`teams/${i}`)));
  const drafts = battles.flat(2);

  it('take in every species, move, level and party size', () => {
    const variety = (values) => new Set(values).size;
    expect(variety(drafts.map(({ species }) => species))).toBe(151);
    expect(variety(drafts.flatMap(({ moves }) => moves))).toBe(164);
    expect(variety(drafts.map(({ level }) => level))).toBe(100);
    expect(variety(battles.flat().map(({ length }) => length))).toBe(6);
  });

  it('are compared on their stats and their menus too', () => {
    const [p1, p2] = battles[0].map((team) => gen1.parseTeam(team.map(({ ppLimits: _limits, ...set }) => set)));
    const battle = gen1.battle(p1, p2, { seed: 1 });
    const record = gen1.record(battle, [['move 1', 'move 1']]);
    const offers = ['p1', 'p2'].map((player) => ({ choices: battle.choices(player), isComplete: true }));
    expect(compare(gen1, { record, offers: [offers] })).toBeUndefined();
    const fewer = [offers[0], { ...offers[1], choices: ['fight'] }];
    expect(compare(gen1, { record, offers: [fewer] })).toMatchObject({ step: 1, field: 'p2.choices' });
    record.p1[0].stats.spe++;
    expect(compare(gen1, { record, offers: [offers] })).toMatchObject({ step: 0, field: 'p1[0].stats' });
  });
});

describe('the verify command', () => {
  const path = scratchFolder();
  const { rom, symbols } = toyGame();
  const [romFile, symbolFile] = [
    path('toy.gb', rom),
    path('toy.sym', `\uFEFF${symbols.text.replaceAll('\n', '\r\n')}`),
  ];

  it('exits with 0 when all agrees', () => {
    const { status, stdout } = cartwright(['verify', romFile, '--symbols', symbolFile, '--battles', '0', '--json']);
    expect([status, JSON.parse(stdout).agrees]).toEqual([0, true]);
  });

  it('exits with 1 on a difference, which it names and saves', () => {
    const saved = path('differences.jsonl');
    const { status, stdout } = cartwright([
      'verify',
      romFile,
      '--symbols',
      symbolFile,
      '--battles=1',
      '--seed=a',
      '--save-differences',
      saved,
    ]);
    expect([status, stdout]).toEqual([1, expect.stringContaining('Battle 1, step 0: p1[0].stats is')]);
    expect(JSON.parse(readFileSync(saved, 'utf8'))).toMatchObject({ id: 'a/1', difference: { step: 0 } });
  });

  it.each([
    [[romFile], 'is not that of the English Red or Blue'],
    [[path('short.gb', rom.subarray(0, 999))], 'truncated'],
    [[romFile, '--symbols', path('few.sym', '00:0150 PlayIntro\n')], 'few.sym lacks hJoyInput'],
    [
      [path('blank.gb', new Uint8Array(0x8000).fill(0xd3, 0x100, 0x101)), '--symbols', symbolFile],
      'does not reach PlayIntro',
    ],
  ])('refuses bad input, case %#', (args, cause) => {
    expect(cartwright(['verify', ...args])).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
