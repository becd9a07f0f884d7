// Silvally's Memories and Genesect's Drives, and the two moves that take their types.

import { Move, Species } from '../../data/ids.generated';
import { ITEM_COUNT } from '../../data/sizes.generated';
import { itemData } from '../../data/tables.generated';
import { Hit } from '../../hit';
import { item } from '../../hooks/effect';
import { move } from '../../hooks/move';
import { Mon } from '../../state/mon';
import { ItemFlag } from '../../terms';
import { eitherIs } from './signature';

for (let id = 1; id < ITEM_COUNT; id++) {
  const flags = <i32>itemData(id).flags;
  if (flags & ItemFlag.IsMemory) item(id).onKeepsItem((self, other) => eitherIs(self, other, Species.Silvally));
  if (flags & ItemFlag.IsDrive) item(id).onKeepsItem((self, other) => eitherIs(self, other, Species.Genesect));
}

function takeTypeOf(kind: ItemFlag, user: Mon, hit: Hit): void {
  const held = itemData(user.liveItem);
  if ((<i32>held.flags) & kind) hit.type = held.type;
}

move(Move.MultiAttack).onModify((user, target, hit) => takeTypeOf(ItemFlag.IsMemory, user, hit));
move(Move.TechnoBlast).onModify((user, target, hit) => takeTypeOf(ItemFlag.IsDrive, user, hit));
