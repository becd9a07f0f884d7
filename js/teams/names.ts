import { refuse } from '../core/check.ts';
import { CartwrightError, quote } from '../core/errors.ts';
import { suggest, toId } from '../core/nearest.ts';

/** An id that keeps what Showdown's ids spell out: the é of Flabébé and the sex of Nidoran♂. */
export function foldName(name: string): string {
  return toId(name.normalize('NFKD').replace('♂', 'm').replace('♀', 'f'));
}

/** Finds a species, move or the like by name, in any letter case and with any punctuation. */
export class NameTable {
  /** By number; '' where a number is not in use. */
  readonly names: readonly string[];
  private readonly kind: string;
  private readonly aliases: Readonly<Record<string, string>>;
  private exact: Map<string, number> | undefined;
  private folded: Map<string, number> | undefined;

  /** `kind` completes "… is not": "a Gen 1 move". `aliases` maps other spellings to names. */
  constructor(kind: string, names: readonly string[], aliases: Readonly<Record<string, string>> = {}) {
    this.kind = kind;
    this.names = names;
    this.aliases = aliases;
  }

  find(name: string): number | undefined {
    if (!name) return undefined;
    this.exact ??= new Map(this.names.map((known, number) => [known, number]));
    return this.exact.get(name) ?? (this.folded ??= this.fold(this.exact)).get(foldName(name));
  }

  /** Refuses an unknown name, giving the nearest valid one. */
  numberOf(name: unknown): number {
    if (typeof name !== 'string') refuse(this.kind, 'a name', name);
    const number = this.find(name);
    if (number !== undefined) return number;
    throw new CartwrightError('input', `${quote(name)} is not ${this.kind}${suggest(name, this.names)}`);
  }

  private fold(exact: ReadonlyMap<string, number>): Map<string, number> {
    const folded = new Map<string, number>();
    for (const [alias, name] of Object.entries(this.aliases)) folded.set(foldName(alias), exact.get(name)!);
    for (const [name, number] of exact) if (name) folded.set(foldName(name), number);
    return folded;
  }
}

const LONGEST_NICKNAME = 18;

/** As Showdown cleans a nickname, so that it cannot break or forge a protocol line. '' if there is none. */
export function cleanNickname(name: unknown = ''): string {
  if (typeof name !== 'string') refuse('a nickname', 'text', name);
  const plain = name.replace(/[|[\],\s\p{Cc}\u202a-\u202e]+/gu, ' ').trim();
  return [...plain].slice(0, LONGEST_NICKNAME).join('').trim();
}
