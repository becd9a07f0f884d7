import { deepStrictEqual, strictEqual } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Cpu, createAtari, createGameBoy, createMos6502, createSm83 } from 'cartwright/cpu';
import { on6502Ts, onGameboyEmulator, type Program, type Runner } from './cpu/peers.ts';
import { atariPictureRows, gameBoyPictureRows } from './cpu/pictures.ts';
import file from './cpu/workloads.json' with { type: 'json' };
import { compare, rateOf, type Row, type Suite } from './harness.ts';

type Workload = Program & Pick<(typeof file.workloads)[number], 'id' | 'cycles' | 'resultAddress' | 'resultHex'>;
type Peer = NonNullable<Row['peer']>;

/** Twice lib6502 and twice Gambatte, as multiples of 6502.ts's clock rate. */
const [TARGET_6502, TARGET_GAME_BOY] = [11.6, 29];
/** Five times the same two, on the test ROMs. */
const [TARGET_DORMANN, TARGET_BLARGG] = [29, 60];
const TEST_ROMS = process.env.CARTWRIGHT_TEST_ROMS;

function workload(id: string): Workload {
  const found = file.workloads.find((candidate) => candidate.id === id)!;
  return { ...found, bytes: Buffer.from(found.hex, 'hex') };
}

/** Every timed run is checked against the workload's result. */
function checked({ resultAddress, resultHex, cycles }: Workload, runner: Runner): () => number {
  const wanted = [...Buffer.from(resultHex, 'hex')];
  return () => {
    const read = runner();
    deepStrictEqual(
      wanted.map((_, offset) => read(resultAddress + offset)),
      wanted,
    );
    return cycles;
  };
}

function ours(cpu: Cpu<unknown>, work: Workload): () => number {
  return checked(work, () => {
    cpu.pc = work.origin;
    strictEqual(cpu.run({ until: work.doneAddress }).cycles, work.cycles);
    return (address) => cpu.peek(address);
  });
}

async function timePeer(name: string, work: Workload, runner: Runner): Promise<Peer> {
  return { name, rate: await rateOf({ name, run: checked(work, runner) }) };
}

async function onBare<Core extends Cpu<unknown>>(
  create: () => Promise<Core>,
  { bytes, origin }: Program,
): Promise<Core> {
  const cpu = await create();
  cpu.write(origin, bytes);
  return cpu;
}

async function* programRows(name: 'lfsr' | 'mixed'): AsyncGenerator<Row> {
  const [work6502, workSm83] = [workload(`6502-${name}`), workload(`sm83-${name}`)];
  const peer = await timePeer('6502.ts', work6502, on6502Ts(work6502));
  const mos6502 = await onBare(createMos6502, work6502);
  yield await compare({
    work: `6502, ${name}`,
    unit: 'cycle',
    ours: ours(mos6502, work6502),
    peer,
    target: TARGET_6502,
  });
  mos6502.onWrite(0xffff, () => {});
  yield await compare({ work: `6502 with a write hook, ${name}`, unit: 'cycle', ours: ours(mos6502, work6502), peer });

  // The other program needs more RAM than the console has.
  if (name === 'lfsr') {
    const cartridge = new Uint8Array(0x1000);
    cartridge.set(work6502.bytes);
    const moved = { ...work6502, origin: 0xf000, doneAddress: 0xf000 + work6502.doneAddress - work6502.origin };
    yield await compare({
      work: `Atari 2600, ${name}`,
      unit: 'cycle',
      ours: ours(await createAtari(cartridge), moved),
      peer,
    });
  }

  const rom = new Uint8Array(0x8000);
  rom.set(workSm83.bytes, workSm83.origin);
  const emulator = await timePeer('gameboy-emulator', workSm83, onGameboyEmulator(rom, workSm83));
  const sm83 = await onBare(createSm83, workSm83);
  yield await compare({ work: `SM83, ${name}`, unit: 'T-cycle', ours: ours(sm83, workSm83), peer: emulator });
  const gameBoy = ours(await createGameBoy(rom), workSm83);
  const row = await compare({ work: `Game Boy, ${name}`, unit: 'T-cycle', ours: gameBoy, peer: emulator });
  yield row;
  yield { ...row, peer: { ...peer, name: "6502.ts's clock rate" }, target: TARGET_GAME_BOY };
}

async function* libraryRows(): AsyncGenerator<Row> {
  const cpu = await onBare(createMos6502, workload('6502-mixed'));
  const multiply = 0x04bd;
  const inputs = { a: {}, x: {} };
  const table = cpu.sweep(multiply, { inputs, outputs: ['$8A:2'] });
  deepStrictEqual(
    table.outputs['$8A:2'],
    table.inputs.a.map((a, row) => a * table.inputs.x[row]),
  );
  yield await compare({
    work: '`sweep` of an 8-bit multiply',
    unit: 'call',
    ours: () => cpu.sweep(multiply, { inputs, outputs: ['$8A:2'] }).calls,
  });
  const repeated = (work: (index: number) => unknown) => (): number => {
    for (let index = 0; index < 10_000; index++) work(index & 0xff);
    return 10_000;
  };
  yield await compare({
    work: '`call` of the same',
    unit: 'call',
    ours: repeated((a) => cpu.call(multiply, { inputs: { a, x: 77 } })),
  });
  cpu.pc = 0x0400;
  yield await compare({ work: '`step`', unit: 'instruction', ours: repeated(() => cpu.step()) });
}

/** Each run is on a new machine. */
async function* testRomRows(folder: string): AsyncGenerator<Row> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const read = (name: string): Buffer =>
    readFileSync(join(folder, paths.find((path) => basename(path) === name) ?? name));
  const dormann = { bytes: read('6502_functional_test.bin'), origin: 0, doneAddress: 0x3469 };
  const theirs = on6502Ts(dormann, 0x0400);
  const peer = { name: '6502.ts', rate: await rateOf({ name: '6502.ts', run: () => (theirs(), 96_241_364) }) };
  const runDormann = async (): Promise<number> => {
    const cpu = await onBare(createMos6502, dormann);
    cpu.pc = 0x0400;
    const { reason, cycles } = cpu.run({ until: dormann.doneAddress });
    strictEqual(reason, 'target');
    return cycles;
  };
  yield await compare({
    work: "6502, Dormann's functional test",
    unit: 'cycle',
    ours: runDormann,
    peer,
    target: TARGET_DORMANN,
  });

  const blargg = read('cpu_instrs.gb');
  const runBlargg = async (): Promise<number> => {
    const gameBoy = await createGameBoy(blargg);
    let text = '';
    gameBoy.onSerial((byte) => (text += String.fromCharCode(byte)).endsWith('Passed') && gameBoy.stop());
    const { reason, cycles } = gameBoy.run();
    strictEqual(reason, 'breakpoint');
    return cycles;
  };
  yield await compare({
    work: "Game Boy, Blargg's cpu_instrs",
    unit: 'T-cycle',
    ours: runBlargg,
    peer: { ...peer, name: "6502.ts's clock rate" },
    target: TARGET_BLARGG,
  });
  yield* gameBoyPictureRows(read('dmg-acid2.gb'));
}

async function* rows(): AsyncGenerator<Row> {
  yield* programRows('lfsr');
  yield* programRows('mixed');
  yield* libraryRows();
  yield* atariPictureRows();
  if (TEST_ROMS) yield* testRomRows(TEST_ROMS);
}

export const suite: Suite = {
  title: 'CPUs',
  headlines: 2,
  method:
    'Two programs for each CPU, from `bench/cpu/workloads.json`, run to their end once their hot code is compiled; ' +
    "every run's result is checked. The peers are 6502.ts 1.1.4 with its batched core, and gameboy-emulator 1.1.2 with " +
    'only its CPU and timer ticked. The test ROMs are timed when `CARTWRIGHT_TEST_ROMS` names their folder, and Stella, with its sound, ' +
    'by `stella -profile` when it is installed.',
  rows,
};
