import { BUILT_IN_NAMES } from '../../gen9/dex.ts';
import { foldedIndex, foldName } from '../../teams/names.ts';
import type { Section } from './sections.ts';

/** The ids that are not simply the name in capitals. */
const IRREGULAR: Record<string, string> = {
  nidoranfe: 'nidoranf',
  nidoranma: 'nidoranm',
  asonechillingneigh: 'asoneglastrier',
  asonegrimneigh: 'asonespectrier',
  embodyaspectspeed: 'embodyaspectteal',
  embodyaspectattack: 'embodyaspecthearthflame',
  embodyaspectdefense: 'embodyaspectcornerstone',
  embodyaspectspdef: 'embodyaspectwellspring',
  qmarks: foldName('???'),
  hijumpkick: 'highjumpkick',
  vicegrip: 'visegrip',
  faintattack: 'feintattack',
  smellingsalt: 'smellingsalts',
};
const USABLE_NAME = /^[a-z\d][\p{L}\d .'-]{0,38}[\p{L}\d.]$/iu;

export function titleOf(id: string): string {
  return id[0] + id.slice(1).toLowerCase().replaceAll('_', '-');
}

/**
 * Cartwright's names for one kind of a game's ids. Only its id makes an entry a built-in one: a game may be translated,
 * and a new species may share its name with an old one.
 */
export class GameNames {
  private readonly names: readonly string[];
  private readonly builtIns: ReadonlyMap<string, number>;
  private readonly added = new Map<string, string>();
  /** The added names, folded. */
  private readonly taken = new Set<string>();

  constructor(kind: 'species' | 'moves' | 'abilities' | 'items' | 'types') {
    this.names = BUILT_IN_NAMES[kind];
    this.builtIns = foldedIndex(this.names);
  }

  builtIn(id: string): string | undefined {
    const folded = foldName(id);
    const number = this.builtIns.get(Object.hasOwn(IRREGULAR, folded) ? IRREGULAR[folded] : folded);
    return number ? this.names[number] : undefined;
  }

  find(id: string): string | undefined {
    return this.builtIn(id) ?? this.added.get(id.toUpperCase());
  }

  /** The name of the entry that a section defines. */
  of(section: Section): string {
    const [id] = section.name;
    return this.find(id) ?? this.add(id, [section.text('name') ?? '', titleOf(id)]);
  }

  /** Gives a new entry the first of these names that is free. */
  add(id: string, wanted: readonly string[]): string {
    const isFree = (name: string): boolean =>
      USABLE_NAME.test(name) && ![this.builtIns, this.taken].some((ids) => ids.has(foldName(name)));
    // Name 0 is none.
    const count = this.builtIns.size - 1 + this.taken.size;
    const name = wanted.find(isFree) ?? `${wanted.at(-1)!.slice(0, 30)}-${count}`;
    this.taken.add(foldName(name));
    this.added.set(id.toUpperCase(), name);
    return name;
  }
}
