// Who may yet read what a hit leaves behind. Exact odds keep states apart only for these.

import { Ability, Item, Move } from '../data/ids.generated';
import { MoveData, itemData, moveData } from '../data/tables.generated';
import { Hit } from '../hit';
import { listens } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { actionAt } from '../state/actions';
import { battle, monAt } from '../state/battle';
import { Mon } from '../state/mon';
import { Flag, Reach, Volatile } from '../terms';

/** Whether such a move may still come this turn. Encore and Instruct can bring back anyone's last. */
function mayCome(matches: (data: MoveData) => bool): bool {
  if (!battle.queueLength) return false;
  for (let index = 0; index < <i32>battle.queueLength; index++)
    if (matches(moveData(actionAt(index).move))) return true;
  for (let slot = 0; slot < 4; slot += battle.stride) if (matches(moveData(monAt(slot).lastMove))) return true;
  return false;
}

function avenges(data: MoveData): bool {
  return data.reach == Reach.Scripted || data.has(Flag.CallsMove);
}

/** Whether a move may pay back the last damage taken, as Metal Burst does. */
export function mayAvenge(): bool {
  return mayCome(avenges);
}

/** Whether a move may ask who has been hit, or which move has just worked. */
export function mayRecallAttacks(): bool {
  return mayCome((data) => {
    const id = <i32>data.actsAs;
    if (id == Move.RageFist || id == Move.Assurance || id == Move.Avalanche || id == Move.Revenge) return true;
    return id == Move.FusionBolt || id == Move.FusionFlare || avenges(data);
  });
}

@inline export function angers(mon: Mon): bool {
  return mon.abilityActsAs == Ability.Berserk || mon.abilityActsAs == Ability.AngerShell;
}

/** Whether the current strike's damage may count for more than its target's HP. */
export function readsDamage(hit: Hit): bool {
  const target = hit.target;
  if (hit.recoil || hit.drain || hit.strike.substitute) return true;
  if (listens(target, Hook.Masks) || target.is(Volatile.Bide) || target.is(Volatile.Counter)) return true;
  // These can change hands within a move.
  for (let slot = 0; slot < 4; slot += battle.stride) {
    const mon = monAt(slot);
    if (angers(mon) || mon.abilityActsAs == Ability.InnardsOut || itemData(mon.item).actsAs == Item.ShellBell)
      return true;
  }
  return mayAvenge();
}
