import { EventKind, Reason, Volatile } from './constants';
import { emit } from './events';
import { fieldOf, Pokemon, Side } from './state';
import { applyStatusPenalties } from './stats';

const PARTY_PP = offsetof<Pokemon>('partyPp');
const VOLATILES = offsetof<Side>('volatiles');

@inline
export function switchTo(side: Side, foe: Side, slot: u32): void {
  const leaving = side.member(side.slot);
  leaving.hp = side.hp;
  leaving.status = side.status;
  leaving.partyPp = side.partyPp;
  leaving.farPartyPp = side.farPartyPp;
  side.slot = <u8>slot;
  sendOut(side, side.member(slot));
  foe.usedMove = 0;
  foe.remove(Volatile.Trapping);
  emit(EventKind.Switch, side, Reason.None, slot);
}

/** Puts a Pokémon on a side, with no stages or volatiles. GLITCH: the side keeps its selected and loaded moves. */
@inline
export function sendOut(side: Side, pokemon: Pokemon): void {
  const tail = offsetof<Pokemon>() - 16;
  v128.store(fieldOf(side, 0), v128.load(fieldOf(pokemon, 0)));
  v128.store(fieldOf(side, tail), v128.load(fieldOf(pokemon, tail)));
  v128.store(fieldOf(side, VOLATILES), i8x16.splat(0));
  store<u64>(fieldOf(side, offsetof<Side>('pp')), load<u64>(fieldOf(pokemon, PARTY_PP)));
  side.cursor = 0;
  resetStats(side, pokemon);
  applyStatusPenalties(side);
}

/** Clears the stages, and takes the stats as they are in `pokemon`. */
@inline
export function resetStats(side: Side, pokemon: Pokemon): void {
  store<u64>(fieldOf(side, offsetof<Side>('atk')), load<u64>(fieldOf(pokemon, offsetof<Pokemon>('baseAtk'))));
  store<u32>(fieldOf(side, offsetof<Side>('atkStage')), 0);
  store<u16>(fieldOf(side, offsetof<Side>('accuracyStage')), 0);
}

