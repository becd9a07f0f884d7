// Abilities that decide when, and whether, the holder moves.

import { Ability, Type } from '../../data/ids.generated';
import { moveData } from '../../data/tables.generated';
import { EventKind } from '../../event-kinds';
import { emit, emitAside } from '../../events';
import { ability } from '../../hooks/effect';
import { EndOfTurn } from '../../hooks/end-of-turn';
import { Trait } from '../../hooks/trait';
import { X0_5, X1_5 } from '../../modifiers';
import { Category, Flag, Status } from '../../terms';
import { abilityActs, activate, isUnhurt, when } from '../idioms';

ability(Ability.Prankster)
  .grants(Trait.Pranks)
  .onPriority((self, id) => <i32>(moveData(id).category == Category.Status));
ability(Ability.GaleWings).onPriority((self, id) => <i32>(moveData(id).type == Type.Flying && isUnhurt(self)));
ability(Ability.Triage).onPriority((self, id) => (moveData(id).has(Flag.Heal) ? 3 : 0));
ability(Ability.Stall).onFractionalPriority(() => -1);

ability(Ability.QuickDraw).onFractionalPriority((self, id) => {
  if (moveData(id).category == Category.Status || !abilityActs(self, 3, 10)) return 0;
  activate(self, self.abilityCause);
  return 1;
});

ability(Ability.QuickFeet)
  .grants(Trait.IgnoresParalysis)
  .onSpeed((self) => when(self.status != Status.None, X1_5));

@unmanaged
class SlowStartMemory {
  turns: u8;
}

ability(Ability.SlowStart)
  .onArrival((self) => {
    emit(EventKind.Start, self, self.abilityCause);
    self.recall<SlowStartMemory>().turns = 5;
  })
  .onEnd((self) => {
    if (!self.leaving) emitAside(EventKind.End, self, self.abilityCause);
  })
  .onAttack((self, hit) => when(hit.isPhysical && self.recall<SlowStartMemory>().turns != 0, X0_5))
  .onSpeed((self) => when(self.recall<SlowStartMemory>().turns != 0, X0_5))
  .onResidual(EndOfTurn.AbilitiesAndOrbs, (self) => {
    if (self.activeTurns && self.recall<SlowStartMemory>().turns && !--self.recall<SlowStartMemory>().turns)
      emit(EventKind.End, self, self.abilityCause);
  });
