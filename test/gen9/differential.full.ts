import { test } from 'vitest';
import { expectAgreementOnRandomBattles, KINDS_OF_BATTLE } from './differential/expect.ts';

test.each(KINDS_OF_BATTLE)('250 random %s %s match Pokémon Showdown at every step', (kind, format) => {
  expectAgreementOnRandomBattles(kind, format, 'full', 250);
});
