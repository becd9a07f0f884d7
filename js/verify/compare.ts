import { isDeepStrictEqual } from 'node:util';
import { PLAYERS } from '../battle/types.ts';
import type { Gen1, Gen1Battle, Gen1Record, RecordStep } from '../gen1/index.ts';

/** What a Game Boy's menus allowed in one step. A side that switched never saw its move menu. */
export interface Offer {
  choices: string[];
  isComplete: boolean;
}

export interface Recording {
  record: Gen1Record;
  /** By step, then by side. */
  offers: Offer[][];
}

export interface Difference {
  /** Counts from 1; 0 is before the first step. */
  step: number;
  field: string;
  game: unknown;
  engine: unknown;
}

type Reading = [field: string, game: unknown, engine: unknown];

function* startReadings(record: Gen1Record, battle: Gen1Battle): Generator<Reading> {
  for (const player of PLAYERS) {
    for (const [slot, { stats }] of battle.team(player).entries()) {
      yield [`${player}[${slot}].stats`, record[player][slot].stats, stats];
    }
  }
}

function* offerReadings(offers: Offer[], battle: Gen1Battle): Generator<Reading> {
  for (const [side, player] of PLAYERS.entries()) {
    const { choices, isComplete } = offers[side];
    const legal = battle.choices(player).filter((choice) => isComplete || choice.startsWith('switch'));
    yield [`${player}.choices`, choices.toSorted(), legal.toSorted()];
  }
}

function* stateReadings(step: RecordStep, battle: Gen1Battle): Generator<Reading> {
  if ('why' in step) return;
  yield ['rn', step.rn, battle.rn];
  for (const player of PLAYERS) {
    const game = step[player];
    for (const [field, value] of Object.entries(battle.side(player))) {
      yield [`${player}.${field}`, game[field as keyof typeof game], value];
    }
  }
}

/** Plays a recording on the engine, and returns the first thing that differs. */
export function compare(gen1: Gen1, { record, offers }: Recording): Difference | undefined {
  const battle = gen1.battle(record.p1, record.p2, { seed: record.seed });
  const firstOf = (step: number, readings: Iterable<Reading>): Difference | undefined => {
    for (const [field, game, engine] of readings)
      if (!isDeepStrictEqual(game, engine)) return { step, field, game, engine };
    return undefined;
  };
  const result = (step: number): Difference | undefined =>
    firstOf(step, [
      ['result', step === record.steps.length ? record.result : 'unfinished', battle.result ?? 'unfinished'],
    ]);

  let difference = firstOf(0, startReadings(record, battle)) ?? result(0);
  for (let index = 0; index < record.steps.length && !difference; index++) {
    const step = record.steps[index];
    difference = firstOf(index + 1, offerReadings(offers[index], battle));
    if (difference) break;
    battle.step(...step.choices);
    difference = result(index + 1) ?? firstOf(index + 1, stateReadings(step, battle));
  }
  return difference;
}
