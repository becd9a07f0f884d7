// A slot's choice is one byte, and a side's is `first | second << 8`; in singles the second byte is 0.
// A slot's options are a mask with the bit of each legal choice, leaving gimmicks out, and then the one gimmick on offer.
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

/** The gimmicks, each of which a side has once in a battle. One of them may be added to a move's code. */
export const TERASTALLIZE = 32;
export const MEGA = 64;
export const ULTRA = 96;
export const Z_MOVE = 128;
/** The bits of a code that hold its gimmick. */
export const GIMMICK = 224;

export const MOVE_OPTIONS = (1 << SWITCH) - 1;
export const SWITCH_OPTIONS = 63 << SWITCH;
/** The options that are a move in the first move slot, whatever its aim. */
export const EVERY_AIM = 0x11111;
/** A gimmick's code, shifted by this, is among the options of the slot that is offered it. */
export const GIMMICK_SHIFT = 22;
export const GIMMICK_OPTIONS = GIMMICK << GIMMICK_SHIFT;
