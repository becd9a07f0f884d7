// Random battles on the debug build, whose assertions and bounds checks trap. SOAK_PLAYOUTS sets how many,
// and SOAK_TEAMS the kinds of team.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MON_SIZE, TEAM_SIZE } from '../../assembly/gen9/state/layout.ts';
import { Mon } from '../../build/gen9.layout.ts';
import { playRandomContent } from '../gen9-library/random-content.ts';
import { createGen9, PRESETS, type Gen9Battle } from '../../js/gen9/index.ts';
import { makeRng } from './showdown/rolls.ts';
import { randomTeam, type TeamKind } from './showdown/teams.ts';

const PLAYOUTS = Number(process.env.SOAK_PLAYOUTS ?? 30_000);
const KINDS = (process.env.SOAK_TEAMS ?? 'wild,natdex,gen7,natdex,champions').split(',') as TeamKind[];
const PLAYOUTS_PER_PAIR = 25;
const MAX_TURNS = 1000;
/** Each step of a turn but the first replaces at least one Pokémon. */
const MAX_STEPS_IN_A_TURN = 50;
const COMPARED_PAIRS = 600;
const DEBUG = new URL('../../build/gen9.debug.wasm', import.meta.url);

execFileSync('npm', ['run', 'build', '--', 'gen9', '--debug', '--if-stale']);

/** Names the first HP, PP or stat stage that is out of range. */
function outOfRange({ state }: Gen9Battle): string | undefined {
  const view = new DataView(state.buffer, state.byteOffset);
  for (let member = 0; member < 2 * TEAM_SIZE; member++) {
    const at = member * MON_SIZE;
    const hp = view.getInt32(at + Mon.hp, true);
    if (hp < 0 || hp > view.getInt32(at + Mon.maxHp, true)) return `the HP of Pokémon ${member}`;
    for (let slot = 0; slot < 4; slot++) {
      if (state[at + Mon.pps + slot] > state[at + Mon.maxPps + slot]) return `the PP of Pokémon ${member}`;
    }
    for (let stat = 0; stat < 7; stat++) {
      if (Math.abs(view.getInt8(at + Mon.boosts + stat)) > 6) return `a stat stage of Pokémon ${member}`;
    }
  }
  return undefined;
}

/** Plays to the end, and returns the first fault. */
function playOut(battle: Gen9Battle): string | undefined {
  for (let turn = 0, steps = 0; !battle.result && turn < MAX_TURNS; steps++) {
    battle.step(battle.suggest('p1', 'random'), battle.suggest('p2', 'random'));
    if (battle.turn > turn) [turn, steps] = [battle.turn, 0];
    const fault = steps > MAX_STEPS_IN_A_TURN ? 'the number of steps' : outOfRange(battle);
    if (fault) return `${fault} is out of range on turn ${turn}`;
  }
  return undefined;
}

test(`${PLAYOUTS} playouts never trap, hang or leave a range`, { timeout: 600_000 + PLAYOUTS }, async () => {
  const gen9 = await createGen9({ wasm: DEBUG });
  const faults: string[] = [];
  for (let pair = 0; pair * PLAYOUTS_PER_PAIR < PLAYOUTS && faults.length < 10; pair++) {
    const rng = makeRng(`soak/${pair}`);
    const format = pair % 2 ? 'doubles' : 'singles';
    const kind = KINDS[(pair >> 1) % KINDS.length];
    const game = kind === 'champions' ? kind : undefined;
    const [p1, p2] = [randomTeam(kind, format, rng), randomTeam(kind, format, rng)];
    const start = gen9.battle(p1 as never, p2 as never, {
      game,
      format,
      rules: PRESETS[pair % PRESETS.length],
      seed: pair,
    });
    for (let seed = 0; seed < PLAYOUTS_PER_PAIR; seed++) {
      try {
        const fault = playOut(start.clone().reseed(pair * PLAYOUTS_PER_PAIR + seed));
        if (fault) faults.push(`pair ${pair}, playout ${seed}: ${fault}`);
      } catch (error) {
        faults.push(`pair ${pair}, playout ${seed}: ${(error as Error).stack}`);
      }
    }
  }
  expect(faults).toEqual([]);
});

test('any custom content that loads plays without a trap or a hang', async () => {
  expect(await playRandomContent(DEBUG, 100)).toBeGreaterThan(600);
});

// The debug build has been through none of scripts/steps/optimiser, so the two builds check that.
test('the release build and the debug build end each battle in the same state', async () => {
  const engines = [await createGen9(), await createGen9({ wasm: DEBUG })];
  for (let seed = 0; seed < COMPARED_PAIRS; seed++) {
    const rng = makeRng(`builds ${seed}`);
    const [format, kind] = [seed % 2 ? 'doubles' : 'singles', KINDS[(seed >> 1) % KINDS.length]] as const;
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
