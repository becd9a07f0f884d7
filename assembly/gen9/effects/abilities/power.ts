// Abilities that strengthen the holder's own moves, by their power or their final damage.

import { Ability } from '../../data/ids.generated';
import { EventKind } from '../../event-kinds';
import { emitAside } from '../../events';
import { ability } from '../../hooks/effect';
import { isPoisoned } from '../../mechanics/status';
import { X0_5, X0_75, X1, X1_2, X1_25, X1_3, X1_5, X2 } from '../../modifiers';
import { actives, first } from '../../state/lineup';
import { Flag, Status } from '../../terms';
import { willMove } from '../../turn/queue';
import { abilityParameter, activate, isSuperEffective, when } from '../idioms';

function powersFlag(id: Ability, flag: Flag, modifier: i32): void {
  ability(id)
    .withData(flag, modifier)
    .onPower((self, hit) => when(hit.has(abilityParameter(self)), ability(self.liveAbility).extra));
}

powersFlag(Ability.IronFist, Flag.Punch, X1_2);
powersFlag(Ability.ToughClaws, Flag.Contact, X1_3);
powersFlag(Ability.PunkRock, Flag.Sound, X1_3);
powersFlag(Ability.MegaLauncher, Flag.Pulse, X1_5);
powersFlag(Ability.Sharpness, Flag.Slicing, X1_5);
powersFlag(Ability.StrongJaw, Flag.Bite, X1_5);
ability(Ability.PunkRock).onDamageTaken((self, hit) => when(hit.has(Flag.Sound), X0_5));

ability(Ability.Technician).onPower((self, hit) => when(hit.basePower <= 60, X1_5));
ability(Ability.Reckless).onPower((self, hit) => when(hit.recoil != 0 || hit.has(Flag.HasCrashDamage), X1_2));
ability(Ability.FlareBoost).onPower((self, hit) => when(self.status == Status.Brn && hit.isSpecial, X1_5));
ability(Ability.ToxicBoost).onPower((self, hit) => when(isPoisoned(self) && hit.isPhysical, X1_5));

ability(Ability.Rivalry).onPower((self, hit) => {
  if (!self.gender || !hit.target.gender) return X1;
  return self.gender == hit.target.gender ? X1_25 : X0_75;
});

ability(Ability.Analytic).onPower((self) => {
  for (let rest = actives(); rest; rest >>= 8) if (first(rest) != self && willMove(first(rest))) return X1;
  return X1_3;
});

@unmanaged
class OverlordMemory {
  /** The allies that had fainted when it entered. */
  fallen: u8;
}

// A tenth more for each fainted ally, counted on entry.
ability(Ability.SupremeOverlord)
  .onArrival((self) => {
    self.recall<OverlordMemory>().fallen = min(self.party.totalFainted, 5);
    if (!self.recall<OverlordMemory>().fallen) return;
    activate(self, self.abilityCause);
    emitAside(EventKind.Start, self, self.abilityCause, self.recall<OverlordMemory>().fallen);
  })
  .onEnd((self) => emitAside(EventKind.End, self, self.abilityCause, self.recall<OverlordMemory>().fallen))
  .onPower((self) => X1 + (X1 * <i32>self.recall<OverlordMemory>().fallen + 5) / 10);

ability(Ability.Neuroforce).onDamage((self, hit) => when(isSuperEffective(hit), X1_25));
ability(Ability.TintedLens).onDamage((self, hit) => when(hit.strike.effectiveness < 0, X2));
ability(Ability.Sniper).onDamage((self, hit) => when(hit.strike.crit, X1_5));

ability(Ability.SuperLuck).onCritStage(() => 1);
ability(Ability.Merciless).onCritStage((self, hit) => (isPoisoned(hit.target) ? 4 : 0));

const X2_25 = 9216;

ability(Ability.Adaptability).onStab((self, hit, stab) => (stab == X2 ? X2_25 : X2));
