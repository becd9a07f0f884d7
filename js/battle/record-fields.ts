// A record may carry fields of its owner's, so only those that look like a mistake are refused.
import { checkObject, refuseStrayKeys } from '../core/check.ts';
import { at, badInput } from '../core/errors.ts';

type Fields = Record<string, unknown>;

export interface RecordFields {
  gen: 1 | 9;
  /** The inputs that this generation reads, beside those that every record has. */
  record: readonly string[];
  start?: readonly string[];
  step?: readonly string[];
}

const IN_EVERY_RECORD = ['version', 'gen', 'format', 'p1', 'p2', 'position', 'seed', 'steps'];
/** Inputs of some part of some generation's records, and what people wrap the settings in. */
const INPUTS = [
  'choices',
  'rolls',
  'generator',
  'rng',
  'freezeClause',
  'playOn',
  'desyncClause',
  'rules',
  'switches',
].concat(['teamPreview', 'bring', 'startingField', 'terastallization', 'game', 'options', 'settings']);

export function checkRecordFields(record: Fields, { gen, start = [], step = [], ...own }: RecordFields): void {
  if (record.gen !== undefined && String(record.gen) !== String(gen)) badInput(`this record is not of Gen ${gen}`);
  const inRecord = [...IN_EVERY_RECORD, ...own.record];
  refuseStrayKeys(record, `a Gen ${gen} record`, inRecord, INPUTS);

  const elsewhere = [...INPUTS, ...inRecord.filter((key) => key !== 'p1' && key !== 'p2')];
  if (record.start != null) refuseStrayKeys(checkObject(record.start, 'start'), 'start', start, elsewhere);
  const inStep = ['choices', ...step];
  const seen = new Set<string>();
  for (const [index, fields] of (Array.isArray(record.steps) ? record.steps : []).entries()) {
    // Steps nearly always have the same keys, and a long file has millions of them.
    if (typeof fields !== 'object' || !fields || Object.keys(fields).every((key) => seen.has(key))) continue;
    at(`step ${index + 1}`, () => refuseStrayKeys(fields, 'a step', inStep, elsewhere));
    for (const key in fields) seen.add(key);
  }
}
