import { checkList, checkOneOf } from '../core/check.ts';

/** The keys that are held, as a bit for each of `names`. */
export function packKeys<Key extends string>(held: readonly Key[], names: readonly Key[], what: string): number {
  return checkList(held, what).reduce<number>(
    (bits, key) => bits | (1 << names.indexOf(checkOneOf(key, `each of ${what}`, names))),
    0,
  );
}

export function unpackKeys<Key extends string>(bits: number, names: readonly Key[]): readonly Key[] {
  return Object.freeze(names.filter((_, bit) => (bits >> bit) & 1));
}
