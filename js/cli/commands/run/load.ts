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
  type Atari,
  type AtariScheme,
  Symbols,
} from '../../../cpu/index.ts';
import { nameOf, readBytes, readText } from '../../input.ts';
import { atariControls, type Controls, gameBoyControls, Script } from './controls.ts';
import { type Flags, misuse, refuseFlags } from './flags.ts';
import { type Picture, pictureOf } from './picture.ts';
import { SAMPLE } from './sample.ts';

export type AnyCpu = Cpu<object>;

export interface Machine {
  cpu: AnyCpu;
  /** What a Game Boy has sent through its link port. */
  serial: number[];
  script: Script;
  /** `cpu` again, if it is one. */
  atari?: Atari;
  /** A console's last whole frame. */
  picture?: () => Picture;
}

const MACHINES = ['6502', 'sm83', 'atari', 'gameboy'] as const;
const ATARI_FLAGS: (keyof Flags)[] = ['seed', 'timer', 'scheme', 'bank', 'tv', 'findSeeds'];
const CONSOLE_FLAGS: (keyof Flags)[] = ['hold', 'input', 'screenshot'];

function machineFor(path: string, { machine }: Flags): (typeof MACHINES)[number] {
  if (machine !== undefined) return checkOneOf(machine.toLowerCase(), '--machine', MACHINES);
  if (/\.gbc?(\.gz)?$/i.test(path)) return 'gameboy';
  if (/\.a26(\.gz)?$/i.test(path)) return 'atari';
  return misuse(`the name of ${nameOf(path)} does not say what it is for: add --machine ${MACHINES.join(', ')}`);
}

async function loadSample(flags: Flags): Promise<AnyCpu> {
  refuseFlags(flags, ['machine', 'origin', ...ATARI_FLAGS, ...CONSOLE_FLAGS], 'needs a program');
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

type Loaded = Omit<Machine, 'script'> & { controls?: Controls };

async function loadGameBoy(bytes: Uint8Array): Promise<Loaded> {
  const cpu = await createGameBoy(bytes);
  const serial: number[] = [];
  cpu.onSerial((byte) => serial.push(byte));
  return { cpu, serial, controls: gameBoyControls(cpu), picture: () => pictureOf(cpu.screen, 'gameboy') };
}

async function loadAtari(bytes: Uint8Array, { seed, timer, scheme, bank, tv }: Flags): Promise<Loaded> {
  const atari = await createAtari(bytes, { seed, timer, scheme: scheme as AtariScheme, bank });
  const palette = tv === undefined ? undefined : checkOneOf(tv.toLowerCase(), '--tv', ['ntsc', 'pal']);
  const picture = (): Picture => pictureOf(atari.screen, palette ?? atari.tv);
  return { cpu: atari, atari, serial: [], controls: atariControls(atari), picture };
}

async function loadProgram(path: string, flags: Flags): Promise<Loaded> {
  const machine = machineFor(path, flags);
  if (machine !== 'atari') refuseFlags(flags, ATARI_FLAGS, 'is for the Atari');
  if (machine === 'atari' || machine === 'gameboy') refuseFlags(flags, ['origin'], 'is for a bare core');
  else refuseFlags(flags, CONSOLE_FLAGS, 'is for a console');
  const origin = at('--origin', () => new Symbols().resolve(flags.origin ?? 0).address);
  const bytes = await readBytes(path);
  const named = (error: unknown): never =>
    at(nameOf(path), () => {
      throw error;
    });
  if (machine === 'gameboy') return loadGameBoy(bytes).catch(named);
  if (machine === 'atari') return loadAtari(bytes, flags).catch(named);
  return {
    cpu: await loadBare(machine === '6502' ? createMos6502 : createSm83, bytes, origin).catch(named),
    serial: [],
  };
}

export async function loadMachine(path: string | undefined, flags: Flags): Promise<Machine> {
  const { controls, ...machine }: Loaded =
    path === undefined ? { cpu: await loadSample(flags), serial: [] } : await loadProgram(path, flags);
  const { cpu } = machine;
  const script = new Script(flags, controls);
  const untouched = cpu.snapshot();
  script.check();
  cpu.restore(untouched);
  for (const file of flags.symbols ?? []) cpu.symbols.load(await readText(file), { file: nameOf(file) });
  if (flags.restore !== undefined) {
    const snapshot = await readBytes(flags.restore);
    at(nameOf(flags.restore), () => cpu.restore(snapshot));
  }
  if (flags.start !== undefined) at('--start', () => cpu.jump(flags.start!));
  for (const routine of flags.stub ?? []) at('--stub', () => cpu.stub(routine));
  for (const address of flags.break ?? []) at('--break', () => cpu.addBreakpoint(address));
  return { ...machine, script };
}
