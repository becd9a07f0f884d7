// Abilities that change the type of the holder's moves, or of the holder.

import { Ability, Move, Type } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { ability } from '../../hooks/effect';
import { isOnlyType, setTypes } from '../../mechanics/types';
import { X1_2 } from '../../modifiers';
import { Mon } from '../../state/mon';
import { Flag } from '../../terms';
import { abilityParameter, when } from '../idioms';

function setsOwnType(self: Mon, hit: Hit): bool {
  const id = hit.actsAs;
  if (id == Move.TeraBlast) return self.tera != Type.None;
  return (
    (hit.zBase != 0 && !hit.isStatus) ||
    (id == Move.HiddenPower && abilityParameter(self) == Type.Normal) ||
    id == Move.MultiAttack ||
    id == Move.NaturalGift ||
    id == Move.TechnoBlast ||
    id == Move.Judgment ||
    id == Move.RevelationDance ||
    id == Move.TerrainPulse ||
    id == Move.WeatherBall ||
    id == Move.Struggle
  );
}

/** Normalize converts moves of every type, and the others only Normal ones. */
function converts(id: Ability, type: Type): void {
  ability(id)
    .withData(type)
    .onModifyMove((self, hit) => {
      const converted = abilityParameter(self);
      if ((hit.type != Type.Normal && converted != Type.Normal) || setsOwnType(self, hit)) return;
      hit.type = <u8>converted;
      hit.typeBoosted = true;
    })
    .onPower((self, hit) => when(hit.typeBoosted, X1_2));
}

converts(Ability.Aerilate, Type.Flying);
converts(Ability.Dragonize, Type.Dragon);
converts(Ability.Galvanize, Type.Electric);
converts(Ability.Pixilate, Type.Fairy);
converts(Ability.Refrigerate, Type.Ice);
converts(Ability.Normalize, Type.Normal);

ability(Ability.LiquidVoice).onModifyMove((self, hit) => {
  if (hit.has(Flag.Sound)) hit.type = <u8>Type.Water;
});

/** Whether a move is one that its user makes here and now, with a type that a Pokémon can have. */
function lendsItsType(hit: Hit): bool {
  return hit.type != Type.Typeless && !hit.bounced && !hit.has(Flag.FutureMove) && !hit.has(Flag.CallsMove);
}

@unmanaged
class ProteanMemory {
  /** It has changed its holder's type since entering. */
  changed: bool;
}

// Protean gives the holder the type of the move that it is about to use, once for each time on the field.
ability(Ability.Protean).onPrepareHit((self, hit) => {
  const due = !self.recall<ProteanMemory>().changed && lendsItsType(hit) && !isOnlyType(self, hit.type);
  if (due) self.recall<ProteanMemory>().changed = setTypes(self, hit.type, Type.None, self.abilityCause);
});

ability(Ability.Libero).borrow(ability(Ability.Protean));

ability(Ability.ColorChange).onAfterHits((self, hit) => {
  if (!self.hp || hit.isStatus || hit.type == Type.Typeless || self.hasType(hit.type)) return;
  setTypes(self, hit.type, Type.None, self.abilityCause);
});

/** As in Showdown, a Color Change that has just failed keeps its holder's item from answering the same hit. */
export function colorChangeFailed(self: Mon, hit: Hit): bool {
  return self.has(Ability.ColorChange) && hit.type != Type.Typeless && !self.hasType(hit.type);
}
