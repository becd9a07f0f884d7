// In a worker: builds a query one input at a time, so that a refusal is laid beside the input that caused it.
import { messageOf } from '../../core/errors.ts';
import { Problem, typedNumber } from '../shell/problem.ts';
import { keyOf, STAGES, type Attack, type Detail, type Role } from './inputs.ts';

export type Part = readonly [key: string, fields: () => object];

/** The field has a label, so the library's own name for it is left out. */
export function blameField<T>(key: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const message = messageOf(error).replace(/^((combatant|attacker|defender|move)[\w.]*: )+/, '');
    throw new Problem(message.replace(/^[\w.]+ must/, 'this must'), key);
  }
}

/** `check` is given the whole so far, after each part. */
export function assemble<T>(parts: readonly Part[], check: (whole: object) => T): T {
  const whole = {};
  return parts.map(([key, fields]) => blameField(key, () => check(Object.assign(whole, fields())))).at(-1)!;
}

/** Nothing if the input is blank. */
export function partOf(values: Attack, role: Role, detail: Detail, fields: (text: string) => object): Part[] {
  const key = keyOf(role, detail);
  const text = values[key].trim();
  return text ? [[key, () => fields(text)]] : [];
}

export function identityParts(values: Attack, role: Role): Part[] {
  return [
    [role, () => ({ species: values[role] })],
    ...partOf(values, role, 'level', (text) => ({ level: typedNumber(text) })),
  ];
}

export function conditionParts(values: Attack, role: Role): Part[] {
  return [
    ...partOf(values, role, 'status', (status) => ({ status })),
    ...partOf(values, role, 'hp', (text) => ({ hp: typedNumber(text) })),
  ];
}

export function stagesOf(values: Attack, role: Role, gen: 1 | 9): Record<string, number> {
  return Object.fromEntries(STAGES[gen].map((stage) => [stage, Number(values[keyOf(role, stage)])]));
}
