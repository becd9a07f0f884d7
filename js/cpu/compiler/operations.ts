// The part of WebAssembly that a template may use.

export const Op = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  br_if: 0x0d,
  br_table: 0x0e,
  return: 0x0f,
  call: 0x10,
  drop: 0x1a,
  select: 0x1b,
  'local.get': 0x20,
  'local.set': 0x21,
  'local.tee': 0x22,
  'global.get': 0x23,
  'global.set': 0x24,
  'i32.load': 0x28,
  'i32.load8_s': 0x2c,
  'i32.load8_u': 0x2d,
  'i32.load16_s': 0x2e,
  'i32.load16_u': 0x2f,
  'i32.store': 0x36,
  'i32.store8': 0x3a,
  'i32.store16': 0x3b,
  'i32.const': 0x41,
  'i32.eqz': 0x45,
  'i32.eq': 0x46,
  'i32.ne': 0x47,
  'i32.lt_s': 0x48,
  'i32.lt_u': 0x49,
  'i32.gt_s': 0x4a,
  'i32.gt_u': 0x4b,
  'i32.le_s': 0x4c,
  'i32.le_u': 0x4d,
  'i32.ge_s': 0x4e,
  'i32.ge_u': 0x4f,
  'i32.add': 0x6a,
  'i32.sub': 0x6b,
  'i32.mul': 0x6c,
  'i32.rem_u': 0x70,
  'i32.and': 0x71,
  'i32.or': 0x72,
  'i32.xor': 0x73,
  'i32.shl': 0x74,
  'i32.shr_s': 0x75,
  'i32.shr_u': 0x76,
  'i32.extend8_s': 0xc0,
} as const;

export const isLoad = (op: number): boolean => op >= Op['i32.load'] && op <= Op['i32.load16_u'];
export const isStore = (op: number): boolean => op >= Op['i32.store'] && op <= Op['i32.store16'];

/** How to work out each pure operation on constants. A function's length is its number of operands. */
export const FOLDS: Record<number, (x: number, y: number) => number | boolean> = {
  [Op['i32.eqz']]: (x) => x === 0,
  [Op['i32.extend8_s']]: (x) => (x << 24) >> 24,
  [Op['i32.eq']]: (x, y) => x === y,
  [Op['i32.ne']]: (x, y) => x !== y,
  [Op['i32.lt_s']]: (x, y) => x < y,
  [Op['i32.lt_u']]: (x, y) => x >>> 0 < y >>> 0,
  [Op['i32.gt_s']]: (x, y) => x > y,
  [Op['i32.gt_u']]: (x, y) => x >>> 0 > y >>> 0,
  [Op['i32.le_s']]: (x, y) => x <= y,
  [Op['i32.le_u']]: (x, y) => x >>> 0 <= y >>> 0,
  [Op['i32.ge_s']]: (x, y) => x >= y,
  [Op['i32.ge_u']]: (x, y) => x >>> 0 >= y >>> 0,
  [Op['i32.add']]: (x, y) => x + y,
  [Op['i32.sub']]: (x, y) => x - y,
  [Op['i32.mul']]: (x, y) => Math.imul(x, y),
  [Op['i32.rem_u']]: (x, y) => (x >>> 0) % (y >>> 0),
  [Op['i32.and']]: (x, y) => x & y,
  [Op['i32.or']]: (x, y) => x | y,
  [Op['i32.xor']]: (x, y) => x ^ y,
  [Op['i32.shl']]: (x, y) => x << y,
  [Op['i32.shr_s']]: (x, y) => x >> y,
  [Op['i32.shr_u']]: (x, y) => x >>> y,
};

/** The name of the custom section in which a module carries its template, as JSON. */
export const TEMPLATE_SECTION = 'cartwright.template';

/** A function that the template calls: more of its own code, an export of the module, or a question for the compiler. */
export interface Callee {
  code?: number[];
  name?: string;
  isExport?: boolean;
  parameters: number;
  results: number;
}

/**
 * A core's own code, as pairs of an operation and its argument. Blocks are gone: `br` and `br_if` go to an index,
 * `if` goes there when its condition is 0, and `br_table` names one of `tables`. A global is a register.
 */
export interface Template {
  /** Loads the registers. */
  enter: number[];
  /** Fetches and executes one instruction. */
  step: number[];
  /** Saves the registers. */
  leave: number[];
  /** Jump tables, each with its default last. */
  tables: number[][];
  callees: Callee[];
  registers: number;
}

/** The first two registers of every template. */
export const PC = 0;
export const CYCLES_LEFT = 1;
