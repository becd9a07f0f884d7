import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGen9 } from '../../js/gen9/index.ts';
import { teams } from './fixtures.ts';

const among = fc.constantFrom;
const some = (fields: Record<string, fc.Arbitrary<unknown>>) => fc.record(fields, { requiredKeys: [] });
const few = <T>(value: fc.Arbitrary<T>) => fc.array(value, { maxLength: 3 });

const type = among('Fire', 'Ground', 'Ghost', 'Normal', '???');
const pokemon = among({ grounded: true }, { hpAtMost: 50 }, { statuses: '' }, { hiding: false }, { volatiles: 'Mark' });
const effect = {
  damage: among(1, { percent: 100, type: 'Rock', spares: true }, 25),
  heal: among(100, 0.01),
  boosts: among({ spe: -12 }, { evasion: 1, atk: 12 }),
  status: among('slp', 'frz', 'Blight'),
  volatile: among(
    'Mark',
    'Wrap',
    'Baneful Bunker',
    'mustrecharge',
    'encore',
    'disable',
    'substitute',
    'perishsong',
    'trapped',
    'yawn',
    'helpinghand',
    'gastroacid',
  ),
  sideCondition: among('spikes', 'tailwind', 'wideguard'),
  newTypes: type,
  wish: among(true),
};
const acts = {
  if: among({ chance: 50 }, { counters: { n: 2 } }, { beneath: 'A' }),
  count: among({ n: 1 }, { n: -255 }),
  say: among('{pokemon}!'),
};
const effects = (...on: string[]) => fc.record({ on: among(...on), ...effect }, { requiredKeys: ['on'] });
const trigger = (...on: string[]) =>
  fc
    .tuple(
      some({ ...acts, ...effect, effects: effects(...on) }),
      among({}, { become: '' }, { become: 'B' }, { cover: 'A' }, { cover: 'B', turns: 1 }),
    )
    .map(([deeds, change]) => ({ ...deeds, ...change }));
const rule = some({
  types: type,
  flags: among('contact', 'spares'),
  if: fc.oneof(fc.record({ target: pokemon }), fc.record({ user: pokemon })),
  power: among(8, 0.01),
  accuracy: among(1, true),
  accuracyMultiplier: among(0, 8),
  newType: type,
  secondType: type,
  fails: fc.boolean(),
}).map((parts) => ({ ...parts, say: '{other}?' }));
const field = some({
  turns: among(1, 3),
  covers: fc.boolean(),
  like: among('Gravity', 'Sandstorm', 'Grassy Terrain'),
  type,
  rules: few(rule),
  afterMove: few(trigger('target', 'foes', 'everyone')),
  atStart: few(some({ ...acts, effects: effects('everyone') })),
  atEntry: few(trigger('foes')),
  atEndOfTurn: few(trigger('self', 'everyone')),
});

test('any two fields play the same with events as without, through positions that load again', async () => {
  const property = fc.asyncProperty(field, field, fc.nat(7), async (A, B, seed) => {
    const content = {
      statuses: { Blight: { damage: 10, turns: 2 } },
      volatiles: { Mark: { turns: 2 } },
      fields: { A, B },
    };
    const gen9 = await createGen9({ content } as never);
    const format = seed % 2 ? 'doubles' : 'singles';
    const [p1, p2] = teams('wild', format, `fields ${seed}`);
    const battle = gen9.battle(p1, p2, { format, seed, startingField: 'A' });
    for (let step = 0; step < 12 && !battle.result; step++) {
      const choices = [battle.suggest('p1', 'random'), battle.suggest('p2', 'random')] as const;
      const twin = gen9.restore(battle.save());
      expect(battle.trace(...choices).lines.join()).not.toContain('undefined');
      twin.step(...choices);
      expect(twin.snapshot()).toEqual(battle.snapshot());
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
});
