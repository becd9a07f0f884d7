import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createGen1 } from 'cartwright/gen1';
import { createGen9 } from 'cartwright/gen9';
import { TeamShelf } from '../../js/batch/shelf.ts';
import { cartwright } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';

const [gen1, gen9] = [await createGen1(), await createGen9()];
const scratch = scratchFolder();
const step = { choices: ['move 1', 'move 1'] };
const duel = { p1: 'Zapdos\n- Thunder', p2: 'Snorlax\n- Rest', steps: [step] };
const lines = (...records) => records.map((record) => JSON.stringify(record)).join('\n');
const sim = (...flags) => cartwright(['sim', '--policy', 'greedy', '--seed', '1', '--json', ...flags]);

describe("a record's fields", () => {
  it.each([
    [gen1, { seed: 1, sleepclause: true }, 'the nearest is "sleepClause"'],
    [gen1, { seed: 1, freeze_clause: true }, 'the nearest is "freezeClause"'],
    [gen1, { seed: 1, postion: {} }, 'the nearest is "position"'],
    [gen1, { seed: 1, options: { sleepClause: true } }, '"options" does not belong'],
    [gen1, { seed: 1, rules: 'showdown' }, '"rules" does not belong in a Gen 1 record'],
    [gen1, { seed: 1, steps: [{ ...step, rolls: {} }] }, 'step 1: "rolls" does not belong in a step'],
    [gen9, { steps: [step, { ...step, roll: {} }] }, 'step 2: a step has no field "roll"; the nearest is "rolls"'],
    [gen9, { steps: [{ ...step, seed: 1 }] }, '"seed" does not belong in a step'],
    [gen9, { rolls: {} }, '"rolls" does not belong'],
    [gen9, { fromat: 'doubles' }, 'the nearest is "format"'],
    [gen9, { start: { Rolls: {} } }, 'the nearest is "rolls"'],
    [gen9, { seed: 1, steps: [{ ...step, rolls: { acc: 0 } }] }, 'not both'],
  ])('are refused if they look like a mistake (%#)', (engine, fields, message) => {
    expect(() => engine.replay({ ...duel, ...fields })).toThrow(message);
    expect(() => engine.narrate({ ...duel, ...fields })).toThrow(message);
  });

  it("may be its owner's", () => {
    const own = {
      id: 1,
      about: '',
      date: '',
      notes: '',
      players: [],
      rating: 1,
      source: '',
      disputed: true,
      stats: {},
    };
    expect(gen9.replay({ ...duel, ...own, steps: [{ ...step, note: '', time: 3 }] })).toMatchObject(own);
  });
});

describe('a record of custom content', () => {
  const content = { moves: { Thunder: { power: 200, accuracy: 50 } } };
  const recordWith = async (content) => {
    const engine = await createGen9({ content });
    return engine.record(engine.battle(duel.p1, duel.p2, { seed: 1 }), [step.choices]);
  };

  it('needs that content, in any order of its keys', async () => {
    const record = await recordWith(content);
    expect(() => gen9.replay(record)).toThrow('needs the same content');
    const other = await createGen9({ content: { moves: { Thunder: { power: 201, accuracy: 50 } } } });
    expect(() => other.replay(record)).toThrow('other custom content');
    const same = await createGen9({ content: { version: 1, moves: { Thunder: { accuracy: 50, power: 200 } } } });
    expect(same.replay(record)).toEqual(record);
    expect(sim('--gen', '9', '--from', scratch('custom.jsonl', lines(record))).stderr).toContain(
      'needs the same content',
    );
  });
});

it('replay says where a stored outcome differs, and nothing if it holds', () => {
  const record = gen1.replay({ ...duel, seed: 2 });
  const changed = structuredClone(record);
  changed.steps[0].p1.hp[0] = 1;
  for (const flags of [[], ['--json']]) {
    const { status, stderr } = cartwright(
      ['replay', '-', ...flags],
      lines(record, changed, { ...record, result: 'p2' }),
    );
    expect([status, stderr.trim().split('\n')]).toEqual([
      0,
      [
        expect.stringMatching(/input:2: .*after step 1, p1.hp\[0\] is stored as 1, and is now 383/),
        expect.stringMatching(/input:3: .*result is stored as "p2", and is now "unfinished"/),
      ],
    ]);
  }
});

it('replay --check exits with 1 if an outcome differs, and with 2 if a record is refused as well', () => {
  const record = gen1.replay({ ...duel, seed: 2 });
  const changed = { ...record, result: 'p2' };
  const status = (...records) => cartwright(['replay', '-', '--check'], lines(...records)).status;
  expect([status(record), status(changed, record), status({}, changed)]).toEqual([0, 1, 2]);
});

it('refuses bytes that are not UTF-8, in a paste or in one line of records', () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  const paste = scratch('latin.txt', latin('Zoé (Tauros)\n- Tackle'));
  expect(sim(paste, paste)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('latin.txt: this is not UTF-8'),
  });
  const replayed = cartwright(
    ['replay', '-', '--json'],
    latin(lines({ ...duel, seed: 2, id: 'é' }, { ...duel, seed: 2 })),
  );
  expect([replayed.status, replayed.stderr]).toEqual([2, expect.stringContaining('input:1: this is not UTF-8')]);
  expect(JSON.parse(replayed.stdout.split('\n')[1]).steps).toHaveLength(1);
});

describe('sim --from', () => {
  it('plays each record by its own rules, unless a flag says otherwise', () => {
    const [doubles, singles, again] = ['doubles', 'singles', 'again'].map((name) => scratch(`${name}.jsonl`));
    const original = sim('--gen', '9', '--doubles', '--rules', 'showdown', '--battles', '1', '--save', doubles);
    expect(JSON.parse(sim('--from', doubles, '--gen', '9', '--battles', '1').stdout)).toEqual(
      JSON.parse(original.stdout),
    );

    sim('--gen', '9', '--battles', '1', '--save', singles);
    const both = scratch('both.jsonl', readFileSync(doubles, 'utf8') + readFileSync(singles, 'utf8'));
    const { stdout } = sim('--from', both, '--gen', '9', '--battles', '2', '--sleep-clause', '--save', again);
    expect(JSON.parse(stdout).mixedSettings).toBe(true);
    expect(readFileSync(again, 'utf8').trim().split('\n').map(JSON.parse)).toMatchObject([
      { format: 'doubles', rules: 'showdown', sleepClause: true },
      { format: 'singles', rules: 'reborn', sleepClause: true },
    ]);
  });

  it('keeps many teams in little room', () => {
    const shelved = { teams: [] };
    const shelf = new TeamShelf(shelved);
    const teams = Array.from({ length: 700 }, (_, level) => JSON.stringify({ ...gen9.parseTeam(duel.p1), level }));
    expect(teams.map((team) => shelf.add(team))).toEqual([...teams.keys()]);
    const copy = new TeamShelf(structuredClone(shelved));
    expect(teams.map((_, index) => copy.get(index))).toEqual(teams);
    expect(shelved.packedTeams.join('').length).toBeLessThan(teams.join('').length / 10);
  });
});
