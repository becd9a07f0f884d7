// Which moves each Pokémon has shown, and the PP that they have cost.
import { toId } from '../../core/nearest.ts';
import { addTo, type Seen } from './seen.ts';
import { effectId, type Line, type Listener, type Witness } from './witness.ts';

const NOT_MOVES = new Set(['Struggle', 'Recharge']);
const PP_BY_EFFECT: Partial<Record<string, number>> = { grudge: 64, spite: 4, eeriespell: 3, leppaberry: -10 };

export function moveListener(witness: Witness): Listener {
  return (line) => {
    const { kind, args, tags, who, other } = line;
    if (kind === 'move') noteUse(witness, line);
    else if (kind === 'cant' && args[3]) charge(who!, args[3], 0);
    else if (kind === '-heal' && line.from === 'lunardance') who!.spent.clear();
    else if (kind === '-activate' && effectId(args[2]) === 'sketch') who!.sketched.push(String(tags.move ?? args[3]));
    else if (kind === '-activate' && typeof tags.move === 'string') {
      const effect = effectId(args[2]);
      const cost = PP_BY_EFFECT[effect] ?? 0;
      const owner = effect === 'forewarn' ? other : who;
      if (owner)
        charge(
          owner,
          tags.move,
          cost > 0 ? Number(tags.number) || cost : Math.max(cost, -(owner.spent.get(tags.move) ?? 0)),
        );
    } else if (kind === '-block' && args[3] && args[4]) {
      // An ability such as Dazzling stopped it, after it had been announced and paid for.
      charge(witness.at(args[4])!, args[3], 0);
    }
  };
}

function noteUse(witness: Witness, { args, tags, who, from }: Line): void {
  const { stay } = who!;
  const { game, use } = witness;
  const move = game.crystalFor(args[2], who!.mon.speciesForme)?.move ?? use!.move;
  if (!game.isOwnMove(move)) return from ? undefined : addTo(who!.spent, move, 1 + pressure(witness, who!, move));
  // Pressure takes its PP from the move that calls another.
  if (from && from === toId(stay.lastMove ?? '') && from !== toId(move))
    charge(who!, stay.lastMove!, pressure(witness, who!, move));
  if (from === 'sleeptalk') return charge(who!, move, 0);
  // In Gen 1 a move that charges is paid for when it lands.
  const isGen1 = game.gen === 1;
  if (isGen1 && from && stay.onsets.has('charging') && move === stay.lastMove) return charge(who!, move, 1);
  if (from && from !== 'instruct' && from !== 'round' && from !== 'pursuit') return;
  const pp = isGen1 && tags.still ? 0 : 1 + pressure(witness, who!, move);
  charge(who!, move, pp);
  if (!from) [stay.lastMove, stay.lastTarget] = [move, use!.target];
  if (!from && !NOT_MOVES.has(move)) [stay.lastOwnMove, stay.hasNewItem] = [move, false];
}

function pressure(witness: Witness, user: Seen, move: string): number {
  const foes = witness.actives.filter(({ side, mon }) => side !== user.side && mon.ability === 'pressure');
  if (!foes.length || witness.isGassed()) return 0;
  const reach = witness.game.pressureOf(move);
  const { target } = witness.use!;
  if (reach !== 'target') return reach === 'all' ? foes.length : 0;
  // A move that fails or charges does not name its target.
  return Number(
    target ? foes.includes(target) : foes.length === witness.actives.filter(({ side }) => side !== user.side).length,
  );
}

function charge(seen: Seen, move: string, pp: number): void {
  const { stay, mon, clues } = seen;
  if (NOT_MOVES.has(move)) return;
  const model = stay.onsets.get('transform')?.source;
  // In Gen 1 a mimicked move uses Mimic's PP.
  if (
    !model &&
    mon.side.battle.gen.num === 1 &&
    move !== 'Mimic' &&
    stay.onsets.get('mimic')?.detail === move &&
    !clues.moves.has(move)
  ) {
    return charge(seen, 'Mimic', pp);
  }
  if (model || stay.onsets.get('mimic')?.detail === move) {
    if (model && !model.stay.onsets.has('transform') && mon.volatiles.transform) model.clues.moves.add(move);
    return addTo(stay.borrowed, move, pp);
  }
  if (!seen.sketched.includes(move)) clues.moves.add(move);
  addTo(stay.spent, move, pp);
  addTo(seen.spent, move, pp);
}
