// Makes the machine that the flags describe, ready to run.
import { checkOneOf } from '../../../core/check.ts';
import { at, badInput } from '../../../core/errors.ts';
import { grouped, hex } from '../../../core/format.ts';
import {
  createAtari,
  createGameBoy,
  createMos6502,
  createSm83,
  type Cpu,
  type Button,
  type JoystickKey,
  Symbols,
} from '../../../cpu/index.ts';
import { nameOf, readBytes, readText } from '../../input.ts';
import { type Flags, misuse, refuseFlags } from './flags.ts';
import { SAMPLE } from './sample.ts';

export type AnyCpu = Cpu<object>;

export interface Machine {
  cpu: AnyCpu;
  /** What a Game Boy has sent through its link port. */
  serial: number[];
}

const MACHINES = ['6502', 'sm83', 'atari', 'gameboy'] as const;
const ATARI_SWITCHES = {
  reset: { reset: true },
  select: { select: true },
  bw: { color: false },
  'left-a': { leftDifficulty: 'a' },
  'right-a': { rightDifficulty: 'a' },
} as const;
const ATARI_KEYS = ['up', 'down', 'left', 'right', 'fire', ...Object.keys(ATARI_SWITCHES)];

function machineFor(path: string, { machine }: Flags): (typeof MACHINES)[number] {
  if (machine !== undefined) return checkOneOf(machine.toLowerCase(), '--machine', MACHINES);
  if (/\.gbc?(\.gz)?$/i.test(path)) return 'gameboy';
  if (/\.a26(\.gz)?$/i.test(path)) return 'atari';
  return misuse(`the name of ${nameOf(path)} does not say what it is for: add --machine ${MACHINES.join(', ')}`);
}

async function loadSample(flags: Flags): Promise<AnyCpu> {
  refuseFlags(flags, ['machine', 'origin', 'seed', 'timer', 'hold'], 'needs a program');
  const cpu = await createMos6502();
  cpu.write(SAMPLE.origin, SAMPLE.bytes);
  cpu.pc = SAMPLE.origin;
  for (const [name, address] of Object.entries(SAMPLE.symbols)) cpu.symbols.define(name, address);
  return cpu;
}

async function loadBare(
  create: typeof createMos6502 | typeof createSm83,
  bytes: Uint8Array,
  origin: number,
): Promise<AnyCpu> {
  if (!bytes.length) badInput('the program is empty');
  if (origin + bytes.length > 0x10000)
    badInput(`${grouped(bytes.length)} bytes from $${hex(origin, 4)} run past $FFFF`);
  const cpu = await create();
  cpu.memory.set(bytes, origin);
  cpu.pc = origin;
  return cpu;
}

/** Returns the machine, and a function that holds its keys: a snapshot has keys of its own. */
async function loadProgram(path: string, flags: Flags, serial: number[]): Promise<[AnyCpu, (keys: string[]) => void]> {
  const machine = machineFor(path, flags);
  if (machine !== 'atari') refuseFlags(flags, ['seed', 'timer'], 'is for the Atari');
  if (machine === 'atari' || machine === 'gameboy') refuseFlags(flags, ['origin'], 'is for a bare core');
  else refuseFlags(flags, ['hold'], 'is for a machine');
  const origin = at('--origin', () => new Symbols().resolve(flags.origin ?? 0).address);
  const bytes = await readBytes(path);
  const named = (error: unknown): never =>
    at(nameOf(path), () => {
      throw error;
    });
  if (machine === 'gameboy') {
    const gameBoy = await createGameBoy(bytes).catch(named);
    gameBoy.onSerial((byte) => serial.push(byte));
    return [gameBoy, (keys) => (gameBoy.buttons = keys as Button[])];
  }
  if (machine !== 'atari')
    return [await loadBare(machine === '6502' ? createMos6502 : createSm83, bytes, origin).catch(named), () => {}];
  const atari = await createAtari(bytes, { seed: flags.seed, timer: flags.timer }).catch(named);
  const hold = (keys: string[]): void => {
    for (const key of keys) atari.setSwitches(ATARI_SWITCHES[checkOneOf(key, 'a key', ATARI_KEYS) as 'bw'] ?? {});
    atari.setJoystick(0, keys.filter((key) => !(key in ATARI_SWITCHES)) as JoystickKey[]);
  };
  return [atari, hold];
}

export async function loadMachine(path: string | undefined, flags: Flags): Promise<Machine> {
  const serial: number[] = [];
  const [cpu, hold] = path === undefined ? [await loadSample(flags)] : await loadProgram(path, flags, serial);
  for (const file of flags.symbols ?? []) cpu.symbols.load(await readText(file), { file: nameOf(file) });
  if (flags.restore !== undefined) {
    const snapshot = await readBytes(flags.restore);
    at(nameOf(flags.restore), () => cpu.restore(snapshot));
  }
  if (flags.hold) at('--hold', () => hold!(flags.hold!.flatMap((keys) => keys.toLowerCase().split(','))));
  if (flags.start !== undefined) at('--start', () => cpu.jump(flags.start!));
  for (const routine of flags.stub ?? []) at('--stub', () => cpu.stub(routine));
  for (const address of flags.break ?? []) at('--break', () => cpu.addBreakpoint(address));
  return { cpu, serial };
}
