import { describe, expect, it } from 'vitest';
import { RNG_MODELS, SAMPLE_TEAMS } from '../../js/gen1/index.ts';
import { gen1, misplayed, playRandomly, sampleRecords, set } from './support.ts';

const records = sampleRecords();
const byId = (id) => records.find((record) => record.id === id);

describe('recordings of the game', () => {
  it('are reproduced at every step from their inputs alone', () => {
    expect(records.length).toBeGreaterThan(500);
    expect(misplayed(records)).toEqual([]);
  });

  it('get the causes that the two Game Boys’ traces show', () => {
    const counts = {};
    for (const record of records.filter(({ result }) => result === 'desync' || result === 'freeze')) {
      const { why } = gen1.replay(record).steps.at(-1);
      counts[why] = (counts[why] ?? 0) + 1;
      if (record.result === 'freeze') expect(why).toBe(record.steps.at(-1).why);
    }
    expect(Object.keys(counts)).toHaveLength(13);
    expect(gen1.replay(byId('thaw-0001')).steps.at(-1).why).toMatch(/thawed/);
  });

  it('name the step that started a silent drift, not the one that showed it', () => {
    expect(gen1.replay(byId('per-move-0537')).steps.at(-1).why).toMatch(/^Disable reads PP/);
  });
});

describe('replay', () => {
  const record = byId('ou-0001');

  it('names the step of an illegal choice', () => {
    const steps = [record.steps[0], { choices: ['move 5', 'move 1'] }];
    expect(() => gen1.replay({ ...record, steps })).toThrow(/^step 2: p1 cannot choose "move 5"/);
  });

  it('refuses choices after a win, and leaves out those after a desync', () => {
    const longer = (base) => ({ ...base, steps: [...base.steps, { choices: ['move 1', 'move 1'] }] });
    const won = records.find(({ result }) => result === 'p1');
    expect(() => gen1.replay(longer(won))).toThrow('the battle is over');
    expect(gen1.replay(longer(byId('thaw-0001'))).steps).toHaveLength(13);
  });

  it.each([
    [{ seed: undefined }, 'a Gen 1 record needs a seed'],
    [{ seed: [1, 2, 3] }, 'seed must have 9 to 10 bytes, not 3'],
    [{ steps: 3 }, 'steps must be a list'],
    [{ steps: [{ choices: ['move 1'] }] }, 'step 1: choices must have 2 entries'],
    [{ p2: [set('Tauros', 'Crunch')] }, 'p2, Pokémon 1: "Crunch" is not a Gen 1 move'],
    [{ version: 2 }, 'needs a newer Cartwright'],
  ])('refuses %j', (change, message) => {
    expect(() => gen1.replay({ ...record, ...change })).toThrow(message);
  });

  it('uses a list that the game could not make, but not one that the cable would not carry', () => {
    const first = { ...record, steps: record.steps.slice(0, 1) };
    expect(gen1.replay({ ...first, seed: Array(10).fill(255) }).steps).toHaveLength(1);
    expect(gen1.replay({ ...first, seed: [0, ...record.seed.slice(1)] })).toMatchObject({
      steps: [],
      result: 'desync',
    });
  });

  it('freezes a recorded player who opened a move menu with nothing to pick', () => {
    const stuck = { team: [set('Mew', 'Splash'), set('Mew', 'Splash')], pp: [0, 1] };
    const position = { p1: stuck, p2: { team: [set('Mew', 'Splash')] } };
    expect(gen1.fromPosition(position).choices('p1')).toEqual(['switch 2']);
    expect(gen1.replay({ seed: 1, position, steps: [{ choices: ['fight', 'move 1'] }] }).result).toBe('freeze');
  });
});

describe('record', () => {
  it.each(RNG_MODELS)('is reproduced by replay with no options, under %s', (rng) => {
    const battle = gen1.battle(...SAMPLE_TEAMS, { seed: 1, rng, sleepClause: true });
    for (const fromPosition of [false, true]) {
      const { start, choices, end } = battle.playout({ seed: 2, policy: 'random' });
      const record = JSON.parse(JSON.stringify(gen1.record(start, choices)));
      expect('position' in record).toBe(fromPosition);
      expect(record.result).toBe(end.result);
      expect(gen1.replay(record)).toEqual(record);
      playRandomly(battle, 9, (p1, p2) => battle.step(p1, p2));
    }
  });

  it('keeps the count of a battle that does not know its place in the stream', () => {
    const battle = gen1.fromPosition({ p1: { team: SAMPLE_TEAMS[0] }, p2: { team: SAMPLE_TEAMS[1] } }, { seed: 1 });
    battle.step('move 1', 'move 2');
    const { start, choices } = battle.playout({ seed: 2 });
    const record = gen1.record(start, choices);
    expect(gen1.replay(record)).toEqual(record);
  });
});

describe('narrate', () => {
  it('tells a battle', () => {
    const [p1, p2] = [[set('Tauros', 'Body Slam', { name: 'Bull' })], [set('Abra', 'Teleport', { level: 5 })]];
    expect(gen1.narrate({ seed: Array(9).fill(201), p1, p2, steps: [{ choices: ['move 1', 'move 1'] }] })).toEqual([
      '  p1 sent out Bull the Tauros (level 100, 353/353 HP).',
      '  p2 sent out Abra (level 5, 22/22 HP).',
      'Turn 1',
      "  p1's Bull used Body Slam.",
      "  p2's Abra lost 22 HP (0/22).",
      "  p2's Abra fainted.",
      'p1 wins.',
    ]);
  });

  it('has words for every event', () => {
    expect(records.flatMap((record) => gen1.narrate(record)).filter((line) => /undefined|null/.test(line))).toEqual([]);
  });
});
