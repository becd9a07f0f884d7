// Makes records by playing battles on Pokémon Showdown.
import { HIGHEST, Oracle } from './oracle.ts';
import { randomChoice } from './player.ts';
import type { BattleRecord, Format, Inputs, Setup } from './record.ts';
import { fullRolls, makeRng, randomRolls, type Rng } from './rolls.ts';
import { fullSet, randomTeam, type TeamKind } from './teams.ts';

const MAX_STEPS = 200;

/** Plays one battle with random choices. Rolls are fresh each turn, and switch steps repeat them. */
export function play(setup: Setup, rng: Rng, log = false): BattleRecord {
  const oracle = new Oracle(setup, randomRolls(rng));
  const start = oracle.snapshot(log);
  const steps: BattleRecord['steps'] = [];
  while (!oracle.result && steps.length < MAX_STEPS) {
    const choices = oracle.battle.sides.map((side) => randomChoice(side, rng));
    oracle.step(choices, oracle.battle.requestState === 'move' ? randomRolls(rng) : oracle.rolls);
    steps.push({ choices, ...oracle.snapshot(log) });
  }
  return { ...setup, start, steps, result: oracle.result };
}

/** Random battles without end; battle i depends only on the seed and i. The few that crash Showdown are left out. */
export function* randomBattles(kind: TeamKind, format: Format, seed: string, log = false): Generator<BattleRecord> {
  for (let i = 0, crashed = 0; ; i++) {
    const id = `${format}-${kind}-${i}`;
    const rng = makeRng(`${seed}/${id}`);
    const game = kind === 'champions' && { game: kind };
    const setup = { id, ...game, format, p1: randomTeam(kind, format, rng), p2: randomTeam(kind, format, rng) };
    try {
      yield play(setup, rng, log);
    } catch (error) {
      if (++crashed > 5 + i / 20) throw error;
    }
  }
}

/** Runs a battle's inputs, and returns it with sets, rolls, states, logs and result filled in. */
export function replay({ id, about, game, format, p1, p2, start: first, steps: inputs }: Inputs): BattleRecord {
  const setup = {
    id,
    about,
    ...(game && { game }),
    format,
    p1: p1.map((set) => fullSet(set)),
    p2: p2.map((set) => fullSet(set)),
  };
  const oracle = new Oracle(setup, fullRolls(first?.rolls));
  const start = oracle.snapshot(true);
  const steps = inputs.map(({ choices, rolls }, i) => {
    try {
      oracle.step(choices, !rolls && oracle.battle.requestState === 'switch' ? oracle.rolls : fullRolls(rolls));
    } catch (error) {
      throw new Error(`${id}, step ${i + 1}: ${(error as Error).message}`, { cause: error });
    }
    return { choices, ...oracle.snapshot(true) };
  });
  return { ...setup, start, steps, result: oracle.result };
}

function holdsWithTies(record: BattleRecord, tie: Rng): boolean {
  const oracle = new Oracle(record, record.start.rolls, tie);
  const agrees = (state: unknown): boolean => JSON.stringify(oracle.state()) === JSON.stringify(state);
  try {
    return (
      agrees(record.start.state) &&
      record.steps.every(({ choices, rolls, state }) => (oracle.step(choices, rolls), agrees(state)))
    );
  } catch {
    return false; // Hidden state differed, so a recorded choice is no longer legal.
  }
}

/** Whether any state depends on how ties were broken: tries the opposite order and a random one. */
export const dependsOnTies = (record: BattleRecord): boolean =>
  [HIGHEST, makeRng('tie')].some((tie) => !holdsWithTies(record, tie));
