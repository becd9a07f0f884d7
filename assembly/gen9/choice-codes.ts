// A slot's choice is one byte, and a side's is `first | second << 8`; in singles the second byte is 0.
// A slot's options are a mask with the bit of each legal choice, leaving `TERASTALLIZE` out.
// At team preview a side's choice is the positions that it brings (from 1), four bits each, the lead lowest.

/** A move's code is `aim * 4 + move slot`. */
export enum Aim {
  None,
  FirstFoe,
  SecondFoe,
  FirstAlly,
  SecondAlly,
}

/** A switch's code is this plus the position, from 0, in the side's current order. */
export const SWITCH = 20;
export const PASS = 26;
/** Added to a move's code. */
export const TERASTALLIZE = 32;

export const MOVE_OPTIONS = (1 << SWITCH) - 1;
export const SWITCH_OPTIONS = 63 << SWITCH;
/** Set among a slot's options when its moves may carry `TERASTALLIZE`. */
export const TERA_OPTION = 1 << 27;
