import { RngModel } from '../../../assembly/gen1/constants.ts';
import { STREAM_PERIOD } from '../../../assembly/random/constants.ts';
import { checkInteger, checkOneOf } from '../../core/check.ts';
import { RNG_MODELS, type RngModelName } from '../options.ts';

export interface LuckOptions {
  /** `cartridge` by default. Whatever is asked, it is `uniform` when no place is known. */
  rng?: RngModelName;
  /** How many random numbers the battle has drawn so far: 0 on the first turn. */
  place?: number | null;
}

/** The model and the place that an answer holds for. */
export interface Luck {
  rng: RngModelName;
  /** Null under `uniform`, where it makes no difference. */
  place: number | null;
}

const LAST_PLACE = 1e9;

/** Nobody gets the luck of the first turn by accident: a model other than `uniform` needs a place. */
export function chooseLuck(rng: unknown = 'cartridge', place: unknown = null): Luck {
  const model = checkOneOf(rng, 'rng', RNG_MODELS);
  const known = place === null ? null : checkInteger(place, 'place', 0, LAST_PLACE);
  return model === 'uniform' || known === null ? { rng: 'uniform', place: null } : { rng: model, place: known };
}

/** The model's number, and the earliest place that is the same as the given one. */
export function luckNumbers({ rng, place }: Luck): [model: RngModel, place: number] {
  const model: RngModel = RNG_MODELS.indexOf(rng);
  return [model, model === RngModel.Cartridge ? place! % STREAM_PERIOD : Math.min(place ?? 0, STREAM_PERIOD)];
}
