import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SAMPLE_TEAMS } from '../../js/gen1/index.ts';
import { findSeed, gen1, matches, position, set } from './support.ts';

const CLAUSE = { desyncClause: true };
const ACTIVATED = '|-hint|Desync Clause Mod activated!';
const side = (species, moves, more = {}, member = {}) => ({ team: [set(species, moves, member)], ...more });

describe('under the Desync Clause', () => {
  it('no battle desyncs or freezes, and a second Game Boy would change nothing', () => {
    let lost = 0;
    const property = fc.property(matches, ({ p1, p2, seed }) => {
      const options = { seed, policy: 'random', battles: 40, maxTurns: 100 };
      const play = (rules) => gen1.battle(p1, p2, { seed, ...rules }).playouts(options);
      const [tally, without] = [play(CLAUSE), play({})];
      expect([tally.desync, tally.freeze]).toEqual([0, 0]);
      expect(play({ ...CLAUSE, bothGameBoys: true })).toEqual(tally);
      lost += without.desync + without.freeze;
    });
    fc.assert(property, { seed: 1, numRuns: 250 });
    expect(lost).toBeGreaterThan(300);
  });

  it('every turn has the same odds from either seat', () => {
    const property = fc.property(matches, ({ p1, p2, seed }) => {
      const start = gen1.battle(p1, p2, { seed, rng: 'uniform', ...CLAUSE });
      const { end } = start.playout({ seed, policy: 'random', maxTurns: 1 + (seed % 12) });
      fc.pre(!end.result && ![...end.moves('p1'), ...end.moves('p2')].includes('Metronome'));
      const { lastDamage, ...sides } = end.position();
      const choices = [end.suggest('p1', 'random'), end.suggest('p2', 'random')];
      const [here, there] = [0, 1].map((seats) => {
        const order = (pair) => (seats ? pair.toReversed() : pair);
        const [first, second] = order([sides.p1, sides.p2]);
        const battle = gen1.fromPosition({ lastDamage, p1: first, p2: second }, CLAUSE);
        const { outcomes } = gen1.odds(battle, [order(choices)]);
        return new Map(outcomes.map((each) => [JSON.stringify(order([each.p1, each.p2])), each.p]));
      });
      for (const [outcome, p] of here) expect(there.get(outcome)).toBeCloseTo(p, 12);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('a list that starts with 0 is played', () => {
    expect(gen1.battle(...SAMPLE_TEAMS, { seed: [0, 1, 2, 3, 4, 5, 6, 7, 8], ...CLAUSE }).result).toBeNull();
  });

  it.each([0, 1])('Counter fails against a target that picked Blizzard and did not move (seat %i)', (seat) => {
    const tauros = side('Tauros', 'Body Slam, Blizzard', { lastMove: 'Body Slam', volatiles: {} }, { status: 'par' });
    const order = (pair) => (seat ? pair.toReversed() : pair);
    const [p1, p2] = order([side('Chansey', 'Counter'), tauros]);
    let lines;
    const end = findSeed(gen1.fromPosition({ lastDamage: 100, p1, p2 }, CLAUSE), (battle) => {
      ({ lines } = battle.trace(...order(['move 1', 'move 2'])));
      return lines.some((line) => line.startsWith('|cant|'));
    });
    expect(lines).toContain(ACTIVATED);
    expect(end.side(seat ? 'p1' : 'p2').hp).toEqual([353]);
  });

  it('a Psywave that rolls 0 fails, as every one does at level 1', () => {
    const battle = position(side('Abra', 'Psywave', {}, { level: 1 }), side('Mew', 'Splash'), CLAUSE);
    expect(gen1.odds(battle, [['move 1', 'move 1']]).outcomes).toMatchObject([{ result: null, p2: { hp: 403 } }]);
    const query = { attacker: 'Abra', defender: 'Mew', move: 'Psywave' };
    expect(gen1.damage({ ...query, ...CLAUSE }).hitChance).toBeCloseTo((204 / 256) * (149 / 150), 12);
    expect(gen1.damage(query).hitChance).toBe(204 / 256);
  });

  it('a Pokémon thawed with a leftover move from another loses its turn and a PP', () => {
    const frozen = side('Snorlax', 'Tackle', { selectedMove: 'Surf' }, { status: 'frz' });
    const battle = position(side('Mew', 'Ember'), frozen, CLAUSE);
    expect(battle.trace('move 1', 'fight').lines).toContain(ACTIVATED);
    expect([battle.side('p1').hp, battle.side('p2').pp]).toEqual([[403], [55]]);
  });

  it('a frozen Pokémon still has to recharge', () => {
    const start = position(
      side('Mew', 'Blizzard'),
      side('Snorlax', 'Hyper Beam', { volatiles: { recharge: true } }),
      CLAUSE,
    );
    const end = findSeed(start, (battle) => !battle.step('move 1', 'pass') && battle.side('p2').status[0] === 'frz');
    expect(end.choices('p2')).toEqual(['pass']);
  });

  it('a Defense that is cut to 0 counts as 1', () => {
    const query = {
      attacker: 'Mew',
      defender: { species: 'Mew', battleStats: { def: 512 }, reflect: true },
      move: 'Pound',
    };
    expect(gen1.damage({ ...query, ...CLAUSE })).toMatchObject({ freezeChance: 0, hitChance: 255 / 256 });
    expect(gen1.damage({ ...query, ...CLAUSE }).rolls.at(-1)).toBe(999);
    gen1.battle(...SAMPLE_TEAMS, CLAUSE).step('move 1', 'move 1');
    expect(
      gen1.damage({ ...query, attacker: gen1.combatant('Mew'), defender: gen1.combatant(query.defender) }).freezeChance,
    ).toBeGreaterThan(0.7);
  });

  it('a menu with nothing to pick gives Struggle', () => {
    const stuck = side('Mew', 'Pound, Splash', { volatiles: { disable: { slot: 1, turns: 5 } } }, { pp: [5, 0] });
    const { lines } = position(stuck, side('Snorlax', 'Splash'), CLAUSE).trace('fight', 'move 1');
    expect(lines[0]).toMatch('|move|p1a: Mew|Struggle|');
  });

  it('a position in which the Game Boys have parted is refused', () => {
    const broken = gen1.battle(...SAMPLE_TEAMS, { seed: [0, 1, 2, 3, 4, 5, 6, 7, 8] }).position();
    expect(() => gen1.fromPosition(broken, CLAUSE)).toThrow(/desyncClause rules out/);
  });
});
