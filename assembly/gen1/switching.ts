import { EventKind, Reason, Volatile } from './constants';
import { emit } from './events';
import { Pokemon, Side } from './state';
import { applyStatusPenalties } from './stats';

const PARTY_PP = offsetof<Pokemon>('partyPp');
const LAST_VECTOR = offsetof<Pokemon>() - 16;

@inline
export function switchTo(side: Side, foe: Side, slot: u32): void {
  const leaving = side.member(side.slot);
  const coming = side.member(slot);
  leaving.hp = side.hp;
  leaving.status = side.status;
  store<u64>(changetype<usize>(leaving), load<u64>(changetype<usize>(side), PARTY_PP), PARTY_PP);
  side.slot = <u8>slot;
  sendOut(side, coming);
  foe.usedMove = 0;
  foe.remove(Volatile.Trapping);
  emit(EventKind.Switch, side, Reason.None, slot);
}

/** Puts a Pokémon on a side, with no stages or volatiles. GLITCH: the side keeps its selected and loaded moves. */
@inline
export function sendOut(side: Side, pokemon: Pokemon): void {
  const to = changetype<usize>(side);
  const from = changetype<usize>(pokemon);
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, LAST_VECTOR), LAST_VECTOR);
  v128.store(to, i8x16.splat(0), offsetof<Side>('volatiles'));
  store<u64>(to, load<u64>(from, PARTY_PP), offsetof<Side>('pp'));
  side.cursor = 0;
  resetStats(side, pokemon);
  applyStatusPenalties(side);
}

/** Clears the stages, and takes the stats as they are in `pokemon`. */
@inline
export function resetStats(side: Side, pokemon: Pokemon): void {
  const to = changetype<usize>(side);
  store<u64>(to, load<u64>(changetype<usize>(pokemon), offsetof<Pokemon>('baseAtk')), offsetof<Side>('atk'));
  store<u32>(to, 0, offsetof<Side>('atkStage'));
  store<u16>(to, 0, offsetof<Side>('accuracyStage'));
}
