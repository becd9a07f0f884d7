// A random player that reads the true battle state, so every choice that it makes is legal.
import type { Pokemon, Side } from '@pkmn/sim';
import { legal, offer } from './oracle.ts';
import type { Rng } from './rolls.ts';

export const AIMED = ['normal', 'any', 'adjacentFoe', 'adjacentAlly', 'adjacentAllyOrSelf'];

export function randomChoice(side: Side, rng: Rng): string {
  if (!side.requestState) return '';
  const pick = <T>(list: T[]): T => list[rng(list.length)];
  const take = (list: Pokemon[]): string => `switch ${list.splice(rng(list.length), 1)[0].position + 1}`;
  const bench = side.pokemon.filter((member) => member.position >= side.active.length && !member.fainted);

  const replace = (pokemon: Pokemon): string => {
    if (!pokemon.switchFlag) return 'pass';
    if (side.slotConditions[pokemon.position].revivalblessing) return take(side.pokemon.filter((p) => p.fainted));
    return bench.length ? take(bench) : 'pass';
  };

  const spent = new Set<string>();
  const spends = (kind: string, offered: unknown, percent: number): boolean =>
    Boolean(!spent.has(kind) && offered && rng(100) < percent && spent.add(kind));

  const act = (pokemon: Pokemon, position: number): string => {
    if (pokemon.fainted || pokemon.volatiles.commanding) return 'pass';
    const { usable, canSwitch } = legal(pokemon);
    if (canSwitch && bench.length && rng(100) < 8) return take(bench);
    const { moves, canTerastallize, canMegaEvo, canUltraBurst, canZMove } = offer(side, position);
    const options = moves.filter((move) => usable.includes(move.id));
    const move = options.length ? pick(options) : moves[0]; // Imprison can force Struggle without saying so.
    let choice = `move ${moves.indexOf(move) + 1}`;
    const zMove = canZMove?.[moves.indexOf(move)];
    const zPowered = spends('zmove', options.length && zMove, 50);
    const { target } = zPowered ? zMove : move;
    if (side.active.length > 1 && AIMED.includes(target)) {
      const valid = [1, 2, -1, -2].filter((place) => side.battle.validTargetLoc(place, pokemon, target));
      const foes = valid.filter((place) => place > 0);
      choice += ` ${pick(foes.length && rng(100) < 85 ? foes : valid)}`;
    }
    if (zPowered) return `${choice} zmove`;
    if (!options.length) return choice;
    if (spends('mega', canMegaEvo || canUltraBurst, 60)) return `${choice} ${canMegaEvo ? 'mega' : 'ultra'}`;
    return spends('terastallize', canTerastallize, 10) ? `${choice} terastallize` : choice;
  };

  return side.active.map(side.requestState === 'switch' ? replace : act).join(', ');
}
