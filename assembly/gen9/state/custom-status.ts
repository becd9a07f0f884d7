import { Status } from '../terms';
import { STATUS_CAPACITY } from './layout';

/** What a custom status does by itself. The rest is in its callbacks. */
@unmanaged
export class CustomStatus {
  /** A bit for each type that cannot get it. */
  immuneTypes: u32;
  /** Taken at the end of each turn, in `SHARES` of the maximum HP. */
  damage: u16;
  /** The ends of turn on the field after which it is cured; 0 for never. */
  turns: u16;
}

@lazy const CUSTOM_STATUSES = memory.data(STATUS_CAPACITY * offsetof<CustomStatus>(), 4);

@inline export function isCustomStatus(status: Status): bool {
  return status > Status.Tox;
}

export function customStatus(status: Status): CustomStatus {
  return changetype<CustomStatus>(CUSTOM_STATUSES + status * offsetof<CustomStatus>());
}
