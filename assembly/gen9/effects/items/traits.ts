// Items that do nothing but grant a trait.

import { Item } from '../../data/ids.generated';
import { item } from '../../hooks/effect';
import { Trait } from '../../hooks/trait';

item(Item.AbilityShield).grants(Trait.ShieldsAbility);
item(Item.CovertCloak).grants(Trait.IgnoresSecondaries);
item(Item.HeavyDutyBoots).grants(Trait.IgnoresHazards);
item(Item.PowerHerb).grants(Trait.SkipsCharge);
item(Item.ProtectivePads).grants(Trait.AvoidsContact);
item(Item.RingTarget).grants(Trait.LosesImmunities);
item(Item.ShedShell).grants(Trait.Escapes);
item(Item.UtilityUmbrella).grants(Trait.IgnoresSunAndRain);
