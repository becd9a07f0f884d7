import { hex } from '../../core/format.ts';
import { createLfsr, PRESETS } from '../../lfsr/index.ts';
import type { CodeOptions, Count, Layout, PitfallScreen, Preset, PresetId, Register } from '../../lfsr/index.ts';
import { answer, lazy } from '../shell/answer.ts';
import { blame, wholeNumber } from '../shell/problem.ts';
import { isPreset, type CodeInputs, type RegisterInputs } from './inputs.ts';

export interface RegisterView extends Layout {
  width: number;
  tap: bigint;
  state: bigint;
  /** The states from `NEARBY` steps back to as many ahead; null where the past has no unique answer. */
  nearby: (bigint | null)[];
  period: Count;
  leadIn: number;
  maximal: boolean;
  polynomial: string;
  inverseTap: string | null;
}

const NEARBY = 3;

const load = lazy(createLfsr);

async function registerOf(inputs: RegisterInputs): Promise<Register> {
  const lfsr = await load();
  const { tap, form, shift, feedback } = inputs as RegisterInputs & Layout;
  const width = wholeNumber(inputs, 'width', 2, 64);
  const { onCycle }: Partial<Preset> = isPreset(inputs) ? PRESETS[inputs.preset as PresetId] : {};
  const wiring = { tap, width, form, shift, feedback };
  blame('tap', () => lfsr.isMaximal(wiring));
  return blame('seed', () => lfsr.register({ ...wiring, seed: inputs.seed, onCycle }));
}

function peek(register: Register, steps: number): bigint | null {
  try {
    return BigInt(register.peek(steps));
  } catch {
    return null;
  }
}

/** With no routine to do it, the program has to seed the state, and cleared RAM is usually the one state that is stuck. */
function seedNote({ state, width, feedback }: Register): string {
  const stuck = feedback === 'xor' ? 'From 0 it returns 0 for ever.' : 'With every bit set it may never change.';
  return `; Store the seed, $${hex(state, Math.ceil(width / 4))}, in Random before the first call.\n; ${stuck}\n`;
}

const methods = {
  async view(inputs: RegisterInputs, steps: number): Promise<RegisterView> {
    const register = await registerOf(inputs);
    blame('steps', () => register.jump(steps));
    const { width, form, shift, feedback, period, leadIn, maximal } = register;
    return {
      width,
      form,
      shift,
      feedback,
      period,
      leadIn,
      maximal,
      tap: BigInt(register.tap),
      state: BigInt(register.state),
      nearby: Array.from({ length: 2 * NEARBY + 1 }, (_, index) => peek(register, index - NEARBY)),
      polynomial: register.formatTap('polynomial'),
      inverseTap: register.reversible ? register.inverse().formatTap('assembly') : null,
    };
  },

  async source(inputs: RegisterInputs & CodeInputs): Promise<string> {
    const [lfsr, register] = [await load(), await registerOf(inputs)];
    const options = { cpu: inputs.cpu, steps: wholeNumber(inputs, 'perCall', 1, 256) } as CodeOptions;
    const { source } = lfsr.code(register, options);
    const seeding = inputs.seeding as CodeOptions['seeding'];
    return seeding
      ? blame('seeding', () => lfsr.code(register, { ...options, seeding }).source)
      : seedNote(register) + source;
  },

  screens: async (): Promise<PitfallScreen[]> => (await load()).pitfall().screens,
};

export type LfsrApi = typeof methods;
answer(methods);
