import { useCalledMove } from '../action';
import { Reason } from '../constants';
import { metronomeMove } from '../draws';
import { Side } from '../state';

export function metronome(user: Side, target: Side): void {
  useCalledMove(user, target, metronomeMove(), Reason.Metronome);
}
