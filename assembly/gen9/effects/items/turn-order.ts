// Items that decide when the holder moves.

import { Ability, Item } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { item } from '../../hooks/effect';
import { X0_5 } from '../../modifiers';
import { Category } from '../../terms';
import { activate, itemActs } from '../idioms';

item(Item.MachoBrace).onSpeed(() => X0_5);
item(Item.PowerAnklet).onSpeed(() => X0_5);
item(Item.PowerBand).borrow(item(Item.PowerAnklet));
item(Item.PowerBelt).borrow(item(Item.PowerAnklet));
item(Item.PowerBracer).borrow(item(Item.PowerAnklet));
item(Item.PowerLens).borrow(item(Item.PowerAnklet));
item(Item.PowerWeight).borrow(item(Item.PowerAnklet));

item(Item.LaggingTail).onFractionalPriority(() => -1);
item(Item.FullIncense).borrow(item(Item.LaggingTail));

item(Item.QuickClaw).onFractionalPriority((self, id) => {
  if ((self.has(Ability.MyceliumMight) && moveData(id).category == Category.Status) || !itemActs(self, 1, 5)) return 0;
  activate(self, self.itemCause);
  return 1;
});
