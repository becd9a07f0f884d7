// The debug build has been through none of scripts/steps/optimiser, so the two builds check that.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createGen9, PRESETS } from '../../js/gen9/index.ts';
import { makeRng } from './showdown/rolls.ts';
import { randomTeam } from './showdown/teams.ts';

const PAIRS = 600;
const KINDS = ['wild', 'natdex', 'champions'] as const;

test('the release build and the debug build end each battle in the same state', { timeout: 600_000 }, async () => {
  execFileSync('npm', ['run', 'build', '--', 'gen9', '--debug', '--if-stale']);
  const debug = new URL('../../build/gen9.debug.wasm', import.meta.url);
  const engines = [await createGen9(), await createGen9({ wasm: debug })];
  for (let seed = 0; seed < PAIRS; seed++) {
    const rng = makeRng(`builds ${seed}`);
    const [format, kind] = [seed % 2 ? 'doubles' : 'singles', KINDS[seed % KINDS.length]] as const;
    const [p1, p2] = [randomTeam(kind, format, rng), randomTeam(kind, format, rng)];
    const options = {
      format,
      rules: PRESETS[rng(PRESETS.length)],
      game: kind === 'champions' ? kind : undefined,
      seed,
    };
    const [release, checked] = engines.map((gen9) => {
      const start = gen9.battle(p1 as never, p2 as never, options);
      const ends = (['random', 'greedy'] as const).map((policy) => start.playout({ policy, seed }).end.snapshot());
      return [ends, start.playouts({ battles: 20, policy: 'random', seed })];
    });
    expect(release, `seed ${seed}`).toEqual(checked);
  }
});
