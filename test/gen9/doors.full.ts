// Megas, Z-moves, older content and Pokémon Champions, through each way of using a battle. DOOR_BATTLES sets how many.
import { describe, expect, test } from 'vitest';
import { createGen9, Fleet, type Gen9Battle } from '../../js/gen9/index.ts';
import { gen9, playRandomly, teams } from '../gen9-library/fixtures.ts';
import { makeRng, randomRolls } from './showdown/rolls.ts';

const SEEDS = Array.from({ length: Number(process.env.DOOR_BATTLES ?? 5) }, (_, seed) => seed);
const GIMMICK = / (mega|ultra|zmove)/;
const viaJson = (value: unknown) => JSON.parse(JSON.stringify(value));
const randomChoices = (battle: Gen9Battle) => [battle.suggest('p1', 'random'), battle.suggest('p2', 'random')] as const;

describe.each(
  (['gen7', 'natdex', 'champions'] as const).flatMap((kind) =>
    (['singles', 'doubles'] as const).map((format) => ({ kind, format })),
  ),
)('$kind $format', ({ kind, format }) => {
  const options = (seed: number) => ({ format, seed, ...(kind === 'champions' && { game: kind }) });
  const setsOf = (seed: number) => teams(kind, format, `doors ${seed}`);
  const start = (seed: number) => gen9.battle(...setsOf(seed), options(seed));

  test('a position or a saved battle from any step plays on alike', () => {
    for (const seed of SEEDS) {
      for (const battle of playRandomly(start(seed), 40)) {
        const position = viaJson(battle.position());
        const [kept, ...read] = [battle.clone(), gen9.fromPosition(position), gen9.restore(battle.save())];
        for (const copy of [kept, ...read]) copy.reseed(1);
        expect(viaJson(read[0].position())).toEqual(position);
        for (let step = 0; step < 3 && !kept.result; step++) {
          const choices = randomChoices(kept);
          const lines = kept.trace(...choices).lines;
          for (const copy of read) expect(copy.trace(...choices).lines, `seed ${seed}`).toEqual(lines);
        }
      }
    }
  });

  test('a record replays to the same end, and is told in words', () => {
    for (const seed of SEEDS) {
      const playout = start(seed).playout({ seed, maxTurns: 100 });
      const record = viaJson(gen9.record(playout.start, playout.choices));
      expect(gen9.replay(record).steps.at(-1)!.state).toEqual(playout.end.snapshot());
      expect(gen9.narrate(record).join('\n')).not.toMatch(/undefined|NaN|[{}]/);
    }
  });

  test('a fleet’s masks are the choices, and its actions play as they do', () => {
    const fleet = new Fleet(SEEDS.map(start), { size: 1, seed: 1, maxTurns: 30 });
    const { actions, slots } = fleet;
    const picked = new Uint8Array(2 * slots);
    const asAction = (choice = '') => choice.replace(GIMMICK, ' terastallize') || 'pass';
    let gimmicks = 0;
    while (fleet.tally.battles < SEEDS.length) {
      const twin = fleet.battle(0);
      fleet.suggest(picked, 'random');
      const [p1, p2] = (['p1', 'p2'] as const).map((player, side) => {
        const choices = twin.choices(player);
        const played = Array.from({ length: slots }, (_, slot) => {
          const seat = side * slots + slot;
          const masked = actions.filter((_, action) => fleet.masks[seat * actions.length + action]);
          expect(new Set(masked)).toEqual(new Set(choices.map((choice) => asAction(choice.split(', ')[slot]))));
          return actions[picked[seat]];
        }).join(', ');
        return choices.find((choice) => choice.split(', ').map(asAction).join(', ') === played) ?? '';
      });
      gimmicks += Number(GIMMICK.test(p1));
      twin.step(p1, p2);
      fleet.step(picked);
      if (!fleet.results[0]) expect(fleet.battle(0).position()).toEqual(twin.position());
    }
    expect(gimmicks).toBeGreaterThan(0);
  });

  test('exact odds sum to 1, and hold whatever a seed gives', () => {
    // In doubles the damage roll is held, to stay within the limits.
    const held = format === 'doubles' ? { rolls: { dmg: 0 } } : {};
    for (const seed of SEEDS) {
      for (const battle of playRandomly(start(seed), 5)) {
        const turn = (['p1', 'p2'] as const).map(
          (player) => battle.choices(player).find((choice) => GIMMICK.test(choice)) ?? battle.suggest(player, 'random'),
        ) as [string, string];
        if (battle.result || /metronome/.test(JSON.stringify(battle.snapshot()))) continue;
        const { outcomes } = gen9.odds(battle, [turn], held);
        expect(outcomes.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 9);
        for (let sample = 0; sample < 5 && format === 'singles'; sample++) {
          const played = battle.clone().reseed(sample);
          played.step(...turn);
          const [one, two] = [played.snapshot().p1, played.snapshot().p2].map(
            ({ team }) => team.find(({ pos }) => pos === 0)?.hp ?? 0,
          );
          expect(
            outcomes.map(({ p1, p2 }) => `${p1.hp} ${p2.hp}`),
            `seed ${seed}`,
          ).toContain(`${one} ${two}`);
        }
      }
    }
  });

  test.each(['greedy', 'search:0', 'search:30'] as const)(
    '%s makes legal choices, Megas or Z-moves among them',
    (policy) => {
      let gimmicks = 0;
      for (const seed of SEEDS) {
        for (const battle = start(seed); !battle.result && battle.turn < 40;) {
          const choice = battle.suggest('p1', policy);
          expect(battle.choices('p1')).toContain(choice);
          gimmicks += Number(GIMMICK.test(choice));
          battle.step(choice, battle.suggest('p2', 'random'));
        }
      }
      expect(gimmicks).toBeGreaterThan(0);
    },
  );

  test('abilities, items and moves that are `like` these play as they do', async () => {
    for (const seed of SEEDS) {
      const content = { abilities: {}, items: {}, moves: {} };
      const copy = (section: keyof typeof content, like: string) => {
        const name = like && `Fan ${like.replace(/[(),]/g, '')}`;
        if (like) content[section][name] = { like };
        return name;
      };
      const [p1, p2] = setsOf(seed).map((team) =>
        team.map((set) => ({
          ...set,
          ability: copy('abilities', set.ability),
          item: copy('items', set.item),
          // Hidden Power's type belongs to the set.
          moves: set.moves.map((move) => (move.startsWith('Hidden Power ') ? move : copy('moves', move))),
        })),
      );
      const [plain, custom] = [start(seed), (await createGen9({ content })).battle(p1, p2, options(seed))];
      const shown = (battle: Gen9Battle) => JSON.parse(JSON.stringify(battle.snapshot()).replaceAll('"fan', '"'));
      for (const rng = makeRng(`like ${seed}`); !plain.result && plain.turn < 30;) {
        const [choices, rolls] = [randomChoices(plain), randomRolls(rng)];
        const { lines } = plain.trace(...choices, { rolls });
        custom.trace(...choices, { rolls });
        expect(shown(custom), `seed ${seed}\n${lines.join('\n')}`).toEqual(shown(plain));
      }
    }
  });
});
