// Turns the engine's enums into the words that callers see.
import { Stat, Status } from '../../assembly/gen9/terms.ts';

type Enum = Readonly<Record<number, string>>;

/** An enum's members as callers spell them: `ThroatChop` is `throatChop`. */
export type KeyOf<E> = Uncapitalize<Exclude<keyof E, number | symbol | 'None'>>;
/** An enum's members as Pokémon Showdown's ids: `ThroatChop` is `throatchop`, and `None` is ''. */
export type IdOf<E> = Lowercase<Exclude<keyof E, number | symbol | 'None'>> | '';

function spell(members: Enum, respell: (member: string) => string): string[] {
  const words: string[] = [];
  for (const [member, value] of Object.entries(members as Record<string, unknown>)) {
    if (typeof value === 'number') words[value] = member === 'None' ? '' : respell(member);
  }
  return words;
}

const uncapitalize = (member: string): string => member[0].toLowerCase() + member.slice(1);

/** By value. */
export function keysOf<E extends Enum>(members: E): readonly KeyOf<E>[] {
  return spell(members, uncapitalize) as KeyOf<E>[];
}

/** By value. */
export function idsOf<E extends Enum>(members: E): readonly IdOf<E>[] {
  return spell(members, (member) => member.toLowerCase()) as IdOf<E>[];
}

/** By value: `ThroatChop` is "Throat Chop". */
export function titlesOf(members: Enum): readonly string[] {
  return spell(members, (member) => member.replace(/\B[A-Z]/g, ' $&'));
}

/** Each member's value by its key. */
export function membersOf<E extends Enum>(members: E): Record<KeyOf<E>, number> {
  const entries = Object.entries(members as Record<string, unknown>).filter(([, value]) => typeof value === 'number');
  return Object.fromEntries(entries.map(([member, value]) => [uncapitalize(member), value])) as Record<
    KeyOf<E>,
    number
  >;
}

export const STATUSES = idsOf(Status);
export type StatusId = IdOf<typeof Status>;

export const BOOSTS = keysOf(Stat);
export type BoostName = KeyOf<typeof Stat>;
export type Boosts = Partial<Record<BoostName, number>>;

export const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;
export type Stats = Record<(typeof STATS)[number], number>;

export type GenderLetter = 'M' | 'F' | 'N';
