import { Protocol } from '@pkmn/protocol';
import { Verifier } from '@pkmn/protocol/verifier';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gen1, matches, playRandomly, position, sampleRecords, set } from './support.ts';

function traced({ p1, p2, seed, steps }) {
  const battle = gen1.battle(p1, p2, { seed });
  return [battle.opening(), ...steps.map(({ choices }) => battle.trace(...choices))];
}

describe('on the recordings', () => {
  const records = sampleRecords();
  const traces = records.map(traced);

  it('gives lines that @pkmn/protocol parses and verifies', () => {
    const verifier = new Verifier();
    const lines = new Set(traces.flat().flatMap((trace) => trace.lines));
    expect(new Set([...lines].map((line) => Protocol.parseBattleLine(line).args[0])).size).toBeGreaterThan(30);
    expect([...lines].filter((line) => verifier.verifyLine(line) || line.includes('undefined'))).toEqual([]);
  });

  it('gives each random number with its index and value', () => {
    records.forEach(({ seed, steps, result }, index) => {
      const draws = traces[index].flatMap((trace) => trace.draws ?? []);
      const stream = seed.slice(0, 9);
      while (stream.length < draws.length) stream.push((5 * stream.at(-9) + 1) % 256);
      expect(
        draws.every(({ index: at, value, purpose }, place) => at === place && value === stream[at] && purpose),
      ).toBe(true);
      if (result !== 'desync' && result !== 'freeze') expect(draws).toHaveLength(steps.at(-1).rn);
    });
  });

  it('accounts for every change of HP and status', () => {
    records.forEach((record, index) => {
      const party = (team) => ({ hp: team.map(({ stats }) => stats.hp), status: team.map(() => '') });
      const seen = { p1: party(record.p1), p2: party(record.p2) };
      const steps = record.steps.filter(({ why }) => !why);
      for (const { type, player, slot, amount, status } of traces[index]
        .slice(1, steps.length + 1)
        .flatMap(({ events }) => events)) {
        if (type === 'damage' || type === 'heal') seen[player].hp[slot - 1] += type === 'heal' ? amount : -amount;
        if (type === 'status') seen[player].status[slot - 1] = status;
        if (type === 'cure' || type === 'faint') seen[player].status[slot - 1] = '';
      }
      for (const player of steps.length ? ['p1', 'p2'] : []) {
        const { hp, status } = steps.at(-1)[player];
        expect(seen[player]).toEqual({ hp, status: status.map((text) => text.slice(0, 3)) });
      }
    });
  });
});

it('plays exactly as step does', () => {
  const property = fc.property(matches, fc.constantFrom('cartridge', 'uniform'), ({ p1, p2, seed }, rng) => {
    const battle = gen1.battle(p1, p2, { seed, rng });
    const stepped = battle.clone();
    playRandomly(battle, 40, (c1, c2) => expect(battle.trace(c1, c2).result).toBe(stepped.step(c1, c2)));
    expect(battle.position()).toEqual(stepped.position());
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it('tells a turn as events, lines and draws', () => {
  const teams = [[set('Tauros', 'Body Slam')], [set('Starmie', 'Recover', { level: 50, name: 'Star|x' })]];
  const battle = gen1.battle(...teams, { seed: [200, 2, 251, 7, 10, 100, 1, 1, 1] });
  const { events, lines, draws } = battle.trace('move 1', 'move 1');
  expect(draws.map(({ purpose }) => purpose)).toEqual(['criticalHit', 'damageRoll', 'damageRoll', 'accuracy']);
  expect(draws.map(({ eventsBefore }) => eventsBefore)).toEqual([1, 1, 1, 1]);
  const pokemon = { player: 'p2', member: 0, position: 0, name: 'Star x' };
  expect(events[2]).toEqual({ type: 'faint', pokemon, player: 'p2', slot: 1, name: 'Star x' });
  expect(lines).toEqual([
    '|move|p1a: Tauros|Body Slam|p2a: Star x',
    '|-damage|p2a: Star x|0 fnt',
    '|faint|p2a: Star x',
    '|win|p1',
  ]);
});

it('opens a battle under way as it stands', () => {
  const side = { team: [set('Mew', 'Pound'), set('Abra', 'Pound', { hp: 9, status: 'slp2' })], active: 2 };
  expect(position(side, side).opening().lines.slice(-3)).toEqual([
    '|switch|p1a: Abra|Abra|9/253 slp',
    '|switch|p2a: Abra|Abra|9/253 slp',
    '|turn|1',
  ]);
});
