import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sim } from 'cartwright/batch';
import { addTallies, createGen1, SAMPLE_TEAMS as GEN1_TEAMS, winRate } from 'cartwright/gen1';
import { createGen9, SAMPLE_TEAMS } from 'cartwright/gen9';
import { cartwright } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';

const [gen1, gen9] = [await createGen1(), await createGen9()];
const scratch = scratchFolder();
const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);
const reportOf = (battle, options) =>
  battle.playouts({ battles: 10, seed: 1, policy: 'greedy', report: true, ...options }).report;

describe.each([
  ['Gen 1', gen1.battle(...GEN1_TEAMS, { rng: 'uniform' })],
  ['Gen 9 singles', gen9.battle(...SAMPLE_TEAMS.singles)],
  ['Gen 9 doubles with team preview', gen9.battle(...SAMPLE_TEAMS.doubles, { format: 'doubles', bring: 4 })],
])('%s', (_, battle) => {
  const options = { battles: 30, seed: 3, policy: 'random' };

  it('plays the same battles with a report, which a plain playout lacks', () => {
    const { report, ...tally } = battle.playouts({ ...options, report: true });
    expect([report.battles, tally]).toStrictEqual([30, battle.playouts(options)]);
  });

  it('counts the moves and the faints that the protocol tells', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { start, choices, end, report } = battle.playout({ seed, policy: 'random', report: true });
      const lines = choices.flatMap((pair) => start.trace(...pair).lines);
      expect(report).toEqual(reportOf(battle, { seed, policy: 'random', battles: 1 }));
      for (const player of ['p1', 'p2']) {
        const told = (kind) =>
          lines.filter((line) => line.startsWith(`|${kind}|${player}`) && !line.includes('[from]')).length;
        const sum = (kind) => report[player].reduce((count, pokemon) => count + total(pokemon[kind]), 0);
        expect([sum('moves'), sum('fellTo') + sum('otherFaints')]).toEqual([told('move'), told('faint')]);
        const brought = report[player].filter((pokemon) => pokemon.brought.battles);
        expect(brought.map((pokemon) => pokemon.brought[end.result] ?? 1)).toEqual(brought.map(() => 1));
        expect(brought.length).toBe(battle.settings.bring ?? 6);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  it('adds up the same however the battles are split', () => {
    const part = (first, battles) => battle.playouts({ ...options, first, battles, report: true });
    expect(JSON.stringify(addTallies(part(7, 23), part(0, 7)))).toBe(
      JSON.stringify(addTallies(part(0, 29), part(29, 1))),
    );
  });
});

it('says who was brought and who led, under a policy function', () => {
  const battle = gen9.battle(...SAMPLE_TEAMS.singles, { format: 'doubles', bring: 4 });
  const picky = (own, player) =>
    own.choices(player)[0].startsWith('team') ? 'team 6521' : own.suggest(player, 'greedy');
  const tally = battle.playouts({ battles: 4, seed: 1, policy: [picky, 'greedy'], report: true });
  expect(tally.report.p1.map(({ brought, led }) => `${brought.battles}${led.battles}`)).toEqual([
    '40',
    '40',
    '00',
    '00',
    '44',
    '44',
  ]);
  expect(winRate(tally.report.p1[5].led)).toEqual(winRate(tally));
});

it('covers a side of two trainers', () => {
  const party = (species, trainer) => Array(6).fill({ species, level: 2, moves: ['Splash'], trainer });
  const sweepers = 'Kyogre\n- Surf\n\nGastrodon\nAbility: Storm Drain\n- Splash';
  const battle = gen9.battle(sweepers, [...party('Pichu', 1), ...party('Eevee', 2)], { format: 'doubles' });
  const { p1, p2 } = reportOf(battle, { battles: 1, policy: (own, player) => own.choices(player)[0] });
  expect(Object.keys(p1[0].knockouts).sort()).toEqual(p2.map(({ name }) => name).sort());
  expect(p2.filter(({ led }) => led.battles).map(({ name }) => name)).toEqual(['Pichu', 'Eevee']);
  expect(p2.map(({ brought }) => brought.battles)).toEqual(Array(12).fill(1));
});

it('tells knockouts from other faints', () => {
  const stall = reportOf(gen9.battle('Toxapex\n- Toxic', 'Magikarp\n- Splash\n\nMagikarp\n- Splash'));
  expect(stall.p2.map(({ name, otherFaints }) => [name, total(otherFaints), Object.keys(otherFaints)[0]])).toEqual([
    ['Magikarp', 10, expect.stringContaining('poison')],
    ['Magikarp (2)', 10, expect.stringContaining('poison')],
  ]);

  const [garchomp, pichu] = reportOf(
    gen9.battle('Garchomp\n- Earthquake\n\nPichu\n- Splash', 'Heatran\n- Splash\n\nMareep\n- Splash', {
      format: 'doubles',
    }),
    { policy: (own, player) => own.choices(player)[0] },
  ).p1;
  expect([garchomp.knockouts, pichu.fellTo]).toEqual([{ Heatran: 10, Mareep: 10 }, { 'ally Garchomp': 10 }]);

  const boom = reportOf(gen1.battle('Golem\n- Explosion', 'Abra\n- Splash', { rng: 'no-early-miss' }));
  expect(boom.p1[0]).toMatchObject({
    knockouts: { Abra: 10 },
    otherFaints: { explosion: 10 },
    moves: { Explosion: 10 },
  });
});

it.each([gen1, gen9])('counts a move of two turns once (%#)', (engine) => {
  const { moves } = reportOf(
    engine.battle('Mew\n- Solar Beam', 'Geodude\nLevel: 1\n- Splash', engine.gen === 1 ? { rng: 'no-early-miss' } : {}),
  ).p1[0];
  expect(moves).toEqual({ 'Solar Beam': 10 });
});

describe('sim', () => {
  const job = { p1: GEN1_TEAMS[0], p2: GEN1_TEAMS[1], battles: 60, seed: 2, policy: 'random' };
  const expected = (battles) => reportOf(gen1.battle(...GEN1_TEAMS), { seed: 2, policy: 'random', battles });

  it('reports on its first battles, whether or not it saves them', async () => {
    expect((await sim(job)).report).toEqual(expected(60));
    expect((await sim({ ...job, reportBattles: 25 })).report).toEqual(expected(25));
    expect((await sim({ ...job, reportBattles: 25, onRecord: () => {} })).report).toEqual(expected(25));
    expect(await sim({ ...job, reportBattles: 0 })).not.toHaveProperty('report');
  });

  it('merges the report across threads and a checkpoint', async () => {
    const module = scratch('random.mjs', "export default (battle, player) => battle.suggest(player, 'random');");
    const slow = { ...job, policy: [{ module }, 'random'], threads: 2, checkpoint: scratch('job.json') };
    const stop = new AbortController();
    expect((await sim({ ...slow, signal: stop.signal, onProgress: () => stop.abort() })).complete).toBe(false);
    expect(JSON.stringify(await sim(slow))).toBe(
      JSON.stringify(await sim({ ...slow, threads: 1, checkpoint: undefined })),
    );
  });

  it('prints it', () => {
    const teams = [scratch('a.txt', 'Zapdos\n- Thunderbolt'), scratch('b.txt', 'Magikarp\n- Splash')];
    const { stdout } = cartwright(['sim', ...teams, '--gen', '9', '--policy', 'greedy', '--battles', '5']);
    expect(stdout).toMatch(/Zapdos +1.00 +0.00\n[^]*Zapdos +Thunderbolt 100%[^]*Magikarp +0.00 +1.00 +Zapdos 100%/);
  });
});
