import { ABILITY_NAMES, ITEM_NAMES, MOVE_NAMES, SPECIES_NAMES, TYPE_NAMES } from '../../gen9/data/names.generated.ts';
import { foldName } from '../../teams/names.ts';
import type { Section } from './sections.ts';

const BUILT_IN = {
  species: SPECIES_NAMES,
  moves: MOVE_NAMES,
  abilities: ABILITY_NAMES,
  items: ITEM_NAMES,
  types: TYPE_NAMES,
};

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
  private readonly builtIns: ReadonlyMap<string, string>;
  private readonly added = new Map<string, string>();
  private readonly taken: Set<string>;

  constructor(kind: keyof typeof BUILT_IN) {
    const names = BUILT_IN[kind].filter(Boolean);
    this.builtIns = new Map(names.map((name) => [foldName(name), name]));
    this.taken = new Set(this.builtIns.keys());
  }

  builtIn(id: string): string | undefined {
    const folded = foldName(id);
    return this.builtIns.get(Object.hasOwn(IRREGULAR, folded) ? IRREGULAR[folded] : folded);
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
    const isFree = (name: string): boolean => USABLE_NAME.test(name) && !this.taken.has(foldName(name));
    const name = wanted.find(isFree) ?? `${wanted.at(-1)!.slice(0, 30)}-${this.taken.size}`;
    this.taken.add(foldName(name));
    this.added.set(id.toUpperCase(), name);
    return name;
  }
}
