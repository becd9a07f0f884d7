import { Verifier } from '@pkmn/protocol/verifier';
import { describe, expect, test } from 'vitest';
import { gen9, mon, stage, teams } from './fixtures.ts';

describe('protocol lines', () => {
  test.each(['singles', 'doubles'] as const)('of %s are well formed, for everyone and for each player', (format) => {
    const verifier = new Verifier();
    const malformed = new Set<string>();
    for (let seed = 0; seed < 25; seed++) {
      const battle = gen9.battle(...teams('wild', format, `lines ${seed}`), { format, seed, teamPreview: seed === 0 });
      const traces = [battle.opening()];
      while (!battle.result && battle.turn < 40)
        traces.push(battle.trace(battle.suggest('p1', 'random'), battle.suggest('p2', 'random')));
      for (const line of traces.flatMap((trace) => [...trace.lines, ...trace.linesFor('p2'), ...trace.narration])) {
        // The verifier's default generation has no Tera types.
        const isKnown = !line.startsWith('|') || !verifier.verifyLine(line.replace(/, tera:\w+/, ''));
        if (!isKnown || /undefined|NaN|\[object/.test(line.replace('fallenundefined', ''))) malformed.add(line);
      }
    }
    expect([...malformed]).toEqual([]);
  });

  test("show a player the foe's HP only as a percentage", () => {
    const trace = stage([{ moves: ['Seismic Toss'] }], [{ moves: ['Seismic Toss'], level: 50 }]).trace(
      'move 1',
      'move 1',
    );
    const damage = (lines: string[]) => lines.filter((line) => line.startsWith('|-damage'));
    expect(damage(trace.lines)).toEqual(['|-damage|p2a: Mew|75/175', '|-damage|p1a: Mew|291/341']);
    expect(damage(trace.linesFor('p1'))).toEqual(['|-damage|p2a: Mew|43/100', '|-damage|p1a: Mew|291/341']);
  });

  test('keep up an Illusion, and keep a nickname from forging a line', () => {
    const team = [
      mon({ species: 'Zoroark', ability: 'Illusion' }),
      mon({ species: 'Snorlax', gender: 'M', name: 'a|b\n|win|p1' }),
    ];
    const lines = gen9.battle(team, [mon()]).opening().linesFor('p2');
    expect(lines).toContain('|switch|p1a: a b win p1|Snorlax, M|100/100');
    expect(lines.join()).not.toContain('Zoroark');
  });
});

describe('records', () => {
  const record = {
    id: 'sparse',
    format: 'singles',
    p1: [{ species: 'Mew', moves: ['Thunder'] }],
    p2: [{ species: 'Snorlax', moves: ['Protect', 'Splash'] }],
    steps: [{ choices: ['move 1', 'move 1'] }, { choices: ['move 1', 'move 2'], rolls: { acc: 65535 } }],
  };

  test('are filled in from sparse input', () => {
    const filled = gen9.replay(record, { flags: true });
    expect(filled).toMatchObject({
      id: 'sparse',
      result: null,
      start: { rolls: { crit: [65535, 65535, 65535, 65535], pick: 0 } },
    });
    expect(filled.steps.map(({ flags }) => flags!.find(({ move }) => move === 'Thunder')!.flag)).toEqual([
      'protected',
      'missed',
    ]);
  });

  test('are told with their hit flags', () => {
    expect(gen9.narrate(record)).toEqual(
      expect.arrayContaining(['Turn 2', "    [Thunder on p2's Snorlax: protected (category 2)]"]),
    );
  });

  test.each([
    [{ steps: [{ choices: ['move 2', 'move 1'] }] }, 'step 1: p1 cannot choose "move 2"'],
    [{ steps: [{ choices: ['move 1', 'move 1'], rolls: { acc: 65536 } }] }, 'step 1: rolls.acc must be'],
    [{ format: 'triples' }, 'is not a known format'],
    [{ version: 2 }, 'version must be'],
  ])('with %j are refused', (change, message) => {
    expect(() => gen9.replay({ ...record, ...change })).toThrow(message);
  });
});

test('draws are listed on request, and asking changes nothing', () => {
  const start = stage([{ moves: ['Thunder Punch'] }], [{ level: 90 }]);
  const { draws, lines } = start.clone().trace('move 1', 'move 1', { draws: true });
  expect(draws.map(({ purpose, range }) => [purpose, range])).toEqual([
    ['critical hit', 24],
    ['damage', 16],
    ['secondary effect', 100],
  ]);
  expect(start.clone().trace('move 1', 'move 1').lines).toEqual(lines);
});
