import { CUSTOM_FLAG } from '../../assembly/gen9/hit-flags.ts';
import {
  CauseKind,
  Field,
  Flag,
  Other,
  SideCondition,
  SpeciesFlag,
  Terrain,
  Volatile,
  Weather,
} from '../../assembly/gen9/terms.ts';
import { MoveData, SpeciesData } from '../../build/gen9.layout.ts';
import { narrowed } from '../core/text.ts';
import { foldName, NameTable } from '../teams/names.ts';
import { idOf, kindOf } from './causes.ts';
import { ABILITY_NAMES, ITEM_NAMES, MOVE_NAMES, SPECIES_NAMES, TYPE_NAMES } from './data/names.generated.ts';
import { HIT_FLAGS } from './hit-flags.ts';
import { nameTable } from './name-tables.ts';
import {
  BOOSTS,
  idsOf,
  STATS,
  STATUSES,
  titlesOf,
  type GenderLetter,
  type Stats,
  type StatusId,
} from './vocabulary.ts';
import type { Wasm } from './wasm.ts';

/** Every name that one engine knows, by id. */
export interface Names {
  species: readonly string[];
  moves: readonly string[];
  abilities: readonly string[];
  items: readonly string[];
  types: readonly string[];
  fields: readonly string[];
  statuses: readonly string[];
  volatiles: readonly string[];
  /** By the flag's value less `CUSTOM_FLAG`. */
  customFlags: readonly string[];
}

export const BUILT_IN_NAMES: Names = {
  species: narrowed(SPECIES_NAMES),
  moves: MOVE_NAMES,
  abilities: ABILITY_NAMES,
  items: ITEM_NAMES,
  types: TYPE_NAMES,
  fields: [''],
  statuses: ['', 'burn', 'paralysis', 'sleep', 'freeze', 'poison', 'bad poison'],
  volatiles: titlesOf(Volatile),
  customFlags: [],
};

const VOLATILES = idsOf(Volatile);
const ABILITY_COLUMNS = [
  SpeciesData.ability,
  SpeciesData.secondAbility,
  SpeciesData.hiddenAbility,
  SpeciesData.specialAbility,
];

/** What a set takes from its species when it does not say. */
export interface SpeciesFacts {
  family: number;
  /** The first, the second, the hidden and the special one; 0 where it has none. */
  abilities: number[];
  type: number;
  requiredTeraType: number;
  gender: GenderLetter | undefined;
}

/** The names and species of one engine, custom content included. */
export class Dex {
  readonly species: NameTable;
  readonly moves: NameTable;
  readonly abilities: NameTable;
  readonly items: NameTable;
  readonly types: NameTable;
  readonly fields: NameTable;
  /** What custom content has said or may say, by the number that an event carries. */
  readonly texts: string[] = [];
  /** The names of the custom fields' counters. */
  readonly counters: string[] = [];
  /** Ids, by number. */
  readonly statuses: readonly StatusId[];
  readonly volatiles: readonly string[];
  private readonly customFlags: readonly string[];
  private readonly causeNames: Record<CauseKind, readonly string[]>;
  private readonly ids = new Map<string, string>();
  private readonly knownFacts = new Map<number, SpeciesFacts>();
  private readonly wasm: Wasm;
  private readonly view: DataView;

  constructor(wasm: Wasm, names: Names) {
    this.wasm = wasm;
    this.view = new DataView(wasm.memory.buffer);
    this.species = nameTable('species', names.species);
    this.moves = nameTable('moves', names.moves);
    this.abilities = nameTable('abilities', names.abilities);
    this.items = nameTable('items', names.items);
    this.types = new NameTable('a type', names.types);
    this.fields = new NameTable('a custom field', names.fields);
    this.statuses = [...STATUSES, ...(names.statuses.slice(STATUSES.length).map(foldName) as StatusId[])];
    this.volatiles = [...VOLATILES, ...names.volatiles.slice(VOLATILES.length).map(foldName)];
    this.customFlags = names.customFlags;
    this.causeNames = {
      [CauseKind.None]: [''],
      [CauseKind.Move]: names.moves,
      [CauseKind.Ability]: names.abilities,
      [CauseKind.Item]: names.items,
      [CauseKind.Status]: names.statuses,
      [CauseKind.Volatile]: names.volatiles,
      [CauseKind.SideCondition]: titlesOf(SideCondition),
      [CauseKind.Weather]: titlesOf(Weather),
      [CauseKind.Terrain]: titlesOf(Terrain),
      [CauseKind.Field]: titlesOf(Field),
      [CauseKind.Species]: names.species,
      [CauseKind.Type]: names.types,
      [CauseKind.Stat]: BOOSTS,
      [CauseKind.FieldEffect]: names.fields,
      [CauseKind.Other]: titlesOf(Other),
    };
  }

  causeName(cause: number): string {
    return this.causeNames[kindOf(cause)][idOf(cause)];
  }

  flagName(flag: number): string {
    return flag < CUSTOM_FLAG ? HIT_FLAGS[flag] : this.customFlags[flag - CUSTOM_FLAG];
  }

  /** Leaves out the zeros that stand for no type. */
  typeNames(...types: number[]): string[] {
    return types.filter(Boolean).map((type) => this.types.names[type]);
  }

  /** Pokémon Showdown's id for an entry of one of the tables. */
  id(table: NameTable, number: number): string {
    const name = table.names[number];
    let id = this.ids.get(name);
    if (id === undefined) this.ids.set(name, (id = foldName(name)));
    return id;
  }

  baseStats(species: number): Stats {
    const row = this.wasm.speciesData(species);
    return Object.fromEntries(STATS.map((stat) => [stat, this.view.getUint8(row + SpeciesData[stat])])) as Stats;
  }

  isZMove(move: number): boolean {
    const flags = this.wasm.moveData(move) + MoveData.flags;
    return (this.view.getUint8(flags + (Flag.ZMove >> 3)) & (1 << (Flag.ZMove & 7))) !== 0;
  }

  megaEvolvesFrom(forme: number, item: number): number {
    return this.wasm.megaEvolvesFrom(forme, item);
  }

  facts(species: number): Readonly<SpeciesFacts> {
    let facts = this.knownFacts.get(species);
    if (!facts) this.knownFacts.set(species, (facts = this.readFacts(species)));
    return facts;
  }

  private readFacts(species: number): SpeciesFacts {
    const { view } = this;
    const row = this.wasm.speciesData(species);
    const flags = view.getUint8(row + SpeciesData.flags);
    return {
      family: view.getUint16(row + SpeciesData.family, true),
      abilities: ABILITY_COLUMNS.map((column) => view.getUint16(row + column, true)),
      type: view.getUint8(row + SpeciesData.type1),
      requiredTeraType: view.getUint8(row + SpeciesData.requiredTeraType),
      gender:
        flags & SpeciesFlag.Male
          ? 'M'
          : flags & SpeciesFlag.Female
            ? 'F'
            : flags & SpeciesFlag.Genderless
              ? 'N'
              : undefined,
    };
  }
}
