// Abilities that do nothing but grant a trait.

import { Ability } from '../../data/ids.generated';
import { ability } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';

ability(Ability.BattleArmor).grants(Trait.ResistsCrits);
ability(Ability.ShellArmor).grants(Trait.ResistsCrits);
ability(Ability.Corrosion).grants(Trait.PoisonsAnyType);
ability(Ability.EarlyBird).grants(Trait.WakesEarly);
ability(Ability.Klutz).grants(Trait.IgnoresItem);
ability(Ability.Levitate).grants(Trait.Floats);
ability(Ability.NoGuard).grants(Trait.NoMisses);
ability(Ability.ShieldDust).grants(Trait.IgnoresSecondaries);
ability(Ability.SuctionCups).grants(Trait.Anchored);
ability(Ability.Unaware).grants(Trait.IgnoresStages);
ability(Ability.MegaSol).grants(Trait.MovesInSun);
ability(Ability.RunAway).grants(Trait.RunsAway);
