import { Effect } from '../constants';
import { MOVE_ROWS } from './tables.generated';

@unmanaged
export class MoveData {
  id: u8;
  private effectByte: u8;
  power: u8;
  type: u8;
  /** Out of 256. */
  accuracy: u8;
  /** Of the side effect, out of 256. */
  chance: u8;
  /** The stat that it raises or lowers, and by how many stages. */
  stat: u8;
  stages: u8;
  priority: i8;
  highCritical: bool;
  /** With three PP Ups. */
  pp: u8;

  @inline
  get effect(): Effect {
    return this.effectByte;
  }

  /** It deals damage by the formula, and nothing happens first. */
  @inline
  get isOrdinaryAttack(): bool {
    return this.effect < Effect.Thrash;
  }

  @inline
  get isAttack(): bool {
    return this.effect < Effect.Raise;
  }

  /** GLITCH: these status moves pass through the damage routine, which zeroes the last damage. The others leave it. */
  @inline
  get clearsLastDamage(): bool {
    return <u32>(this.effect - Effect.Raise) < <u32>(Effect.Poison - Effect.Raise);
  }
}

@inline
export function moveData(move: u32): MoveData {
  return changetype<MoveData>(MOVE_ROWS + (move << 4));
}

@inline
export function priorityOf(move: u32): i32 {
  return load<i8>(move << 4, MOVE_ROWS + offsetof<MoveData>('priority'));
}
