import { test } from 'vitest';
import { expectAgreementOnRandomBattles, KINDS_OF_BATTLE, OTHER_GAMES } from './differential/expect.ts';

test.each(KINDS_OF_BATTLE)('250 random %s %s match Pokémon Showdown at every step', (kind, format) => {
  expectAgreementOnRandomBattles(kind, format, 'full', 250);
});

test.each(OTHER_GAMES)('so do 60 %s %s', (kind, format) => expectAgreementOnRandomBattles(kind, format, 'full', 60));
