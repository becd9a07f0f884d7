import { describe, test } from 'vitest';
import { readRecords } from '../json-lines.ts';
import {
  expectAgreement,
  expectAgreementOnRandomBattles,
  expectSameStateLines,
  KINDS_OF_BATTLE,
  OTHER_GAMES,
} from './differential/expect.ts';
import type { Inputs } from './showdown/record.ts';
import { replay } from './showdown/recorder.ts';

const inRecords = (name: string) => new URL(`records/${name}`, import.meta.url);

describe('the showdown rules match Pokémon Showdown at every step', () => {
  test.each(readRecords(inRecords('scenarios.jsonl.gz')))('scenario $id', (record) => {
    expectAgreement(record);
    expectSameStateLines(record);
  });

  test.each(readRecords<Inputs>(inRecords('regressions.jsonl')))('regression $id', (inputs) => {
    expectAgreement(replay(inputs));
  });

  test.each([...KINDS_OF_BATTLE, ...OTHER_GAMES])('random %s %s', (kind, format) => {
    expectAgreementOnRandomBattles(kind, format, 'quick', 4);
  });
});
