// Items that are used up to change the holder's stats.

import { byAbility, byItem, kindOf } from '../../causes';
import { asCause } from '../../custom/borrowed';
import { Ability, Item, Type } from '../../data/ids.generated';
import { item } from '../../hooks/effect';
import { boostSelf, effectiveChange } from '../../mechanics/boosts';
import { useItem } from '../../mechanics/items';
import { addVolatile } from '../../mechanics/volatiles';
import { stages } from '../../stages';
import { battle } from '../../state/battle';
import { Mon, NOBODY } from '../../state/mon';
import { CauseKind, Field, Flag, Stat, Terrain, Volatile } from '../../terms';
import { isSuperEffective, isTerrainChange, itemParameter } from '../idioms';

@inline function useToRaise(self: Mon, stat: Stat, amount: i32 = 1): void {
  useItem(self, NOBODY, stages(stat, amount));
}

function answersType(id: Item, type: Type, stat: Stat): void {
  item(id)
    .withData(type, stat)
    .onHitTaken((self, hit) => {
      if (<i32>hit.type == itemParameter(self)) useToRaise(self, item(self.liveItem).extra);
    });
}

answersType(Item.AbsorbBulb, Type.Water, Stat.Spa);
answersType(Item.LuminousMoss, Type.Water, Stat.Spd);
answersType(Item.CellBattery, Type.Electric, Stat.Atk);
answersType(Item.Snowball, Type.Ice, Stat.Atk);

item(Item.WeaknessPolicy).onHitTaken((self, hit) => {
  if (isSuperEffective(hit)) useItem(self, NOBODY, stages(Stat.Atk, 2) | stages(Stat.Spa, 2));
});

item(Item.ThroatSpray).onAfterUse((self, hit) => {
  if (hit.has(Flag.Sound)) useToRaise(self, Stat.Spa);
});

// It answers an Intimidate that was blocked, but not one that found Attack at its limit.
item(Item.AdrenalineOrb).onAfterBoost((self, target, change, source, cause) => {
  if (target != self || asCause(cause) != byAbility(Ability.Intimidate) || self.stage(Stat.Spe) == 6) return;
  if (change || effectiveChange(self, stages(Stat.Atk, -1), source, cause)) useToRaise(self, Stat.Spe);
});

function sprout(self: Mon): void {
  if (self.liveItem && <i32>battle.terrain == itemParameter(self)) useToRaise(self, item(self.liveItem).extra);
}

function seed(id: Item, terrain: Terrain, stat: Stat): void {
  item(id)
    .withData(terrain, stat)
    .onArrival(sprout, -1)
    .onFieldChange((self, cause) => {
      if (isTerrainChange(cause)) sprout(self);
    });
}

seed(Item.ElectricSeed, Terrain.ElectricTerrain, Stat.Def);
seed(Item.GrassySeed, Terrain.GrassyTerrain, Stat.Def);
seed(Item.MistySeed, Terrain.MistyTerrain, Stat.Spd);
seed(Item.PsychicSeed, Terrain.PsychicTerrain, Stat.Spd);

function callRoomService(self: Mon): void {
  if (self.liveItem && battle.has(Field.TrickRoom)) useToRaise(self, Stat.Spe, -1);
}

item(Item.RoomService)
  .onArrival(callRoomService, -1)
  .onFieldChange((self, cause) => {
    if (kindOf(cause) == CauseKind.Field) callRoomService(self);
  });

item(Item.BlunderPolicy).onMissed((self, hit) => {
  if (!hit.has(Flag.Ohko) && useItem(self)) boostSelf(self, Stat.Spe, 2, byItem(Item.BlunderPolicy));
});

item(Item.BerserkGene).onUpdate((self) => {
  if (useItem(self, NOBODY, stages(Stat.Atk, 2))) addVolatile(self, Volatile.Confusion);
});
