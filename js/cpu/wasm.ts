// The four modules' exports, which assembly/cpu describes.
import {
  type Activity,
  type Mapper,
  type Mark,
  ROM_START,
  type Scheme,
  type Stop,
  TIA_ROOM,
  TIA_ROOM_START,
} from '../../assembly/cpu/protocol.ts';
import { compile, instantiate, type WasmSource } from '../core/load.ts';

type Constant = { value: number };

export interface CpuExports {
  memory: WebAssembly.Memory;
  table: WebAssembly.Table;
  stateAddress: Constant;
  spareAddress: Constant;
  memoryAddress: Constant;
  marksAddress: Constant;
  entriesAddress: Constant;
  trailAddress: Constant;
  columnsAddress: Constant;
  stateSize(): number;
  checksum(start: number, size: number): number;
  remap(): void;
  cycles(): number;
  frames(): number;
  unemulated(): number;
  beginRun(maxCycles: number, frames: number): void;
  advance(): Stop;
  activity(): Activity;
  untilEvent(): number;
  stintStart(): number;
  beginTrail(): void;
  stop(): void;
  pause(): void;
  forgetArrival(): void;
  setAccessHooks(present: boolean): void;
  getRegister(register: number): number;
  setRegister(register: number, value: number): void;
  peek(address: number): number;
  poke(address: number, value: number): void;
  readPlace(place: number): number;
  writePlace(place: number, value: number): void;
  locate(address: number): number;
  canonical(address: number, access: Mark): number;
  pushReturn(address: number): void;
  popReturn(): void;
  beginSweep(maxCycles: number, hasHooks: boolean): void;
  addSweepInput(place: number, first: number, last: number, step: number): void;
  addSweepOutput(place: number): void;
  advanceSweep(): Stop;
  takeRows(): number;
  sweptUnemulated(): number;
}

export interface BareExports extends CpuExports {
  powerOn(): void;
}

export interface Mos6502Exports extends CpuExports {
  reset(): void;
}

export interface ConsoleExports extends CpuExports {
  cartridgeRamAddress: Constant;
  screenAddress: Constant;
  pictureAddress: Constant;
  pictureCapacity: Constant;
  paintScreen(): number;
  settlePicture(): number;
  beginPicture(): void;
  scanline(): number;
  beamClock(): number;
}

export interface AtariExports extends Mos6502Exports, ConsoleExports {
  insertCartridge(scheme: Scheme, banks: number, bankSize: number, ramSize: number, firstHotspot: number): void;
  locateCartridge(address: number): number;
  powerOn(bank: number): void;
  scramble(seed: number): number;
  setTimerCount(count: number): void;
  bank(): number;
  selectBank(address: number, bank: number): void;
  joysticks(): number;
  setJoysticks(pins: number): void;
  fire(): number;
  setFire(buttons: number): void;
  switches(): number;
  setSwitches(pins: number): void;
  setPaddle(paddle: number, resistance: number): void;
  setKeypad(port: number, keys: number): void;
  lastFrameLines(): number;
}

export interface GameBoyExports extends ConsoleExports {
  insertCartridge(mapper: Mapper, romBanks: number, ramSize: number, hasClock: boolean, hasRumble: boolean): void;
  powerOn(): void;
  bankAt(address: number): number;
  selectBank(bank: number): void;
  divider(): number;
  setDivider(count: number): void;
  buttons(): number;
  setButtons(held: number): void;
  receive(byte: number): number;
  untilExchange(): number;
}

/** What a module calls. The wrapper fills these in once it exists. */
export interface Host {
  access(mark: Mark, address: number, value: number): number;
  exchange(byte: number): number;
}

/** The index of a kind is part of the snapshot format. */
export const KINDS = ['mos6502', 'sm83', 'atari', 'gameboy'] as const;
export type Kind = (typeof KINDS)[number];

export interface Loaded<Exports extends CpuExports> {
  kind: Kind;
  module: WebAssembly.Module;
  wasm: Exports;
  host: Host;
  /** The module's copy of the cartridge. */
  rom: Uint8Array;
}

const PAGE = 0x10000;

export async function load<Exports extends CpuExports>(
  kind: Kind,
  source: WasmSource,
  image: Uint8Array = new Uint8Array(),
): Promise<Loaded<Exports>> {
  // Growing a memory detaches its buffer, after which V8 slows every typed array in the process.
  const memory = new WebAssembly.Memory({
    initial: Math.ceil((kind === 'atari' ? TIA_ROOM_START + TIA_ROOM : ROM_START + image.length) / PAGE),
  });
  const rom = new Uint8Array(memory.buffer, ROM_START, image.length);
  rom.set(image);
  const module = await compile(source);
  const host: Host = { access: (_mark, _address, value) => value, exchange: () => 0xff };
  const wasm = await instantiate<Exports>(kind, module, {
    env: { memory },
    host: {
      access: (mark: Mark, address: number, value: number) => host.access(mark, address, value),
      exchange: (byte: number) => host.exchange(byte),
    },
  });
  return { kind, module, wasm, host, rom };
}
