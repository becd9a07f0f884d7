// Writes a table as AssemblyScript: the class of its rows, and the rows packed to that class's layout.

const SIZES = { u64: 8, u32: 4, u16: 2, u8: 1, i8: 1 };

export interface Column<T> {
  name: string;
  type: keyof typeof SIZES;
  about?: string;
  value: (entry: T) => number | bigint | boolean | undefined;
}

export interface Table<T> {
  /** Pokémon Champions has a second copy, and the battle says which to read. */
  byGame?: true;
  /** Its capacity, if its entries have no ids of their own. */
  rows?: number;
  /** The class is `<name>Data`. */
  name: string;
  entries: readonly T[];
  /** Widest first, so that there is no padding. */
  columns: Column<T>[];
  methods?: string;
}

/** A power of two, or whole vectors of 16 bytes. */
export function sizeOf<T>({ columns }: Table<T>): number {
  const used = columns.reduce((sum, { type }) => sum + SIZES[type], 0);
  return used > 16 ? 16 * Math.ceil(used / 16) : 2 ** Math.ceil(Math.log2(used));
}

/** A row as one number, its first byte lowest. */
export function rowBits<T>(table: Table<T>, entry: T): bigint {
  let bits = 0n;
  let offset = 0;
  for (const { type, value } of table.columns) {
    bits |= BigInt.asUintN(SIZES[type] * 8, BigInt(value(entry) ?? 0)) << BigInt(offset * 8);
    offset += SIZES[type];
  }
  return bits;
}

/** The first byte of every row, then the second of every row, and so on: like bytes together compress to half the size. */
function packByColumn<T>(table: Table<T>): string[] {
  const rows = table.entries.map((entry) => rowBits(table, entry));
  const labels = table.columns.flatMap(({ name, type }) => Array<string>(SIZES[type]).fill(name));
  return labels.map((label, offset) => {
    const bytes = rows.map((bits) => BigInt.asUintN(8, bits >> BigInt(8 * offset)));
    return `  /* ${label} */ ${bytes.join(',')},\n`;
  });
}

export function writeTable<T extends { name: string }>(table: Table<T>): string {
  const size = sizeOf(table);
  const upper = table.name.toUpperCase();
  const fields = table.columns.map(
    ({ name, type, about }) => `${about ? `  /** ${about} */\n` : ''}  ${name}: ${type};\n`,
  );
  const columns = packByColumn(table);
  const capacity = table.rows ?? `${table.byGame ? '2 * ' : ''}${upper}_CAPACITY`;
  const copy = table.byGame ? ' + load<u32>(STATE + BATTLE_OFFSET)' : '';
  return `@unmanaged
export class ${table.name}Data {
${fields.join('')}${table.methods ? `\n  ${table.methods}\n` : ''}}

export const ${upper}_ROW_SIZE = ${size};
export const ${upper}_TABLE = memory.data(${capacity} * ${size}, 64);

@inline
export function ${table.name.toLowerCase()}Data(id: i32): ${table.name}Data {
  return changetype<${table.name}Data>(${upper}_TABLE${copy} + id * ${size});
}

${table.byGame ? 'export ' : ''}const ${upper}_COLUMNS = memory.data<u8>([
${columns.join('')}]);
fillRows(${upper}_TABLE + ${size}, ${size}, ${table.entries.length}, ${upper}_COLUMNS, ${columns.length});
`;
}

export const sum = (bits: number[]): number => bits.reduce((all, bit) => all | bit, 0);

/** The member of an engine enum that has this Showdown id. */
export function memberOf(members: object, id: string | undefined): number {
  if (!id) return 0;
  const found = Object.entries(members).find(([name]) => name.toLowerCase() === id.toLowerCase());
  if (!found) throw new Error(`the engine has no name for "${id}"`);
  return found[1] as number;
}

/** The members of an enum whose lower-cased names are set among these properties. */
export function membersSet(members: object, properties: object): number[] {
  const set = new Set(Object.entries(properties).flatMap(([key, value]) => (value ? [key.toLowerCase()] : [])));
  return Object.entries(members).flatMap(([name, value]) => (set.has(name.toLowerCase()) ? [value as number] : []));
}

export function actsAs<T extends { name: string }>(entries: readonly T[]): Column<T> {
  const about = 'The id whose behaviour it has: its own, unless it is custom content.';
  return {
    name: 'actsAs',
    type: 'u16',
    value: (entry) => entries.findIndex(({ name }) => name === entry.name) + 1,
    about,
  };
}
