import type { Cast } from '../battle/choice-words.ts';
import { PLAYERS } from '../battle/types.ts';
import { distinctNames } from '../core/format.ts';
import type { Gen1Battle } from './battle.ts';
import { forcedMove } from './choices.ts';
import { isReplacing } from './layout.ts';

export function castOf(battle: Gen1Battle, side: number): Cast {
  const player = PLAYERS[side];
  const { active, hp } = battle.side(player);
  const names = distinctNames(battle.details[side].map(({ name, species }) => name ?? species));
  const forced = forcedMove(battle.state, side);
  const moves = isReplacing(battle.state) ? [] : forced ? [forced] : battle.moves(player);
  return {
    party: names.map((name, slot) => ({ name, fainted: !hp[slot] })),
    places: [{ name: names[active - 1], moves }],
    foes: [],
  };
}
