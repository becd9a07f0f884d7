// A Micle Berry that has been eaten makes its holder's next accuracy check a fifth easier.

import { byItem } from '../causes';
import { Item } from '../data/ids.generated';
import { EventKind } from '../event-kinds';
import { emit } from '../events';
import { dropVolatile } from '../mechanics/volatiles';
import { X1_2, modify } from '../modifiers';
import { Mon } from '../state/mon';
import { Volatile } from '../terms';

export function withMicleBerry(user: Mon, accuracy: i32): i32 {
  dropVolatile(user, Volatile.MicleBerry);
  emit(EventKind.EndItem, user, byItem(Item.MicleBerry));
  return modify(accuracy, X1_2);
}
