// The baseline of every battle target: Pokémon Showdown's turns per second, with its log off and choices uniform.
import { Battle, type Format, type ID, type PokemonSet, type Side } from '@pkmn/sim';
import { policyRandom } from '../js/battle/playouts.ts';
import { legal } from '../test/gen9/showdown/oracle.ts';
import { randomChoice } from '../test/gen9/showdown/player.ts';
import type { Contender } from './harness.ts';

const MAX_TURNS = 1000;
/** Showdown takes seconds to reach its full speed. */
const WARMUP_MS = 5000;
const BATTLES_PER_RUN = 4;

class Quiet extends Battle {
  override add(): void {}
  override addMove(): void {}
  override addSplit(): void {}
  override attrLastMove(): void {}
  override retargetLastMove(): void {}
  override hint(): void {}
  override debug(): void {}
  override sendUpdates(): void {}
}

export interface ShowdownMatch {
  formatid: string;
  /** In place of the id's, for a game that @pkmn/sim lists no format of. */
  format?: Format;
  /** Makes the two teams afresh, since a battle changes its sets. */
  teams: () => readonly [Partial<PokemonSet>[], Partial<PokemonSet>[]];
}

/** A side's choice in Showdown's syntax, or '' if it has none to make. `pick(n)` gives 0 to n - 1. */
export type Chooser = (side: Side, pick: (n: number) => number) => string;

/** Plays the matches in turn, and counts turns. */
export function showdown(matches: readonly ShowdownMatch[], choose: Chooser): Contender {
  const random = policyRandom(1, 0);
  const pick = (n: number): number => Math.floor(random() * n);
  let played = 0;
  const play = (): number => {
    const { formatid, format, teams } = matches[played++ % matches.length];
    const [p1, p2] = teams().map((team, index) => ({ name: `p${index + 1}`, team: team as PokemonSet[] }));
    const battle = new Quiet({ formatid: formatid as ID, format, seed: `1,2,3,${played}`, p1, p2 });
    while (!battle.ended && battle.turn < MAX_TURNS) {
      const choices = battle.sides.map((side) => choose(side, pick));
      battle.sides.forEach(({ id }, index) => {
        if (choices[index] && !battle.choose(id, choices[index])) battle.choose(id, 'default');
      });
    }
    return battle.turn;
  };
  const run = (): number => Array.from({ length: BATTLES_PER_RUN }, play).reduce((sum, turns) => sum + turns);
  return { name: '@pkmn/sim', run, warmup: WARMUP_MS };
}

export const gen1Choice: Chooser = ({ activeRequest: request, pokemon }, pick) => {
  if (!request || request.wait) return '';
  const switches = pokemon.flatMap(({ hp }, index) => (index && hp ? [`switch ${index + 1}`] : []));
  if (!('active' in request)) return switches[pick(switches.length)];
  const [{ moves, trapped }] = request.active;
  const usable = moves.flatMap((move, index) => (move.disabled ? [] : [`move ${index + 1}`]));
  const options = [...(usable.length ? usable : ['move 1']), ...(trapped ? [] : switches)];
  return options[pick(options.length)];
};

/** The recorder's player. Its draws among 100 are rigged, so that each switch has the weight of one move. */
export const gen9Choice: Chooser = (side, pick) => {
  const bench = side.pokemon.filter(({ isActive, fainted }) => !isActive && !fainted).length;
  const standing = side.active.find(({ fainted }) => !fainted)!;
  const moves = side.requestState === 'move' ? legal(standing).usable.length * side.active.length : 0;
  return randomChoice(side, (n) => (n !== 100 ? pick(n) : pick(bench + moves || 1) < bench ? 0 : 8 + pick(92)));
};
