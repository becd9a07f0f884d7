import { describe, expect, test } from 'vitest';
import { createAtari } from '../../js/cpu/index.ts';
import { code } from './programs.ts';

/** Each KiB holds its own number, plus $80 in every other 128 bytes. The program is at $FC00 in every bank. */
function cartridge(kib, text, origin = 0xc00) {
  const rom = new Uint8Array(kib * 1024).map((_, offset) => ((offset >> 10) & 0x3f) | (offset & 0x80));
  for (let bank = 0; bank < rom.length; bank += 0x1000) {
    rom.set(code(`${text} 02`), bank + origin);
    rom.set([origin & 0xff, 0xf0 | (origin >> 8)], bank + 0xffc);
  }
  return rom;
}

function withGaps(rom) {
  for (let bank = 0; bank < rom.length; bank += 0x1000) rom.fill(0xff, bank, bank + 0x100);
  return rom;
}

/** Loads from an address, and pushes the byte. */
const show = (address) => `ad ${address} 48`;
const FE = cartridge(8, '20 00d0 c6 c5 ad 00f4 85 81');
FE.set(code('ad 00f4 85 80 60'), 0x1000);

describe.each([
  ['interpreted', () => {}],
  ['compiled', (machine) => machine.driver.compiler.compile(machine.pc)],
])('%s', (_, prepare) => {
  test.each([
    ['F8SC', withGaps(cartridge(8, `a9 42 8d 05f0 ad f8ff ${show('85f0')} ${show('00f1')}`)), [0x42, 0]],
    ['F4SC', withGaps(cartridge(32, `a9 42 8d 7ff0 ad fbff ${show('fff0')} ${show('00f1')}`)), [0x42, 28]],
    ['FA', cartridge(12, `${show('00f2')} 8d 80f0 ad f8ff ${show('80f1')} ${show('00f2')}`), [8, 8, 0]],
    ['E0', cartridge(8, `${show('00f4')} ad e0ff ad e9ff ad f2ff ${['00f0', '00f4', '00f8'].map(show)}`), [5, 0, 1, 2]],
    [
      'E7',
      cartridge(16, `ad e5ff ${show('00f0')} 8d e7ff 8d 01f0 ${show('01f4')} ${show('00fa')}`, 0xc00),
      [10, 10, 14],
    ],
    ['E7', cartridge(16, `ad e2ff a9 07 8d 00f8 ad e9ff ${show('00f9')} ad e8ff ${show('00f9')}`), [0, 7]],
    [
      '3F',
      cartridge(8, `a9 02 85 3f ${show('00f0')} a9 01 85 09 ${show('00f0')} 85 49 ${show('00f0')} 85 3f`),
      [4, 2, 2],
    ],
    ['3E', cartridge(32, `a9 09 85 3e 8d 01f4 ${show('01f0')} 85 3f ${show('01f0')} 85 3f`), [9, 18]],
    ['EF', cartridge(64, `ad e0ff ${show('00f0')} ad efff ${show('00f0')}`), [0, 60]],
  ])('%s is told apart, and switches', async (scheme, rom, pushed) => {
    const machine = await createAtari(rom);
    prepare(machine);
    expect([machine.scheme, machine.run()]).toMatchObject([scheme, { reason: 'jam', unemulated: [] }]);
    expect([...machine.read(machine.s + 1, 0xfd - machine.s)].reverse()).toEqual(pushed);
  });

  test('FE follows a JSR and its RTS', async () => {
    const machine = await createAtari(FE);
    machine.s = 0xff;
    prepare(machine);
    expect([machine.scheme, machine.run().reason, ...machine.read(0x80, 2)]).toEqual(['FE', 'jam', 5, 1]);
  });
});

test('reading a write port spoils the byte, as on a console', async () => {
  const machine = await createAtari(withGaps(cartridge(8, 'a9 42 8d 05f0 ad 05f0')));
  machine.run();
  expect(machine.cartridgeRam[5]).toBe(0xf0);
});

test("a snapshot holds the cartridge's RAM, and belongs to its scheme", async () => {
  const rom = withGaps(cartridge(8, ''));
  const [machine, other, plain] = await Promise.all(
    [{}, {}, { scheme: 'f8' }].map((options) => createAtari(rom, options)),
  );
  machine.poke(0xf080, 9);
  other.restore(machine.snapshot());
  expect([other.cartridgeRam[0], plain.scheme]).toEqual([9, 'F8']);
  expect(() => plain.restore(machine.snapshot())).toThrow('different bank scheme');
});

test.each([
  ['DPC', new Uint8Array(10_495)],
  ['DPC+', cartridge(32, '44 50 43 2b')],
  ['CDF', cartridge(32, '43 44 46 4a')],
  ['UA', cartridge(8, 'ad 4002')],
])('%s is refused by name', async (name, rom) => {
  await expect(createAtari(rom)).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining(` ${name} scheme`),
  });
});

test('a scheme that is named must fit the ROM', async () => {
  await expect(createAtari(cartridge(16, ''), { scheme: 'E0' })).rejects.toThrow('which no E0 cartridge has');
});
