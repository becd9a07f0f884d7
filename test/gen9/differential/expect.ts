import { expect } from 'vitest';
import type { BattleRecord, Format } from '../showdown/record.ts';
import { dependsOnTies, randomBattles } from '../showdown/recorder.ts';
import type { TeamKind } from '../showdown/teams.ts';
import { describeDifference, firstDifference, ourLog } from './compare.ts';

export const KINDS_OF_BATTLE: [TeamKind, Format][] = [
  ['vgc', 'doubles'],
  ['randbats', 'singles'],
  ['randbats', 'doubles'],
  ['wild', 'singles'],
  ['wild', 'doubles'],
];

export const OTHER_GAMES: [TeamKind, Format][] = [
  ['gen7', 'singles'],
  ['natdex', 'doubles'],
  ['champions', 'doubles'],
];

/** Our engine matches the record at every step. A failure shows both logs of the first step that differs. */
export function expectAgreement(record: BattleRecord): void {
  const difference = firstDifference(record);
  expect(difference, difference && describeDifference(record, difference)).toBeUndefined();
}

/** The lines from which a client follows the state, less those that say that nothing changed. */
const STATE_LINE = /^\|(switch|drag|faint|turn|win|-damage|-heal|-status|-(un)?boost(?!.*\|0$)|-weather|-sidestart)\|/;

/** Our protocol has the same lines about the state as the record's. Their tags are left out, and their order follows our phases. */
export function expectSameStateLines(record: BattleRecord): void {
  const stateLines = (log: string[]) =>
    log.flatMap((line) => (STATE_LINE.test(line) ? line.split('|[')[0] : [])).sort();
  expect(stateLines(ourLog(record))).toEqual(stateLines([record.start, ...record.steps].flatMap(({ log }) => log!)));
}

/** Records `count` random battles and expects agreement on all but those whose outcome hangs on a tie. */
export function expectAgreementOnRandomBattles(kind: TeamKind, format: Format, seed: string, count: number): void {
  let matched = 0;
  for (const record of randomBattles(kind, format, seed, true)) {
    if (firstDifference(record) && dependsOnTies(record)) continue;
    expectAgreement(record);
    if (++matched === count) return;
  }
}
