// Perish Song: all who hear it faint at the end of the third turn after this one, unless they leave.

import { byVolatile } from '../../causes';
import { Move } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emit, emitAside } from '../../events';
import { Hit } from '../../hit';
import { HitFlag } from '../../hit-flags';
import { condition } from '../../hooks/condition';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { move } from '../../hooks/move';
import { knockOut } from '../../mechanics/faint';
import { addVolatile } from '../../mechanics/volatiles';
import { actives } from '../../state/lineup';
import { Mon, NOBODY } from '../../state/mon';
import { Volatile } from '../../terms';
import { affectEach, audienceOf } from './phrases';

function showPerishCount(mon: Mon): void {
  emit(EventKind.Start, mon, byVolatile(Volatile.PerishSong), mon.timer(Volatile.PerishSong));
}

condition(Volatile.PerishSong)
  .lasts(4)
  .onResidual(EndOfTurn.PerishSong, showPerishCount)
  .onEnd((mon) => {
    showPerishCount(mon);
    knockOut(mon);
  });

function doom(mon: Mon, hit: Hit): bool {
  if (!addVolatile(mon, Volatile.PerishSong, hit.user, hit.cause)) return false;
  emitAside(EventKind.Start, mon, byVolatile(Volatile.PerishSong), 3);
  return true;
}

// It fails only if everyone hears it, and is counting down already.
move(Move.PerishSong).onAttempt((user, target, hit) => {
  const audience = audienceOf(hit),
    doomed = affectEach(audience, hit, doom);
  if (!doomed && audience == actives()) return HitFlag.NoEffect;
  emit(EventKind.FieldActivate, NOBODY, hit.cause);
  return HitFlag.Success;
});
