// Clears what nothing will read, since it would only keep states apart that are alike in all that matters.
import { Choice, Effect, Link, Volatile } from '../constants';
import { Move } from '../data/ids.generated';
import { moveData } from '../data/moves';
import { battle, cable, foeOf, P1, P2, Side } from '../state';
import { scriptTurn } from './script';

@inline
export function forgetLastDamage(): void {
  battle.lastDamage = cable.driftDamage = 0;
}

/** Nothing follows this side's action, so unless that answers its foe's move, only the move's effects matter. */
export function forgetBeforeLastAction(side: Side): void {
  const foe = foeOf(side);
  const mirrors = side.selected == Move.MirrorMove || side.farSelected == Move.MirrorMove;
  const copied: u32 = mirrors ? foe.usedMove : 0;
  const moves = (<u32>side.selected) | ((<u32>side.farSelected) << 8) | (copied << 16);
  if (side.has(Volatile.Bide | Volatile.Trapping) || holdsReader(moves)) return;
  foe.selected = foe.farSelected = foe.loaded = foe.farLoaded = foe.accuracy = 0;
  foe.usedMove = <u8>copied;
  forgetLastDamage();
}

/** Whether the damage of one action could matter to a later one, in `turns` of the script from the present state. */
export function readsLastDamage(turns: u32): bool {
  let reads = cable.link == Link.Drifting || mayReadLastDamage(P1) || mayReadLastDamage(P2);
  for (let index: u32 = 0; index < turns && !reads; index++) {
    reads = bringsReaderIn(P1, scriptTurn(index).p1) || bringsReaderIn(P2, scriptTurn(index).p2);
  }
  return reads;
}

function mayReadLastDamage(side: Side): bool {
  if (side.has(Volatile.Bide | Volatile.Trapping) || holdsReader(side.moves) || holdsReader(side.usedMove)) return true;
  return holdsReader(side.selected) || holdsReader(side.farSelected);
}

function bringsReaderIn(side: Side, alternatives: u32): bool {
  for (let rest = alternatives; rest; rest >>= 8) {
    const slot = (rest & 255) - 1 - Choice.Switch;
    if (slot < <u32>(Choice.Fight - Choice.Switch) && holdsReader(side.member(slot).moves)) return true;
  }
  return false;
}

/** Mimic, Mirror Move and Transform can only copy a move that is already in play. */
function holdsReader(moves: u32): bool {
  for (let rest = moves; rest; rest >>= 8) {
    const effect = <Effect>moveData(rest & 255).effect;
    if (effect == Effect.Counter || effect == Effect.Bide || effect == Effect.Trap || effect == Effect.Metronome)
      return true;
  }
  return false;
}
