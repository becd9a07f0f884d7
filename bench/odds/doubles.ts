// Exact odds of turns from all through Gen 9 double battles. What counts is the tail, so each turn is timed once, by itself.
import { CartwrightError, createGen9, type Gen9 } from 'cartwright/gen9';
import { makeRng } from '../../test/gen9/showdown/rolls.ts';
import { randomTeam } from '../../test/gen9/showdown/teams.ts';
import type { Row } from '../harness.ts';
import { sampleTurns, type Turn } from './turns.ts';

const BATTLES_OF_A_KIND = 400;
const SLOW_MS = 200;

function measure(work: string, turns: readonly Turn[], ask: (turn: Turn) => unknown): Row {
  let [total, refused, slow] = [0, 0, 0];
  for (const turn of turns) {
    const start = performance.now();
    try {
      ask(turn);
      if (performance.now() - start > SLOW_MS) slow++;
    } catch (error) {
      if (!(error instanceof CartwrightError) || error.code !== 'limit') throw error;
      refused++;
    }
    total += performance.now() - start;
  }
  const tail = `of ${turns.length}, ${refused} refused and ${slow} over ${SLOW_MS / 1000} s (target 1% each)`;
  return { work: `${work}: ${tail}`, unit: 'turn', rate: (1000 * turns.length) / total };
}

function turnsOf(gen9: Gen9, policy: 'random' | 'greedy'): Turn[] {
  const rng = makeRng(`doubles odds ${policy}`);
  const starts = (['randbats', 'vgc'] as const).flatMap((kind) =>
    Array.from({ length: BATTLES_OF_A_KIND }, (_, seed) =>
      gen9.battle(randomTeam(kind, 'doubles', rng), randomTeam(kind, 'doubles', rng), { format: 'doubles', seed }),
    ),
  );
  return sampleTurns(starts, policy, rng);
}

export async function* doublesRows(): AsyncGenerator<Row> {
  const gen9 = await createGen9();
  for (const policy of ['random', 'greedy'] as const) {
    const turns = turnsOf(gen9, policy);
    for (const method of ['odds', 'chances'] as const) {
      const work = `Gen 9 \`${method}\` of a doubles turn, with ${policy} choices`;
      yield measure(work, turns, ({ battle, choices }) => gen9[method](battle, [choices]));
    }
  }
}
