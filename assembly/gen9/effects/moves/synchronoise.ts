import { Move } from '../../data/ids.generated';
import { move } from '../../hooks/move';

move(Move.Synchronoise).onImmune((user, target) => !(user.typeMask & target.typeMask));
