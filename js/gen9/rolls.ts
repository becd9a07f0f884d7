import { checkInteger, checkList, checkObject } from '../core/check.ts';

type PerSlot = [number, number, number, number];

/**
 * Numbers from 0 to 65535 that settle a turn's random decisions by their kind, whatever the order of the draws.
 * A draw among n outcomes takes outcome floor(roll * n / 65536).
 */
export interface Rolls {
  /** Accuracy, by the target's slot. */
  acc: PerSlot;
  /** Critical hits, by the target's slot. */
  crit: PerSlot;
  /** Damage, by the target's slot; 0 is the most. */
  dmg: PerSlot;
  /** Secondary effects, by the target's slot. */
  sec: PerSlot;
  /** Every other yes or no. */
  chance: number;
  /** Every other choice among several. */
  pick: number;
}

/** One number can stand for four. What is left out is calm: a hit, no critical hit, top damage, nothing optional. */
export type SparseRolls = { [Kind in keyof Rolls]?: Rolls[Kind] | number };

const HIGHEST = 65535;
const CALM = { acc: 0, crit: HIGHEST, dmg: 0, sec: HIGHEST, chance: HIGHEST, pick: 0 };
const KINDS = Object.keys(CALM);

export function readRolls(sparse: unknown): Rolls {
  const given = checkObject(sparse ?? {}, 'rolls', KINDS);
  const single = (kind: keyof Rolls): number => checkInteger(given[kind] ?? CALM[kind], `rolls.${kind}`, 0, HIGHEST);
  const perSlot = (kind: keyof Rolls): PerSlot => {
    const name = `rolls.${kind}`;
    if (!Array.isArray(given[kind])) return Array(4).fill(single(kind)) as PerSlot;
    return Array.from(checkList(given[kind], name, 4, 4), (roll) => checkInteger(roll, name, 0, HIGHEST)) as PerSlot;
  };
  return {
    acc: perSlot('acc'),
    crit: perSlot('crit'),
    dmg: perSlot('dmg'),
    sec: perSlot('sec'),
    chance: single('chance'),
    pick: single('pick'),
  };
}
