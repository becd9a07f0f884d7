// Random definitions of custom content, for the debug build, whose bounds checks turn any stray access into a trap.
import fc from 'fast-check';
import { Flag, Reach } from '../../assembly/gen9/terms.ts';
import { ABILITY_NAMES, ITEM_NAMES, MOVE_NAMES } from '../../js/gen9/data/names.generated.ts';
import { CartwrightError, createGen9 } from '../../js/gen9/index.ts';
import { keysOf } from '../../js/gen9/vocabulary.ts';
import { teams } from './fixtures.ts';

const among = (names: readonly string[]) => fc.constantFrom(...names.filter(Boolean));
const rarely = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });

const { dex } = (await createGen9()).core;

const move = fc.record({
  // No set can list a Z-move, whether it is one by its model or by its flag.
  like: among(MOVE_NAMES.filter((_, number) => !dex.isZMove(number))),
  category: rarely(among(['physical', 'special', 'status'])),
  target: rarely(among(keysOf(Reach).slice(0, Reach.AllySide))),
  power: rarely(fc.constantFrom(0, 1, 999)),
  hits: rarely(fc.constantFrom(1, 2, 10, [1, 10])),
  flags: rarely(
    fc.dictionary(among(keysOf(Flag).filter((_, flag) => flag !== Flag.ZMove)), fc.boolean(), { maxKeys: 3 }),
  ),
  field: rarely(fc.constant('Chaos')),
});

const chaos = {
  modifyStat: ({ battle }) => (battle.turn % 2 ? 8 : 0),
  modifyPriority: () => 7,
  onHitTaken: ({ self, user, battle }) =>
    void (battle.chance(1, 4) ? user.damage(999) : self.changeForme('Ditto', { permanent: true })),
  onSwitchIn: ({ self }) => void self.boost({ atk: -12 }),
  onEndOfTurn: ({ self }) => void self.inflict('slp'),
};

/** Returns how many battles were played. */
export async function playRandomContent(wasm: URL, definitions: number): Promise<number> {
  let played = 0;
  const property = fc.asyncProperty(
    fc.tuple(move, move),
    among(ABILITY_NAMES),
    among(ITEM_NAMES),
    fc.nat(19),
    async ([A, B], ability, item, seed) => {
      const content = {
        moves: { A, B },
        abilities: { C: { like: ability } },
        items: { D: { like: item } },
        fields: { Chaos: chaos },
      };
      const engine = await createGen9({ wasm, content: content as never }).catch((error) => {
        if (!(error instanceof CartwrightError)) throw error;
      });
      if (!engine) return;
      const format = seed % 2 ? 'doubles' : 'singles';
      const [p1, p2] = teams('wild', format, `content ${seed}`).map((team) =>
        team.map((set, index) => ({
          ...set,
          moves: ['A', 'B', ...set.moves.slice(0, 2)],
          ...(index % 2 && { ability: 'C', item: 'D' }),
        })),
      );
      const battle = engine.battle(p1, p2, { format, seed });
      for (const policy of ['random', 'greedy'] as const)
        played += battle.playouts({ battles: 5, seed, policy, maxTurns: 60 }).battles;
    },
  );
  await fc.assert(property, { seed: 1, numRuns: definitions, endOnFailure: true });
  return played;
}
