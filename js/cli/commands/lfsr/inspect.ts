import { grouped, table } from '../../../core/format.ts';
import type { CodeOptions, DrawOptions, Register } from '../../../lfsr/index.ts';
import { checkWhole, hexOf } from '../../../lfsr/numbers.ts';
import { SHIFTS } from '../../../lfsr/wiring.ts';
import { print, printJson } from '../../output.ts';
import { kindOf, registerJson, toJson } from './describe.ts';
import { registerOf, type Call } from './flags.ts';

const WIDEST_GRID = 5;

export function printDistance(call: Call<{ limit?: bigint }>): Promise<void> {
  const register = registerOf(call);
  const { limit } = call.own;
  const distance = register.distanceTo(call.args[0], { limit });
  if (call.flags.json)
    return printJson({ ...registerJson(register), distance: distance === null ? null : toJson(distance) });
  const [from, to] = [register.state, checkWhole(call.args[0], 'state')].map((state) => hexOf(state, register.width));
  if (distance !== null) return print(`${to} is ${grouped(distance)} step${distance === 1 ? '' : 's'} after ${from}.`);
  return print(`${to} does not come after ${from}${limit === undefined ? '' : ` within ${grouped(limit)} steps`}.`);
}

export function printConversion(call: Call): Promise<void> {
  const register = registerOf(call);
  const forms = (['galois', 'fibonacci'] as const).flatMap((form) =>
    SHIFTS.map((shift) => register.convert({ form, shift })),
  );
  if (call.flags.json) return printJson({ registers: forms.map(registerJson) });
  const rows = forms.map((form) => [kindOf(form), form.formatTap(), hexOf(form.state, form.width)]);
  const title = `These output the same bits, by ${register.formatTap('polynomial')}:`;
  return print(`${title}\n${table([['Register', 'Tap', 'Seed'], ...rows])}`);
}

/** The fewest steps between draws that reach every pair, if a number up to the register's width does. */
function stepsForAllPairs(register: Register, draw: DrawOptions): number | null {
  if (2 * draw.bits > register.width) return null;
  for (let steps = draw.bits; steps <= register.width; steps++) {
    const { reached, possible } = register.drawPairs({ ...draw, steps });
    if (reached === possible) return steps;
  }
  return null;
}

export async function printPairs(call: Call<Omit<DrawOptions, 'bits'>>): Promise<void> {
  const register = registerOf(call);
  const draw = { ...call.own, bits: Number(checkWhole(call.args[0], 'bits')) };
  const { reached, possible, counts } = register.drawPairs(draw);
  const stepsForAll = stepsForAllPairs(register, draw);
  if (call.flags.json) {
    return printJson({
      reached,
      possible,
      stepsForAll,
      counts: counts.map((row) => row.map((count) => toJson(count))),
    });
  }
  const apart = (steps = 1): string => `${steps} step${steps === 1 ? '' : 's'} apart`;
  await print(
    `Two ${draw.bits}-bit draws ${apart(draw.steps)} reach ${grouped(reached)} of the ${grouped(possible)} pairs.`,
  );
  if (reached < possible && stepsForAll) await print(`Draws ${apart(stepsForAll)} reach them all.`);
  if (draw.bits > WIDEST_GRID) return;
  const rows = counts.map((row, first) => [String(first), ...row.map((count) => (count ? String(count) : '.'))]);
  await print(`\nTimes in one period, by first draw (down) and second (across):`);
  await print(table([['', ...counts.map((_, second) => String(second))], ...rows], 'r'));
}

export function printCode(call: Call<CodeOptions>): Promise<void> {
  const code = call.lfsr.code(registerOf(call), call.own);
  if (!call.flags.json) return print(code.source.trimEnd());
  return print(JSON.stringify(code, (_, value: unknown) => (value instanceof Uint8Array ? [...value] : value)));
}
