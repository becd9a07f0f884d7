import { Status } from '../constants';
import { Side } from '../state';
import { applyBurn } from '../stats';
import { setStatus } from './status';

export function burn(target: Side): void {
  setStatus(target, Status.Burn);
  applyBurn(target);
}
