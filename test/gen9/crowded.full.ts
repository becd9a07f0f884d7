// Teams crowded with what pauses a turn or moves a Pokémon reach states that random teams meet once in millions of battles.
import { expect, test } from 'vitest';
import * as sizes from '../../assembly/gen9/state/layout.ts';
import { Request } from '../../assembly/gen9/terms.ts';
import { Battle, Mon, Side } from '../../build/gen9.layout.ts';
import { PRESETS } from '../../js/gen9/index.ts';
import { gen9 } from './resolver/scene.ts';
import { makeRng } from './showdown/rolls.ts';
import { randomTeam } from './showdown/teams.ts';

const PAIRS = Number(process.env.CROWDED_PAIRS ?? 600);
const BATTLES_PER_PAIR = 40;
const MOST_STEPS = 300;

const list = (names: string) => names.split(/,\s+/);
const ITEMS = list('Eject Pack, Eject Button, Red Card, Focus Sash, White Herb, Mirror Herb, Room Service');
const ABILITIES = list(`Intimidate, Emergency Exit, Neutralizing Gas, Trace, Imposter, Illusion, Commander, Dancer,
  Magic Bounce, Receiver, Symbiosis, Mummy, Wandering Spirit, Aftermath, Innards Out`);
const MOVES =
  list(`U-turn, Baton Pass, Shed Tail, Revival Blessing, Ally Switch, Dragon Tail, Whirlwind, Pursuit, Sky Drop,
  Healing Wish, Parting Shot, Instruct, After You, Quash, Transform, Skill Swap, Sticky Web, Stealth Rock, Explosion,
  Future Sight, Metronome, Copycat, Trick, Round, Fire Pledge, Water Pledge, Encore, Destiny Bond, Confuse Ray`);

function crowdedTeam(format: 'singles' | 'doubles', rng: (n: number) => number) {
  const oftenFrom = (names: string[], own: string) => (rng(2) ? names[rng(names.length)] : own);
  return randomTeam('natdex', format, rng).map((set) => ({
    ...set,
    item: oftenFrom(ITEMS, set.item),
    ability: oftenFrom(ABILITIES, set.ability),
    moves: [...new Set(set.moves.map((move) => oftenFrom(MOVES, move)))],
  }));
}

/** Names the first way in which the state contradicts itself about who stands where. */
function contradiction(state: Uint8Array): string | undefined {
  const battle = (field: number) => state[sizes.BATTLE_OFFSET + field];
  for (let index = 0; index < 2; index++) {
    const side = sizes.SIDES_OFFSET + index * sizes.SIDE_SIZE;
    for (let position = 0; position < state[side + Side.size]; position++) {
      const id = state[side + Side.order + position];
      const mon = (field: number) => state[(id - 1) * sizes.MON_SIZE + field];
      const [onField, stands] = [position <= battle(Battle.doubles), !mon(Mon.fainted)];
      if (mon(Mon.position) !== position) return 'a position';
      if (onField && battle(Battle.occupants + 2 * index + position) !== id) return 'an occupant';
      if (stands !== Boolean((state[side + Side.standing] >> position) & 1)) return 'who stands';
      if (stands !== Boolean(mon(Mon.hp) | mon(Mon.hp + 1))) return 'a faint';
      if (mon(Mon.active) ? !onField || !stands : onField && stands && battle(Battle.request) === Request.Move)
        return 'who is active';
    }
  }
  return undefined;
}

test(
  'in crowded battles the state never contradicts itself, and a paused turn can be saved',
  { timeout: 600_000 },
  () => {
    for (let pair = 0; pair < PAIRS; pair++) {
      const rng = makeRng(`crowded ${pair}`);
      const format = pair % 4 ? 'doubles' : 'singles';
      const [p1, p2] = [crowdedTeam(format, rng), crowdedTeam(format, rng)];
      const start = gen9.battle(p1 as never, p2 as never, {
        format,
        rules: PRESETS[pair % PRESETS.length],
        seed: pair,
      });
      for (let seed = 0; seed < BATTLES_PER_PAIR; seed++) {
        const battle = start.clone().reseed(seed);
        for (let step = 0; step < MOST_STEPS && !battle.result; step++) {
          const fault = contradiction(battle.state);
          if (fault) expect.fail(`${fault} is wrong before step ${step} of pair ${pair}, seed ${seed}`);
          const isPaused = battle.state[sizes.BATTLE_OFFSET + Battle.queueLength] > 2;
          if (isPaused && !rng(30)) expect(gen9.restore(battle.save()).position()).toEqual(battle.position());
          battle.step(battle.suggest('p1', 'random'), battle.suggest('p2', 'random'));
        }
      }
    }
  },
);
