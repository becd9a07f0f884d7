import { describe, expect, it } from 'vitest';
import { createAtari, createMos6502, createSm83 } from '../../js/cpu/index.ts';
import { lfsr, range } from './model.ts';
import { REGISTERS, VARIANTS } from './programs.ts';

const CORES = {
  6502: {
    core: await createMos6502(),
    callCycles: 6,
    places: [{}, { address: 0xfe, origin: 0xf0f8 }, { address: 0x300 }],
  },
  sm83: {
    core: await createSm83(),
    callCycles: 24,
    places: [{}, { address: 0xff80, origin: 0x40f8 }, { address: 0xc0ff }],
  },
};

/** Every state up to 16 bits, and an even spread of wider ones. Calls of several steps get a thinner spread. */
function statesToTry(width, steps) {
  const most = steps > 8 ? 8 : width > 16 || (steps > 1 && width > 10) ? 256 : 2 ** 16;
  return { to: 2 ** width - 1, step: 2 ** width <= most ? 1 : Math.floor(2 ** width / most / 1.618) | 1 };
}

/** What `steps` steps make of any state, the stuck one too: the map is affine, so single bits give the rest. */
function mapOf(register, steps) {
  const probe = register.clone();
  const image = (state) => {
    try {
      probe.state = state;
    } catch {
      return state;
    }
    return probe.peek(steps);
  };
  const origin = image(0);
  const columns = range(0, register.width - 1).map((bit) => image(2 ** bit) ^ origin);
  return (state) => {
    let result = origin;
    for (let bit = 0; bit < columns.length; bit++) result ^= columns[bit] & -((state >>> bit) & 1);
    return result >>> 0;
  };
}

describe.each(Object.keys(CORES))('%s code', (cpu) => {
  const { core, callCycles, places } = CORES[cpu];

  function run(register, options) {
    const { bytes, origin, state, routines } = lfsr.code(register, { cpu, ...options });
    const { steps = 1 } = options;
    const place = `${state.address}:${state.size}`;
    core.memory.set(bytes, origin);
    expect(Object.keys(routines)).toEqual(register.reversible ? ['forward', 'back'] : ['forward']);
    return Object.entries(routines).map(([role, routine]) => {
      const expected = mapOf(register, role === 'back' ? -steps : steps);
      const inputs = { [place]: statesToTry(register.width, steps) };
      const table = core.sweep(routine.address, { inputs, outputs: [place, 'a'] });
      const [states, results, lowBytes] = [table.inputs[place], table.outputs[place], table.outputs.a];
      const wrong = states.find(
        (from, row) => results[row] !== expected(from) || lowBytes[row] !== (results[row] & 0xff),
      );
      expect({ wrong, unfinished: table.unfinished }, `${role} of ${JSON.stringify(register)}`).toEqual({
        unfinished: [],
      });
      const cycles = table.cycles.sort();
      return { stated: routine.cycles, measured: { min: cycles[0] + callCycles, max: cycles.at(-1) + callCycles } };
    });
  }

  it('takes one step as the library does, in exactly the cycles stated', () => {
    REGISTERS.forEach((register, i) => {
      for (const { stated, measured } of run(register, places[i % 3])) expect(measured).toEqual(stated);
    });
  });

  it('takes several steps a call, within the cycles stated', () => {
    REGISTERS.forEach((register, i) => {
      const variant = VARIANTS[1 + ((i + (i >> 3)) % (VARIANTS.length - 1))];
      for (const { stated, measured } of run(register, { ...places[i % 3], ...variant })) {
        expect(measured.min).toBeGreaterThanOrEqual(stated.min);
        expect(measured.max).toBeLessThanOrEqual(stated.max);
        if (variant.steps <= Math.min(register.width, 3) && register.width <= 10 && register.reversible)
          expect(measured).toEqual(stated);
      }
    });
  });
});

describe("the episode's routine", () => {
  it('is its ten bytes, at 23 or 24 cycles', () => {
    const { forward, back } = lfsr.code(lfsr.preset('episode')).routines;
    expect([...forward.bytes]).toEqual([0xa5, 0x80, 0x4a, 0x90, 0x02, 0x49, 0xd4, 0x85, 0x80, 0x60]);
    expect([forward.cycles, back.cycles]).toEqual([
      { min: 23, max: 24 },
      { min: 23, max: 24 },
    ]);
  });

  it.each([
    [{ steps: 0 }, 'steps must be a whole number from 1 to 256'],
    [{ cpu: 'z80' }, 'cpu must be one of'],
    [{ cpu: 'sm83', seeding: 'power-on' }, 'needs the 6502'],
    [{ cpu: 'sm83', address: 0x80 }, 'address must be'],
    [{ origin: 0xfff0 }, 'past $FFFF'],
    [{ origin: 0x78 }, 'over the state'],
    [{ name: 'a b; c' }, 'name must be a label'],
  ])('refuses %o', (options, cause) => {
    expect(() => lfsr.code(lfsr.preset('episode'), options)).toThrow(cause);
  });

  it('is not written for more than 32 bits', () => {
    expect(() => lfsr.code(lfsr.preset('super-mario-bros'))).toThrow('up to 32 bits, not 56');
  });
});

describe('seeding from the timer', () => {
  const word = (address) => [address & 0xff, address >> 8];
  const JSR = 0x20;

  /** A cartridge with the generated code at $F000, and `main` at $F800. */
  function cartridge(code, main) {
    const rom = new Uint8Array(4096);
    rom.set(code.bytes);
    rom.set([0xa2, 0xff, 0x9a, ...main], 0x800); // ldx #$FF, txs
    rom.set(word(0xf800), 0xffc);
    return rom;
  }

  const registers = [
    ...['episode', 'pitfall', 'nes-tetris', 'game-boy-noise-7', 'tia-poly4'].map((id) => lfsr.preset(id)),
    lfsr.register({ tap: 0x80200003 }),
    lfsr.register({ tap: 0xd4, feedback: 'xnor' }),
    lfsr.register({ tap: 0xd0, form: 'fibonacci', shift: 'left' }),
  ];

  it.each(registers)('never stalls the $width-bit $form register with the tap $tap, at power-on', async (register) => {
    const code = lfsr.code(register, { seeding: 'power-on' });
    const atari = await createAtari(cartridge(code, [JSR, ...word(code.routines.seed.address)]));
    const atPowerOn = atari.snapshot();
    const seeds = range(0, 255).map((count) => {
      atari.restore(atPowerOn);
      const unhook = atari.onRead(0x284, () => atari.substitute(count));
      expect(atari.run({ until: 0xf806, maxCycles: 200 }).reason).toBe('target');
      unhook();
      return atari.peek(`0x80:${code.state.size}`);
    });
    const probe = register.clone();
    expect(seeds.filter((seed) => ((probe.state = seed), probe.period === 1))).toEqual([]);
    expect(new Set(seeds).size).toBeGreaterThanOrEqual(Math.min(2 ** register.width, 256) - 2);
  });

  it('takes the count that the machine powers on with', async () => {
    const code = lfsr.code(lfsr.preset('episode'), { seeding: 'power-on' });
    for (const [timer, seed] of [
      [0x5a, 0x5a],
      [0, 1],
    ]) {
      const atari = await createAtari(cartridge(code, [JSR, ...word(code.routines.seed.address)]), { timer });
      atari.run({ until: 0xf806 });
      expect(atari.ram[0]).toBe(seed);
    }
  });

  it.each(['fire', 'reset'])(
    'waits for %s, and gives a seed that depends on the frame of the press',
    async (seeding) => {
      const code = lfsr.code(lfsr.preset('episode'), { seeding });
      const { seed } = code.routines;
      // A title screen of 262 lines: ldy #131, then two WSYNCs, dey and bne; then the poll, and bcc to the next frame.
      const frame = [0xa0, 131, 0x85, 0x02, 0x85, 0x02, 0x88, 0xd0, 0xf9, JSR, ...word(seed.address), 0x90, 0xf2];
      const atari = await createAtari(cartridge(code, frame));
      const seeded = 0xf803 + frame.length;
      const seeds = range(1, 256).map(() => {
        expect(atari.run({ until: seeded, maxCycles: 262 * 76 }).reason).toBe('limit');
        const waiting = atari.snapshot();
        if (seeding === 'fire') atari.setJoystick(0, ['fire']);
        else atari.setSwitches({ reset: true });
        expect(atari.run({ until: seeded, maxCycles: 2 * 262 * 76 }).reason).toBe('target');
        const state = atari.ram[0];
        atari.restore(waiting);
        return state;
      });
      expect(seeds).not.toContain(0);
      expect(new Set(seeds).size).toBe(255);
    },
  );
});
