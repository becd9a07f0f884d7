// Puts the same match-ups to our calculator and to @smogon/calc.
import { calculate, Field, Move, Pokemon } from '@smogon/calc';
import type { DamageQuery } from '../../js/gen9/index.ts';
import { makeRng, type Rng } from '../gen9/showdown/rolls.ts';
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

function strongestForme({ species, item }) {
  if (item === 'Ultranecrozium Z') return { species: 'Necrozma-Ultra', ability: 'Neuroforce' };
  const { megaStone, isPrimalOrb } = dex.items.get(item);
  const forme = isPrimalOrb ? `${species}-Primal` : megaStone?.[species];
  return forme && { species: forme, ability: dex.species.get(forme).abilities[0] };
}

function makesZMove({ item }, name: string): boolean {
  const [{ zMoveFrom, zMoveType }, move] = [dex.items.get(item), dex.moves.get(name)];
  return zMoveFrom === move.name || (zMoveType === move.type && !name.startsWith('Hidden Power'));
}

/** Random-battle sets, some of them boosted, burned or terastallized, on a field that is sometimes not bare. */
export function* matchUps(seed: string, kind: TeamKind = 'randbats') {
  const rng = makeRng(seed);
  for (;;) {
    const format = rng(4) ? 'singles' : 'doubles';
    const [attackers, defenders] = [randomTeam(kind, format, rng), randomTeam(kind, format, rng)];
    const stand = (set) => ({
      ...set,
      ...strongestForme(set),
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
            format,
            rules: 'showdown',
            move,
            ...(makesZMove(attacker, move) && { zMove: true }),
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
function formeOf({ species, item }, attacks: boolean): string {
  const { baseSpecies } = dex.species.get(species);
  if (baseSpecies === 'Minior') return 'Minior-Meteor';
  if (baseSpecies === 'Wishiwashi') return 'Wishiwashi-School';
  if (baseSpecies === 'Aegislash') return attacks ? 'Aegislash-Blade' : 'Aegislash-Shield';
  if (item.startsWith('Rusted')) return `${baseSpecies}-Crowned`;
  return dex.species.get(baseSpecies).cosmeticFormes?.includes(species) ? baseSpecies : species;
}

function pokemon({ terastallized, teraType, boosts, ...set }, attacks: boolean) {
  return new Pokemon(9, formeOf(set, attacks), {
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
  const move = new Move(9, query.move, {
    hits: hits || undefined,
    isCrit,
    isStellarFirstUse: true,
    useZ: query.zMove,
    item: query.attacker.item,
  });
  const { damage } = calculate(9, pokemon(query.attacker, true), pokemon(query.defender, false), move, field);
  const perHit = typeof damage === 'number' ? [damage] : damage.length === 16 ? [damage] : damage;
  return Array.from(
    { length: 16 },
    (_, roll) => perHit.reduce((sum: number, hit) => sum + (hit[roll] ?? hit), 0) as number,
  );
}
