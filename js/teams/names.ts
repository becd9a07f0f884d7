import { refuse } from '../core/check.ts';
import { CartwrightError, quote } from '../core/errors.ts';
import { suggest, toId } from '../core/nearest.ts';

/** A prime, so large that about one misspelling in a thousand shares a fingerprint with a later name. */
const FINGERPRINTS = 1_679_609;
const MOST_SPELLINGS = 8192;

const PLAIN_NAME = /^[\w .:'()%-]*$/;
const SPELT_OUT: Record<string, string> = {
  '♂': 'm',
  '♀': 'f',
  '+': 'plus',
  '&': 'and',
  '!': 'exclamation',
  '?': 'question',
};

/**
 * An id that keeps what Showdown's ids spell out, the é of Flabébé and the sex of Nidoran♂, and whatever else tells two
 * names apart, as in `Tackle+` and `Charizard-Δ`.
 */
export function foldName(name: string): string {
  if (PLAIN_NAME.test(name)) return toId(name);
  const plain = name.normalize('NFKD').toLowerCase();
  return toId(
    plain.replace(
      /[♂♀+&!?]|(?![a-z])[\p{Ll}\p{Lo}]/gu,
      (mark) => SPELT_OUT[mark] ?? `u${mark.codePointAt(0)!.toString(16)}`,
    ),
  );
}

const indexes = new WeakMap<readonly string[], Map<string, number>>();

/** Each name's number by its `foldName`. It is made once for a list, which must not change. */
export function foldedIndex(names: readonly string[]): ReadonlyMap<string, number> {
  if (!indexes.has(names)) {
    const index = new Map<string, number>();
    names.forEach((name, number) => index.set(foldName(name), number));
    indexes.set(names, index);
  }
  return indexes.get(names)!;
}

/** A number that stand for a name in a list that would be too long spelt out. */
export function fingerprint(name: string): number {
  let hash = 0;
  for (const letter of foldName(name)) hash = (hash * 131 + letter.charCodeAt(0)) % FINGERPRINTS;
  return hash;
}

export interface OtherNames {
  /** Groups parted by `|`, each an id and then its aliases. A group whose id is not in the table is idle. */
  aliases?: string;
  /** Other ids that an unknown one may stand for. */
  respell?: (id: string, unalias: (id: string) => string) => string[];
  /** Why an unknown name is not in the table, if it is no misspelling. */
  explain?: (name: string) => string | undefined;
}

/** Finds a species, move or the like by name, in any letter case and with any punctuation. */
export class NameTable {
  /** By number; '' where a number is not in use. */
  readonly names: readonly string[];
  private readonly kind: string;
  private readonly others: OtherNames;
  /** The spellings that have been found. Indexing every name would cost a small question more than its searches do. */
  private readonly met = new Map<string, number>();

  /** `kind` completes "… is not": "a Gen 1 move". */
  constructor(kind: string, names: readonly string[], others: OtherNames = {}) {
    this.kind = kind;
    this.names = names;
    this.others = others;
  }

  find(name: string): number | undefined {
    if (!name) return undefined;
    let number = this.met.get(name);
    if (number !== undefined) return number;
    const exact = this.names.lastIndexOf(name);
    number = exact < 0 ? this.findLoosely(foldName(name)) : exact;
    if (number !== undefined && (exact >= 0 || this.met.size < MOST_SPELLINGS)) this.met.set(name, number);
    return number;
  }

  /** Refuses an unknown name, giving the nearest valid one. */
  numberOf(name: unknown): number {
    if (typeof name !== 'string') refuse(this.kind, 'a name', name);
    const number = this.find(name);
    if (number !== undefined) return number;
    const reason = this.others.explain?.(name);
    const hint = reason ? `: ${reason}` : suggest(name, this.names);
    throw new CartwrightError('input', `${quote(name)} is not ${this.kind}${hint}`);
  }

  private findLoosely(id: string): number | undefined {
    if (!id) return undefined;
    const folded = foldedIndex(this.names);
    const unalias = (alias: string): string => idBehind(alias, this.others.aliases) ?? alias;
    const respelt = (): string => this.others.respell?.(id, unalias).find((other) => folded.has(other)) ?? id;
    return folded.get(id) ?? folded.get(unalias(id)) ?? folded.get(respelt());
  }
}

function idBehind(alias: string, aliases = ''): string | undefined {
  const groups = `${aliases}|`;
  const at = Math.max(groups.indexOf(` ${alias} `), groups.indexOf(` ${alias}|`));
  const start = groups.lastIndexOf('|', at) + 1;
  return at < 0 ? undefined : groups.slice(start, groups.indexOf(' ', start));
}

const LONGEST_NICKNAME = 18;

/** As Showdown cleans a nickname, so that it cannot break or forge a protocol line. '' if there is none. */
export function cleanNickname(name: unknown = ''): string {
  if (typeof name !== 'string') refuse('a nickname', 'text', name);
  if (!name) return '';
  const plain = name.replace(/[|[\],\s\p{Cc}\u202a-\u202e]+/gu, ' ').trim();
  return [...plain].slice(0, LONGEST_NICKNAME).join('').trim();
}
