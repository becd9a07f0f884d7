import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { move } from '../../hooks/move';
import { hurt } from '../../mechanics/health';
import { Mon } from '../../state/mon';

function splash(user: Mon, target: Mon, hit: Hit): void {
  hurt(target.ally, target.ally.maxHp / 16, user, hit.cause);
}

move(Move.FlameBurst).onHit(splash).onAfterSubstituteHit(splash);
