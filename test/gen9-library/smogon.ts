// Puts the same match-ups to our calculator and to @smogon/calc.
import { calculate, Field, Move, Pokemon } from '@smogon/calc';
import type { DamageQuery } from '../../js/gen9/index.ts';
import { makeRng, type Rng } from '../gen9/showdown/rolls.ts';
import { dexOf } from '../gen9/showdown/games.ts';
import { dex, randomTeam, type TeamKind } from '../gen9/showdown/teams.ts';

const WEATHERS = { sunnyday: 'Sun', raindance: 'Rain', sandstorm: 'Sand', snowscape: 'Snow' };
const TERRAINS = {
  electricterrain: 'Electric',
  grassyterrain: 'Grassy',
  mistyterrain: 'Misty',
  psychicterrain: 'Psychic',
};

const sometimes = <T>(rng: Rng, options: T[], percent = 20) =>
  rng(100) < percent ? options[rng(options.length)] : undefined;

function strongestForme({ species, item }, game?: 'champions') {
  if (item === 'Ultranecrozium Z' && species.startsWith('Necrozma-'))
    return { species: 'Necrozma-Ultra', ability: 'Neuroforce' };
  const { megaStone, isPrimalOrb, itemUser } = dex.items.get(item);
  const forme = isPrimalOrb && itemUser!.includes(species) ? `${species}-Primal` : megaStone?.[species];
  return forme && { species: forme, ability: dexOf(game).species.get(forme).abilities[0] };
}

function makesZMove({ species, item }, name: string): boolean {
  const [{ zMoveFrom, zMoveType, itemUser }, move] = [dex.items.get(item), dex.moves.get(name)];
  if (zMoveFrom) return zMoveFrom === move.name && itemUser!.includes(species);
  return zMoveType === move.type && !name.startsWith('Hidden Power');
}

/** Random-battle sets, some of them boosted, burned or terastallized, on a field that is sometimes not bare. */
export function* matchUps(seed: string, kind: TeamKind = 'randbats') {
  const rng = makeRng(seed);
  const game = kind === 'champions' ? kind : undefined;
  for (;;) {
    const format = rng(4) ? 'singles' : 'doubles';
    const [attackers, defenders] = [randomTeam(kind, format, rng), randomTeam(kind, format, rng)];
    const stand = (set) => ({
      ...set,
      ...strongestForme(set, game),
      status: sometimes(rng, ['brn', 'par', 'psn'], 10),
      terastallized: rng(100) < 15 && kind === 'randbats',
      boosts: Object.fromEntries(
        ['atk', 'def', 'spa', 'spd'].map((stat) => [stat, sometimes(rng, [-2, -1, 1, 2, 4]) ?? 0]),
      ),
    });
    for (const attacker of attackers) {
      for (const move of attacker.moves.filter((name) => dex.moves.get(name).category !== 'Status')) {
        for (const defender of [0, 1, 2].map(() => defenders[rng(6)])) {
          const screen = sometimes(rng, ['reflect', 'lightscreen', 'auroraveil']);
          yield {
            ...(game && { game }),
            format,
            rules: 'showdown',
            move,
            ...(makesZMove({ ...attacker, ...strongestForme(attacker) }, move) && { zMove: true }),
            attacker: stand(attacker),
            defender: stand(defender),
            weather: sometimes(rng, Object.keys(WEATHERS)) ?? '',
            terrain: sometimes(rng, Object.keys(TERRAINS)) ?? '',
            defenderSide: { conditions: screen ? { [screen]: 5 } : {} },
          } as DamageQuery;
        }
      }
    }
  }
}

/** It takes no cosmetic forme, and has to be told the forme in which a Pokémon fights. */
function formeOf({ species, ability, item }, attacks: boolean): string {
  const { baseSpecies } = dex.species.get(species);
  if (baseSpecies === 'Pikachu' && dex.species.get(species).gen === 6) return baseSpecies;
  if (baseSpecies === 'Minior' && ability === 'Shields Down') return 'Minior-Meteor';
  if (baseSpecies === 'Wishiwashi' && ability === 'Schooling') return 'Wishiwashi-School';
  if (baseSpecies === 'Aegislash')
    return attacks && ability === 'Stance Change' ? 'Aegislash-Blade' : 'Aegislash-Shield';
  if (dex.species.get(`${baseSpecies}-Crowned`).requiredItem === item) return `${baseSpecies}-Crowned`;
  return dex.species.get(baseSpecies).cosmeticFormes?.includes(species) ? baseSpecies : species;
}

function pokemon(gen: 0 | 9, { terastallized, teraType, boosts, ...set }, attacks: boolean) {
  return new Pokemon(gen, formeOf(set, attacks), {
    ...set,
    // It plays this one entry effect unasked.
    ability: set.ability === 'Download' ? 'Run Away' : set.ability,
    boosts: { ...boosts },
    teraType: terastallized ? teraType : undefined,
    boostedStat: 'auto',
  });
}

/** The total of all the hits at each of the 16 rolls. */
export function smogonRolls(query, hits: number, isCrit = false): number[] {
  const { reflect, lightscreen, auroraveil } = query.defenderSide.conditions;
  const field = new Field({
    gameType: query.format === 'doubles' ? 'Doubles' : 'Singles',
    weather: WEATHERS[query.weather],
    terrain: TERRAINS[query.terrain],
    defenderSide: { isReflect: !!reflect, isLightScreen: !!lightscreen, isAuroraVeil: !!auroraveil },
  });
  // It numbers Pokémon Champions as generation 0.
  const gen = query.game ? 0 : 9;
  const move = new Move(gen, query.move, {
    hits: hits || undefined,
    isCrit,
    isStellarFirstUse: true,
    useZ: query.zMove,
    item: query.attacker.item,
  });
  const { damage } = calculate(
    gen,
    pokemon(gen, query.attacker, true),
    pokemon(gen, query.defender, false),
    move,
    field,
  );
  const perHit = typeof damage === 'number' ? [damage] : damage.length === 16 ? [damage] : damage;
  return Array.from(
    { length: 16 },
    (_, roll) => perHit.reduce((sum: number, hit) => sum + (hit[roll] ?? hit), 0) as number,
  );
}
