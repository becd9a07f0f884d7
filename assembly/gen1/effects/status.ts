import { EventKind, PARTY_SIZE, Reason } from '../constants';
import { emit } from '../events';
import { Side } from '../state';

@inline
export function setStatus(side: Side, status: u32, reason: Reason = Reason.None): void {
  side.status = <u8>status;
  emit(EventKind.Status, side, reason, status);
}

@inline
export function cureStatus(side: Side, reason: Reason = Reason.None): void {
  emit(EventKind.Cure, side, reason, side.status);
  side.status = 0;
}

/** Whether a benched Pokémon's status has one of the bits of `status`, and none of `unless`. */
export function benchHas(side: Side, status: u32, unless: u32 = 0): bool {
  for (let slot: u32 = 0; slot < <u32>PARTY_SIZE; slot++) {
    const held = <u32>side.member(slot).status;
    if ((side.bench >> slot) & 1 && held & status && !(held & unless)) return true;
  }
  return false;
}
