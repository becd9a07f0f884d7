// What a bot may rely on in every generation.
import { Protocol } from '@pkmn/protocol';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as gen1 from '../../js/gen1/index.ts';
import * as gen9 from '../../js/gen9/index.ts';

const PLAYERS = ['p1', 'p2'];
const P1 = 'Zam (Mewtwo)\n- Psychic\n- Recover\n\nTauros\n- Hyper Beam\n- Thrash';
const P2 = 'Snorlax\n- Body Slam\n- Rest\n\nGengar\n- Hypnosis\n- Toxic';

describe.each([
  ['Gen 1', await gen1.createGen1(), gen1.SAMPLE_TEAMS, { rng: 'uniform', desyncClause: true }],
  ['Gen 9', await gen9.createGen9(), gen9.SAMPLE_TEAMS.singles, {}],
])('%s', (_, engine, samples, rules) => {
  const start = (seed = 1) => engine.battle(P1, P2, { seed, ...rules });
  const after = (battle, p1, p2) => {
    const copy = battle.clone();
    copy.step(p1, p2);
    return copy.position();
  };

  /** Calls `check` before each step of some random battles. */
  function atEveryStep(check) {
    const property = fc.property(fc.nat(), fc.boolean(), (seed, isSmall) => {
      const battle = isSmall ? start(seed) : engine.battle(...samples, { seed, ...rules });
      for (let step = 0; step < 25 && !battle.result; step++) {
        const choices = PLAYERS.map((player) => battle.suggest(player, 'random'));
        check(battle, choices);
        battle.step(...choices);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  }

  it.each([
    ['move Psychic', 'move 1'],
    [' MOVE  recover ', 'move 2'],
    ['switch Tauros', 'switch 2'],
    ['default', 'move 1'],
  ])('reads %j as %j', (typed, listed) => {
    expect(after(start(), typed, 'default')).toEqual(after(start(), listed, 'move 1'));
  });

  it.each([
    ['move Psychc', 'Zam has no move "psychc"; the nearest is "Psychic"'],
    ['move 3', 'Zam has no move 3'],
    ['switch Zam', 'Zam is already on the field'],
    ['switch Mewtwo', 'Zam is already on the field'],
    ['switch Mew', 'the team has no Pokémon "mew"'],
    ['pass', 'Zam must act'],
    ['flee', 'a choice is "move …", "switch …" or "pass"'],
    ['', 'it has a choice to make'],
    ['x'.repeat(1000), 'it is too long to be a choice'],
    [3, "p1's choice must be text"],
  ])('refuses a choice with its cause, and changes nothing (%#)', (choice, cause) => {
    const battle = start();
    expect(() => battle.step(choice, 'default')).toThrow(cause);
    expect(battle.save()).toEqual(start().save());
  });

  it('gives a snapshot of one shape', () => {
    const snapshot = start().snapshot();
    expect(snapshot).toMatchObject({ turn: 1, next: 'move', weather: '', terrain: '', field: [] });
    expect(snapshot.p1.conditions).toEqual({});
    const [hp, ability] = [expect.any(Number), expect.any(String)];
    const active = { pos: 0, species: 'mewtwo', ability, types: ['Psychic'], tera: '', boosts: {}, pp: [16, hp] };
    expect(snapshot.p1.team).toEqual([
      { hp, status: '', item: '', ...active, usable: ['psychic', 'recover'], canSwitch: true },
      { hp, status: '', item: '' },
    ]);
  });

  it('takes every move that a snapshot calls usable, and "" or "pass" from a side that waits', () => {
    atEveryStep((battle, [, p2]) => {
      const { next, p1 } = battle.snapshot();
      const active = p1.team.find(({ usable }) => usable);
      expect(Boolean(active)).toBe(next === 'move');
      for (const move of active?.usable ?? []) after(battle, `move ${move}`, p2);
      const canSwitch = battle.choices('p1').some((choice) => choice.startsWith('switch'));
      if (active) expect(active.canSwitch).toBe(canSwitch);
      else if (!canSwitch) expect(after(battle, '', p2)).toEqual(after(battle, 'pass', p2));
    });
  });

  it('traces a step as it plays it, with lines for each player and a Pokémon for each event', () => {
    atEveryStep((battle, choices) => {
      const copy = battle.clone();
      const trace = copy.trace(...choices);
      expect([trace.result, copy.position()]).toEqual([copy.result, after(battle, ...choices)]);
      expect(trace.narration.length).toBeGreaterThan(0);
      const seen = trace.linesFor('p1');
      expect(seen.map((line) => Protocol.parseBattleLine(line).args[0])).toHaveLength(trace.lines.length);
      const foes = seen.filter((line) => /^\|(-damage|-heal|switch)\|p2/.test(line));
      for (const line of foes) expect(line).toMatch(/\|(\d+\/100|0 fnt)/);
      for (const { pokemon } of trace.events.filter(({ type }) => type === 'move' || type === 'faint')) {
        const { name, species } = battle.team(pokemon.player)[pokemon.member];
        expect(name ?? species).toContain(pokemon.name);
      }
    });
  });

  it('comes back from a position, as an object or as text, and from saved bytes', () => {
    atEveryStep((battle, choices) => {
      const position = battle.position();
      for (const given of [position, JSON.stringify(position)]) {
        expect(engine.fromPosition(given).snapshot()).toEqual(battle.snapshot());
      }
      expect(after(engine.restore(battle.save()), ...choices)).toEqual(after(battle, ...choices));
    });
  });

  it('takes `uses` in a damage query', () => {
    const query = { attacker: 'Tauros', defender: 'Snorlax', move: 'Body Slam' };
    expect(() => engine.damage({ ...query, uses: 2 })).not.toThrow();
    expect(() => engine.damage({ ...query, hits: 2 })).toThrow('has no field "hits"');
  });
});
