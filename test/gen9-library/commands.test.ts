import { expect, test } from 'vitest';
import { cartwright } from '../cli.ts';
import { gen9 } from './fixtures.ts';

const sample = (name: string) => new URL(`../../samples/gen9/${name}`, import.meta.url).pathname;
const run = (command: string, ...args: string[]) => cartwright([command, '--gen', '9', ...args]);

test('damage prints what the library gives', () => {
  const { stdout } = run(
    'damage',
    'garchomp',
    'heatran',
    'dragon',
    'claw',
    '--attacker-item',
    'choice band',
    '--defender-tera',
    'dragon',
    '--reflect',
    '--json',
  );
  const expected = gen9.damage({
    attacker: { species: 'Garchomp', item: 'Choice Band' },
    defender: { species: 'Heatran', teraType: 'Dragon', terastallized: true },
    defenderSide: { conditions: { reflect: 5 } },
    move: 'Dragon Claw',
  });
  const { assumed, ...answer } = JSON.parse(stdout);
  expect(answer).toEqual({ attacker: 'Garchomp', ...expected });
  expect(assumed.attackers).toMatchObject([{ species: 'Garchomp', item: 'Choice Band', level: 100 }]);
});

test('damage tells people the flags of a position, and takes custom content', () => {
  expect(run('damage', 'p1a', 'p2a', '--position', sample('position.json')).stdout).toMatch(
    /Earthquake +Rotom .* fails: airborne \(category 2\)/,
  );
  expect(run('damage', 'Brinewyrm', 'Heatran', 'Breaker', '--content', sample('tide-pack.json')).stdout).toContain(
    "Brinewyrm's Breaker (Water, physical)",
  );
});

test.each([
  ['Body Press', { def: 2 }],
  ['Stored Power', { spa: 2 }],
])('damage gives the attack stage of %s to its own stat', (move, boosts) => {
  const { targets } = JSON.parse(
    run('damage', 'Mew @ Life Orb', 'Snorlax', move, '--attack-stage', '2', '--json').stdout,
  );
  expect(targets).toEqual(
    gen9.damage({ attacker: { species: 'Mew', item: 'Life Orb', boosts }, defender: 'Snorlax\nLevel: 100', move })
      .targets,
  );
});

test('odds prints outcomes whose chances sum to 1', () => {
  const { outcomes } = JSON.parse(run('odds', '--turn', 'move 1/move 2', '--json').stdout);
  expect(outcomes.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 10);
  expect(Object.keys(outcomes[0])).toEqual(['p', 'result', 'p1', 'p2']);
});

test('odds plays doubles', () => {
  const turn = 'move Fake Out 2, move Moonblast 1/move Protect, move Tailwind';
  const { outcomes } = JSON.parse(run('odds', '--doubles', '--turn', turn, '--json').stdout);
  expect(Object.keys(outcomes[0])).toEqual(['p', 'result', 'p1', 'p1b', 'p2', 'p2b']);
});

test.each([
  [['damage', 'Mew', 'Mew', 'Surf', '--place', '3'], '--place needs --gen 1'],
  [['damage', 'Mew', 'Mew', 'Surf', '--weather', 'fog'], 'weather must be one of'],
  [['odds', '--turn', 'move 9/move 1'], 'has no move 9'],
])('%j exits with 2', ([command, ...args], message) => {
  expect(run(command, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('damage takes spreads, finds the least that survives, and prints the sets that it assumed', () => {
  const spread = ['--attacker-evs', '252+ Atk / - SpA', '--format', 'gen9bssregi', '--survive'];
  const { stdout } = cartwright(['damage', 'Garchomp @ Life Orb', 'Gholdengo', 'Bulldoze', ...spread]);
  expect(stdout).toMatch(/36 HP \/ 84 Def +Serious +140-166 of 167/);
  expect(stdout).toContain('Garchomp @ Life Orb, level 50, Sand Veil, Adamant, 252 Atk');
});
