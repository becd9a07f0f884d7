import { Form } from '../../assembly/lfsr/constants.ts';
import type { Shape, Wiring } from './wiring.ts';

/** A u64 comes back signed: pass it through `unsigned`. */
export interface Exports {
  memory: WebAssembly.Memory;
  scratch(bytes: number): number;
  setShape(form: Form, width: number, left: boolean, xnor: boolean): void;
  setTap(tap: bigint): void;
  lagsOf(tap: bigint): bigint;
  inverseTap(tap: bigint): bigint;
  valueOf(state: bigint): bigint;
  stepNarrow(state: number): number;
  jumpFrom(state: bigint, steps: bigint): bigint;
  periodFrom(state: bigint): bigint;
  leadInFrom(state: bigint): number;
  distanceFrom(from: bigint, to: bigint, limit: bigint): bigint;
  searchWasCutShort(): number;
  outputFrom(state: bigint): bigint;
  stateWithOutput(output: bigint): bigint;
  stepStates(state: bigint, count: number, size: number): number;
  beginStates(state: bigint, size: number): void;
  nextStates(size: number, place: number): number;
  beginBits(state: bigint, highBitFirst: boolean): void;
  readStream(start: number, count: number): number;
  isMaximal(): number;
  countMaximal(): bigint;
  nextMaximal(tap: bigint): bigint;
  fitBits(bits: number, count: number, invert: number): number;
  fitStates(states: number, count: number): number;
  fittedTap(): bigint;
  countPairsFrom(state: bigint, bits: number, lowest: number, steps: bigint): number;
  countPairsOfMaximal(bits: number, lowest: number, steps: bigint): number;
}

const FORM_CODES = { galois: Form.Galois, fibonacci: Form.Fibonacci, batari: Form.Batari };

const PAGE = 2 ** 16;
const STATIC_PAGES = 2;

/**
 * Memory is made large enough from the start, and its pages cost nothing until they are used. Growing it would detach
 * a buffer, after which V8 runs every typed-array loop in the process more slowly.
 */
export function importsWithRoom(bytes: number): WebAssembly.Imports {
  return { env: { memory: new WebAssembly.Memory({ initial: STATIC_PAGES + Math.ceil(bytes / PAGE) }) } };
}

const OWNERS = new WeakMap<ArrayBufferLike, Engine>();

/** The WASM module works on one register at a time; this knows which. */
export class Engine {
  readonly #wasm: Exports;
  #resident: Wiring | undefined;

  readonly #module: WebAssembly.Module;

  constructor(module: WebAssembly.Module, wasm: Exports) {
    this.#module = module;
    // A plain copy, since V8 looks up the members of an instance's own exports slowly.
    this.#wasm = { ...wasm };
  }

  /** Memory inside an instance of its own, where it is filled in place. It never grows, so views of it last. */
  reserve(bytes: number): { buffer: ArrayBuffer; offset: number } {
    const wasm = new WebAssembly.Instance(this.#module, importsWithRoom(bytes)).exports as unknown as Exports;
    const offset = wasm.scratch(bytes);
    OWNERS.set(wasm.memory.buffer, new Engine(this.#module, wasm));
    return { buffer: wasm.memory.buffer, offset };
  }

  /** The engine that fills `out` fastest. */
  for(out: ArrayBufferView): Engine {
    return OWNERS.get(out.buffer) ?? this;
  }

  /** For work that needs no tap, or that finds one. */
  shaped({ form, width, shift, feedback }: Shape): Exports {
    this.#resident = undefined;
    this.#wasm.setShape(FORM_CODES[form], width, shift === 'left', feedback === 'xnor');
    return this.#wasm;
  }

  wired(wiring: Wiring): Exports {
    if (this.#resident !== wiring) {
      this.shaped(wiring).setTap(wiring.tap);
      this.#resident = wiring;
    }
    return this.#wasm;
  }
}
