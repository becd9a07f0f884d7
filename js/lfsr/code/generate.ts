import { checkBoolean, checkInteger, checkObject, checkOneOf, checkString, refuse } from '../../core/check.ts';
import { CartwrightError } from '../../core/errors.ts';
import { NARROW_WIDTH } from '../numbers.ts';
import { Register } from '../register.ts';
import { assemble, dollars, writeLine, type Line, type Routine } from './listing.ts';
import { MOS6502 } from './mos6502.ts';
import { seedAtPowerOn, seedOnPress } from './seeding.ts';
import { SM83 } from './sm83.ts';
import { stepRoutine } from './steps.ts';
import type { Instructions, Target } from './target.ts';

export const CPUS = ['6502', 'sm83'] as const;
export const SEEDINGS = ['power-on', 'fire', 'reset'] as const;

export interface CodeOptions {
  /** `6502` (the default) writes for dasm, and `sm83` for RGBDS. */
  cpu?: (typeof CPUS)[number];
  /** Steps per call, from 1 (the default) to 256. */
  steps?: number;
  /** Repeats the step instead of looping over it. */
  unroll?: boolean;
  /** Adds a routine that seeds from the Atari 2600's timer: at power-on, or at the first press of Fire or Reset. */
  seeding?: (typeof SEEDINGS)[number];
  /** The state's label, and the start of each routine's. Defaults to `Random`. */
  name?: string;
  /** Where the state is, lowest byte first. Defaults to $80, or $C000 on the SM83. */
  address?: number;
  /** Where the code is. The bytes run anywhere, but a 6502 branch across a page costs a cycle more. */
  origin?: number;
  /** Leaves out the state's definition and the directives, for pasting into a program that has its own. */
  fragment?: boolean;
}

type Role = 'forward' | 'back' | 'seed';

export interface GeneratedCode {
  source: string;
  /** All the routines, to be loaded at `origin`. */
  bytes: Uint8Array;
  origin: number;
  state: { address: number; size: number };
  /** A register that loses a bit has no `back`. */
  routines: { forward: Routine } & Partial<Record<Role, Routine>>;
}

interface Draft {
  role: Role;
  suffix: string;
  purpose: string;
  lines: Line[];
}

const KEYS = ['cpu', 'steps', 'unroll', 'seeding', 'name', 'address', 'origin', 'fragment'];

function draftSteps(register: Register, cpu: Instructions, steps: number, unroll: boolean): Draft[] {
  const draft = (role: Role, suffix: string, from: Register, way: string): Draft => ({
    role,
    suffix,
    purpose: `${steps} step${steps > 1 ? 's' : ''} ${way}. A returns the state's low byte.`,
    lines: stepRoutine(from, cpu, steps, unroll),
  });
  const forward = draft('forward', 'Next', register, 'forwards');
  return register.reversible ? [forward, draft('back', 'Previous', register.inverse(), 'backwards')] : [forward];
}

function draftSeeding(register: Register, cpu: Instructions, seeding: (typeof SEEDINGS)[number]): Draft {
  const seed = { role: 'seed', suffix: 'Seed' } as const;
  if (seeding === 'power-on') {
    return { ...seed, purpose: 'Call at power-on, before the timer is set.', lines: seedAtPowerOn(register, cpu) };
  }
  const purpose = 'Call once a frame until it sets the carry, and leave the timer alone till then.';
  return { ...seed, purpose, lines: seedOnPress(register, cpu, seeding) };
}

function describe(register: Register, target: Target): string[] {
  const { width, form, shift, feedback } = register;
  const tap = `${register.formatTap('assembly')}, ${register.formatTap('polynomial')}`;
  return [
    `; ${width}-bit LFSR for ${target.assembler}: ${form} form, ${feedback.toUpperCase()}, shifting ${shift}, period ${register.period}.`,
    `; Tap ${tap}.`,
    `; A call may change ${target.changes}.`,
    ...(width > 8 ? ["; The state's lowest byte comes first."] : []),
    ...(width % 8 ? ['; Keep the bits above the state clear.'] : []),
    ...(register.reversible ? [] : ['; There is no backward routine: a step loses a bit, so it has no unique answer.']),
  ];
}

function checkName(value: unknown): string {
  const name = checkString(value, 'name');
  return /^[a-z]\w{2,39}$/i.test(name)
    ? name
    : refuse('name', 'a label of 3 to 40 letters, digits and underscores', name);
}

export function generateCode(register: Register, options: CodeOptions): GeneratedCode {
  if (!(register instanceof Register)) refuse('register', 'a register', register);
  checkObject(options, 'options', KEYS);
  if (register.width > NARROW_WIDTH) {
    throw new CartwrightError('limit', `code is written for up to ${NARROW_WIDTH} bits, not ${register.width}`);
  }
  const target = checkOneOf(options.cpu ?? '6502', 'cpu', CPUS) === '6502' ? MOS6502 : SM83;
  const steps = checkInteger(options.steps ?? 1, 'steps', 1, 256);
  const unroll = checkBoolean(options.unroll ?? false, 'unroll');
  const fragment = checkBoolean(options.fragment ?? false, 'fragment');
  const name = checkName(options.name ?? 'Random');
  const size = Math.ceil(register.width / 8);
  const [lowest, highest] = target.memory;
  const address = checkInteger(options.address ?? target.defaultAddress, 'address', lowest, highest + 1 - size);
  const origin = checkInteger(options.origin ?? target.defaultOrigin, 'origin', 0, 0xffff);
  const placement = { state: name, address, size };
  const cpu = target.instructions(placement);

  const drafts = draftSteps(register, cpu, steps, unroll);
  if (options.seeding !== undefined) {
    if (target !== MOS6502)
      throw new CartwrightError('argument', "seeding reads the Atari 2600's timer, so it needs the 6502");
    drafts.push(draftSeeding(register, cpu, checkOneOf(options.seeding, 'seeding', SEEDINGS)));
  }

  const source = [
    ...describe(register, target),
    ...(fragment ? [] : ['', ...target.header(placement, options.origin)]),
  ];
  const routines = {} as GeneratedCode['routines'];
  let bytes: number[] = [];
  for (const { role, suffix, purpose, lines } of drafts) {
    const routine = (routines[role] = assemble(name + suffix, origin + bytes.length, lines, steps, target));
    const { min, max } = routine.cycles;
    const cost = `${routine.bytes.length} bytes, ${min === max ? min : `${min} to ${max}`} ${target.unit}`;
    source.push(
      '',
      `; ${purpose}`,
      `; ${cost} with the call and return.`,
      target.label(routine.name),
      ...lines.map(writeLine),
    );
    bytes = [...bytes, ...routine.bytes];
  }
  const end = origin + bytes.length;
  if (end > target.codeEnd(origin) || (address < end && address + size > origin)) {
    const place = `${bytes.length} bytes of code at ${dollars(origin, 4)}`;
    throw new CartwrightError(
      'argument',
      `${place} would run over the state or past ${dollars(target.codeEnd(origin) - 1, 4)}`,
    );
  }
  return {
    source: `${source.join('\n')}\n`,
    bytes: Uint8Array.from(bytes),
    origin,
    state: { address, size },
    routines,
  };
}
