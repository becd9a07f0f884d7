import { PLAYERS } from './types.ts';

/** Names by number, or by bit for a set of bits, for each kind of feature that is not a plain amount. */
export type Legend = Readonly<Record<string, readonly string[]>>;

/** A generation's battles with no text. A side's choice has one byte for each of its slots, the first lowest. */
export interface Numeric {
  slots: number;
  actions: readonly string[];
  features: readonly string[];
  legend: Legend;
  /** For slots whose choices can each be legal and yet clash. With `mayHide`, it is enough that they seem not to. */
  fitTogether?(side: number, choice: number, mayHide: boolean): boolean;
  step(p1: number, p2: number): void;
  /** The same, adding to what the players have been shown. */
  stepWatched(p1: number, p2: number): void;
  /** For a choice that its player's masks allowed. Returns whether a secret rules it out, which the player now knows. */
  isCaughtOut?(side: number, choice: number): boolean;
  preview?: NumericPreview;
  /** Turns the core's choice for a side into actions, where they differ. */
  toActions?(side: number, choice: number): number;
}

/** The resident battle's team preview. */
export interface NumericPreview {
  isOn(): boolean;
  size(side: number): number;
  brought(side: number): number;
}

type Layout = Readonly<Record<string, number>>;

const PARTY = [1, 2, 3, 4, 5, 6];

/** Names each number that `observe` writes: the battle's, then each side's, followed by its party's. */
export function featureNames(battle: Layout, side: Layout, member: Layout): string[] {
  const fields = (layout: Layout, prefix: string): string[] =>
    Object.keys(layout).flatMap((field) => (field === 'SIZE' ? [] : prefix + field));
  const sides = PLAYERS.flatMap((player) => [
    ...fields(side, `${player}.`),
    ...PARTY.flatMap((slot) => fields(member, `${player}.${slot}.`)),
  ]);
  return [...fields(battle, ''), ...sides];
}
