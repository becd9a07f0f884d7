// A side's bag: checked as an option, written into the state, and read back.
import { BAG_CAPACITY, BAG_ITEM_SIZE, BAGS_OFFSET } from '../../../assembly/gen9/state/layout.ts';
import { BagItem } from '../../../build/gen9.layout.ts';
import { PLAYERS, type Player } from '../../battle/types.ts';
import { checkBoolean, checkInteger, checkList, checkObject, checkOneOf, checkString } from '../../core/check.ts';
import { at, badInput, CartwrightError, quote } from '../../core/errors.ts';
import { suggest } from '../../core/nearest.ts';
import { foldName } from '../../teams/names.ts';
import type { Gen9Core } from '../core.ts';
import { BOOSTS, idsOf } from '../vocabulary.ts';
import { SideCondition, Volatile } from '../../../assembly/gen9/terms.ts';
import { BAG_CONDITIONS, BAG_ITEMS, BAG_VOLATILES, type BagEffect } from './items.ts';

/** How many there are of each item. A game's own item also says what it does, or which known item it is `like`. */
export type Bag = Readonly<Record<string, number | BagEntry>>;
export type Bags = Partial<Record<Player, Bag>>;

export interface BagEntry extends BagEffect {
  /** 1 by default. */
  count?: number;
  like?: string;
}

const MOST_OF_AN_ITEM = 9999;
const MOST_CURES = 32;

/** It must be typable in a choice, where a comma starts the next Pokémon's part, and must not break a protocol line. */
const NAME = /^(?=.*[a-z])[\p{L}\p{N}][\p{L}\p{M}\p{N} .:'’%!?&+-]{0,39}(?<! | \d)$/iu;

const between = (least: number, most: number) => (value: unknown, name: string) =>
  checkInteger(value, name, least, most);

const CHECKS: Record<keyof BagEffect | 'count', (value: unknown, name: string) => unknown> = {
  count: between(0, MOST_OF_AN_ITEM),
  heal: between(0, 65535),
  healPercent: between(0, 100),
  cures: (list, name) => Array.from(checkList(list, name, 0, MOST_CURES), (one) => checkString(one, name)),
  revive: between(0, 100),
  pp: between(0, 255),
  everyMove: checkBoolean,
  boosts: (given, name) =>
    Object.fromEntries(
      Object.entries(checkObject(given, name, BOOSTS)).map(([stat, by]) => [
        stat,
        checkInteger(by, `${name}.${stat}`, -12, 12),
      ]),
    ),
  volatile: (value, name) => checkOneOf(value, name, BAG_VOLATILES),
  condition: (value, name) => checkOneOf(value, name, BAG_CONDITIONS),
  escapes: checkBoolean,
  ball: checkBoolean,
};

function knownName(name: unknown): string {
  const names = Object.keys(BAG_ITEMS);
  const found = names.find((known) => foldName(known) === foldName(String(name)));
  return (
    found ??
    badInput(`${quote(name)} is not a known bag item${suggest(String(name), names) || ', so say what it does'}`)
  );
}

/** A known item's name is put right, and an item of the game's own has `like` spelt out. */
function checkEntry(name: string, given: unknown, path: string): [string, number | BagEntry] {
  if (typeof given !== 'object') return [at(path, () => knownName(name)), CHECKS.count(given, path) as number];
  if (!NAME.test(name))
    badInput(
      `${path}: a name is up to 40 letters, digits, spaces and plain punctuation, and does not end in a lone digit`,
    );
  const { like, ...own } = checkObject(given, path, ['like', ...Object.keys(CHECKS)]);
  const entry: Record<string, unknown> = like === undefined ? {} : { ...BAG_ITEMS[at(path, () => knownName(like))] };
  for (const [field, value] of Object.entries(own)) {
    if (value !== undefined) entry[field] = CHECKS[field as keyof BagEffect](value, `${path}.${field}`);
  }
  const effects = Object.keys(entry).filter((field) => field !== 'count' && entry[field]);
  if (!effects.length) badInput(`${path} does nothing: give its effect, or only a count for a known item`);
  if ((entry.ball || entry.escapes) && effects.length > 1) badInput(`${path}: a ball or an escape does nothing else`);
  return [name, Object.freeze(entry)];
}

export function checkBags(given: unknown): Bags {
  const bags = Object.entries(checkObject(given, 'bag', PLAYERS)).map(([player, bag]) => {
    const items = Object.entries(checkObject(bag ?? {}, `bag.${player}`));
    if (items.length > BAG_CAPACITY)
      throw new CartwrightError(
        'limit',
        `bag.${player} holds at most ${BAG_CAPACITY} kinds of item, not ${items.length}`,
      );
    const entries = items.map(([name, entry]) => checkEntry(name, entry, `bag.${player}[${quote(name)}]`));
    const ids = entries.map(([name]) => foldName(name));
    const twice = entries.find((_, place) => ids.indexOf(ids[place]) < place);
    if (twice) badInput(`bag.${player} has ${quote(twice[0])} twice`);
    return [player, Object.freeze(Object.fromEntries(entries))];
  });
  return Object.freeze(Object.fromEntries(bags));
}

/** By place. */
export const itemNames = (bags: Bags | undefined, side: number): string[] => Object.keys(bags?.[PLAYERS[side]] ?? {});

export const bagItemAt = (core: Gen9Core, side: number, place: number): number =>
  core.state + BAGS_OFFSET + (side * BAG_CAPACITY + place) * BAG_ITEM_SIZE;

export function writeBag(core: Gen9Core, side: number, bag: Bag = {}): void {
  const { u8 } = core;
  for (const [place, [name, given]] of Object.entries(bag).entries()) {
    const item: BagEntry = typeof given === 'number' ? { ...BAG_ITEMS[name], count: given } : given;
    const row = bagItemAt(core, side, place);
    core.setU16(row + BagItem.count, item.count ?? 1);
    core.setU16(row + BagItem.heal, item.heal ?? 0);
    for (const field of ['healPercent', 'revive', 'pp', 'everyMove', 'escapes', 'ball'] as const)
      u8[row + BagItem[field]] = Number(item[field] ?? 0);
    const ailments = ['confusion', ...core.dex.statuses.slice(1)];
    const path = `bag.${PLAYERS[side]}[${quote(name)}].cures`;
    const cures = (item.cures ?? []).map((ailment) => ailments.indexOf(checkOneOf(foldName(ailment), path, ailments)));
    core.view.setInt32(
      row + BagItem.cures,
      cures.reduce((mask, bit) => mask | (1 << bit), 0),
      true,
    );
    BOOSTS.forEach((stat, index) => (u8[row + BagItem.boosts + index] = item.boosts?.[stat] ?? 0));
    u8[row + BagItem.volatile] = idsOf(Volatile).indexOf(item.volatile ?? '');
    u8[row + BagItem.sideCondition] = idsOf(SideCondition).indexOf(item.condition ?? '');
  }
}

/** How many are left of each item. */
export function readBag(core: Gen9Core, bags: Bags | undefined, side: number): Record<string, number> {
  const counts = itemNames(bags, side).map((name, place) => [
    name,
    core.u16(bagItemAt(core, side, place) + BagItem.count),
  ]);
  return Object.fromEntries(counts);
}

export function writeCounts(core: Gen9Core, bags: Bags | undefined, side: number, counts: unknown): void {
  const [names, path] = [itemNames(bags, side), `${PLAYERS[side]}.itemsLeft`];
  for (const [name, count] of Object.entries(checkObject(counts, path, names)))
    core.setU16(
      bagItemAt(core, side, names.indexOf(name)) + BagItem.count,
      CHECKS.count(count, `${path}.${name}`) as number,
    );
}
