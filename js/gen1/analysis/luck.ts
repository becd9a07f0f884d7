import { RngModel } from '../../../assembly/gen1/constants.ts';
import { STREAM_PERIOD } from '../../../assembly/random/constants.ts';
import { checkInteger, checkOneOf } from '../../core/check.ts';
import { CartwrightError } from '../../core/errors.ts';
import type { FormatOptions } from '../../formats/types.ts';
import type { Gen1Core } from '../core.ts';
import { RNG_MODELS, writeSettings, type RngModelName } from '../options.ts';

export interface LuckOptions {
  /** `cartridge` by default, or `uniform` when no place is known. The other two are refused without one. */
  rng?: RngModelName;
  /** How many random numbers the battle has drawn so far: 0 on the first turn. */
  place?: number | null;
}

/** For a question about attacks outside any battle. */
export interface AttackRules extends LuckOptions, FormatOptions {
  /** No attack hangs the game, and a Psywave that rolls 0 fails. */
  desyncClause?: boolean;
}

/** Frees the resident state for such a question, with none of the last battle's rules left in it. */
export function stageRules({ residence }: Gen1Core, { desyncClause }: AttackRules): void {
  residence.vacate();
  writeSettings(residence.state, { desyncClause });
}

/** The model and the place that an answer holds for. */
export interface Luck {
  rng: RngModelName;
  /** Null under `uniform`, where it makes no difference. */
  place: number | null;
}

const LAST_PLACE = 1e9;

/** Nobody gets the luck of the first turn by accident: a model other than `uniform` needs a place. */
export function chooseLuck(rng: unknown, place: unknown = null): Luck {
  const known = place === null ? null : checkInteger(place, 'place', 0, LAST_PLACE);
  const model = checkOneOf(rng ?? (known === null ? 'uniform' : 'cartridge'), 'rng', RNG_MODELS);
  if (model === 'uniform') return { rng: model, place: null };
  if (known !== null) return { rng: model, place: known };
  throw new CartwrightError(
    'argument',
    `the ${model} model needs a place: how many random numbers have been drawn, 0 on the first turn`,
  );
}

/** The model's number, and the earliest place that is the same as the given one. */
export function luckNumbers({ rng, place }: Luck): [model: RngModel, place: number] {
  const model: RngModel = RNG_MODELS.indexOf(rng);
  return [model, model === RngModel.Cartridge ? place! % STREAM_PERIOD : Math.min(place ?? 0, STREAM_PERIOD)];
}
