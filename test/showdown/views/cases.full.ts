import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromLog, logReader } from '../../../js/showdown/index.ts';
import { differences } from './agreement.ts';
import { FORMATS, wrongSamples } from './cuts.ts';
import { cutGame } from './games.ts';

it.each(FORMATS)('samples of %s agree with Showdown', async (format) => {
  for await (const wrong of wrongSamples(format, 20, 8)) expect(wrong).toEqual([]);
});

it.each([
  ['Commander ends when Dondozo faints', 'gen9vgc2025regi', 50_087],
  ['a second Wide Guard counts towards the odds of Protect', 'gen9vgc2025regi', 51_039],
  ["Behemoth Bash takes Iron Head's PP", 'gen9vgc2025regi', 51_278],
  ['a White Herb is used as Switcheroo brings it', 'gen9championsvgc2026regmb', 50_000],
  ["a player's own Illusion stands beside its model", 'gen9championsvgc2026regmb', 50_125],
  ["a player's own Illusion has left unbroken", 'gen9nationaldex', 51_531],
  ['a Rockruff-Dusk is shown as a Rockruff', 'gen9doublesubers', 90_003],
  ['an Illusion has terastallized', 'gen9anythinggoes', 90_572],
  ["a foe's Illusion stands beside its model", 'gen9championsvgc2026regmb', 51_247],
])('a sample agrees where %s', async (_, format, seed) => {
  for await (const wrong of wrongSamples(format, seed, 1)) expect(wrong).toEqual([]);
});

it('gives the true timers, items and usable moves when it is given the true sets', async () => {
  for (let seed = 40; seed < 46; seed++) {
    const { player, truth, stream } = cutGame('gen9randombattle', seed);
    const view = await fromLog(stream, { sets: truth.sides[Number(player === 'p1')].sets });
    expect(differences(view.sample(1), truth, { player, isStream: true, knowsSets: true })).toEqual([]);
  }
});

it('reads a stream in which each request comes before its lines, as Showdown once sent them', async () => {
  for (let seed = 50; seed < 56; seed++) {
    const { stream } = cutGame('gen9randombattle', seed);
    const older = stream.replace(/([^]*?)(\|request\|.*)\n?/g, '$2\n$1');
    expect((await fromLog(older)).sample(1).position()).toEqual((await fromLog(stream)).sample(1).position());
  }
});

it('reads team preview, and brings four of the six that it showed', async () => {
  const teams = [0, 1].map((side) => cutGame('gen9randomdoublesbattle', side).truth.sides[0].sets);
  const { player, truth, replay } = cutGame('gen9vgc2025regi', 2, teams);
  const options = { player, sets: teams };
  const preview = (await fromLog(replay, { ...options, turn: 0 })).sample(1);
  expect([preview.snapshot().next, preview.choices(player).length]).toEqual(['teamPreview', 360]);
  expect(differences((await fromLog(replay, options)).sample(1), truth, { player })).toEqual([]);
});

it.each(['gen1randombattle', 'gen9randombattle', 'gen9randomdoublesbattle'])(
  'a reader that has followed %s gives the views that a new one does, and keeps its earlier views',
  async (format) => {
    const read = await logReader(format);
    await fc.assert(
      fc.asyncProperty(fc.nat(10_000), async (seed) => {
        const { stream } = cutGame(format, seed);
        const logs = [...stream.matchAll(/^\|request\|\{"(active|forceSwitch).*/gm)].map(({ 0: request, index }) =>
          stream.slice(0, index + request.length),
        );
        const followed = logs.map((log) => read(log)).map((view) => view.sample(seed).position());
        const atOnce = logs.map((log) => read(log).sample(seed).position());
        expect(atOnce).toEqual(followed);
        expect(atOnce.at(-1)).toEqual((await fromLog(logs.at(-1))).sample(seed).position());
      }),
      { seed: 1, numRuns: 2 },
    );
  },
);
