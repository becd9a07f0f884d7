import { test } from 'vitest';
import { stage } from './fixtures.ts';
import { checkOpenHp, expectSameOdds } from './open-hp.ts';

const RUNS = 6;

const HP_READERS = ['Eruption', 'Flail', 'Hard Press', 'Brine', 'Super Fang', 'Endeavor', 'Final Gambit', 'Pain Split'];
const HP_CHANGERS = ['Belly Drum', 'Fillet Away', 'Substitute', 'Shed Tail', 'Recover', 'Rest', 'Leech Seed'];
const HIT_READERS = ['Counter', 'Metal Burst', 'Assurance', 'Avalanche', 'Rage Fist', 'Double-Edge', 'Giga Drain'];

test.each([...HP_READERS, ...HP_CHANGERS, ...HIT_READERS, 'False Swipe', 'Endure'])(
  'open HP gives the same odds as exact HP with %s',
  (move) => checkOpenHp({ moves: [move] }, RUNS),
);

test.each(['Sturdy', 'Multiscale', 'Blaze', 'Defeatist', 'Berserk', 'Innards Out', 'Emergency Exit'])(
  'and with the ability %s',
  (ability) => checkOpenHp({ ability }, RUNS),
);

test.each(['Focus Sash', 'Focus Band', 'Sitrus Berry', 'Berry Juice', 'Salac Berry', 'Leftovers', 'Shell Bell'])(
  'and with the item %s',
  (item) => checkOpenHp({ item }, RUNS),
);

test.each(['Bide', 'Rage Fist', 'Stomping Tantrum', 'Water Spout'])('and over three turns of %s', (move) => {
  const battle = stage([{ moves: ['Mega Kick'], level: 15 }], [{ moves: [move], level: 20, item: 'Sitrus Berry' }]);
  expectSameOdds(battle, Array(3).fill(['move 1', 'move 1']));
});

test.each(['Metal Burst', 'Rage Fist', 'Assurance'])('and when Instruct repeats %s', (move) => {
  const battle = stage(
    [
      { moves: [move], level: 24 },
      { moves: ['Instruct'], level: 18 },
    ],
    [
      { moves: ['Mega Kick'], level: 22 },
      { moves: ['Mega Punch'], level: 20 },
    ],
    { format: 'doubles' },
  );
  const aim = move === 'Metal Burst' ? '' : ' 1';
  expectSameOdds(battle, [[`move 1${aim}, move 1 -1`, 'move 1 1, move 1 1']]);
});
