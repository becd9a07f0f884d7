// What `--show` and `--expect` can ask about: a place, the last frame's scanlines, or its picture.
import { at } from '../../../core/errors.ts';
import type { RunResult } from '../../../cpu/index.ts';
import { type Flags, misuse, parseAssignment, splitAssignment } from './flags.ts';
import type { Machine } from './load.ts';
import { differenceOf, readPng } from './picture.ts';
import { describeValue } from './present.ts';

/** Says what is wrong, if anything is. */
type Check = () => string | undefined;

export const hasFinished = ({ reason }: Pick<RunResult, 'reason'>): boolean =>
  reason === 'target' || reason === 'frame';

/** A program's own symbol comes before either of these names. */
const means = ({ cpu }: Machine, place: string, name: 'scanlines' | 'picture'): boolean =>
  place === name && !cpu.symbols.has(place);

export function valueOf(machine: Machine, place: string): number {
  if (!means(machine, place, 'scanlines')) return machine.cpu.peek(place);
  return machine.atari?.frameLines ?? misuse('scanlines is for the Atari');
}

async function pictureCheck({ picture }: Machine, path: string): Promise<Check> {
  if (!picture) misuse('--expect picture is for a console');
  const wanted = await readPng(path);
  return () => {
    const difference = differenceOf(picture(), wanted);
    return difference && `the picture is not ${path}: ${difference}`;
  };
}

function valueCheck(machine: Machine, text: string): Check {
  const [place, wanted] = parseAssignment(text, '--expect', machine.cpu.symbols);
  const describe = means(machine, place, 'scanlines') ? String : describeValue;
  const check: Check = () => {
    const found = typeof wanted === 'number' ? [valueOf(machine, place)] : [...machine.cpu.read(place, wanted.length)];
    const [got, needed] = [found, [wanted].flat()].map((values) => values.map((value) => describe(value)).join(', '));
    return got === needed ? undefined : `${place} is ${got}, not ${needed}`;
  };
  at('--expect', check);
  return check;
}

/** Checks the flags before the run, and returns the function that lists what a run has left unmet. */
export async function prepareExpectations(machine: Machine, flags: Flags): Promise<(result: RunResult) => string[]> {
  const checks: Check[] = [];
  for (const text of flags.expect ?? []) {
    const [place, value] = splitAssignment(text, '--expect');
    checks.push(means(machine, place, 'picture') ? await pictureCheck(machine, value) : valueCheck(machine, text));
  }
  return (result) => [
    ...(hasFinished(result) ? [] : [`the run did not finish (${result.reason})`]),
    ...checks.flatMap((check) => check() ?? []),
  ];
}
