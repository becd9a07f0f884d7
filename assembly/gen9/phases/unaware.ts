// Unaware's part in a blow's damage. Its holder ignores the other Pokémon's stat stages.

import { Hit } from '../hit';
import { HitFlag } from '../hit-flags';
import { hasStandingTrait, hasUnbrokenTrait } from '../hooks/dispatch';
import { Trait } from '../hooks/trait';
import { Rule } from '../rules';
import { battle } from '../state/battle';
import { Mon } from '../state/mon';

function lastAimedAt(hit: Hit): Mon {
  let index = <i32>hit.targetCount - 1;
  while (index > 0 && hit.strikeAt(index).flag != HitFlag.Success && hit.strikeAt(index).flag != HitFlag.Missed)
    index--;
  return hit.strikeAt(index).target;
}

/** The target, as far as Unaware is concerned. */
@inline function opponent(hit: Hit, target: Mon): Mon {
  return hit.strike.substitute && battle.follows(Rule.UnawareAsksLastTarget) ? lastAimedAt(hit) : target;
}

@inline export function ignoresAttackStage(hit: Hit, target: Mon): bool {
  return hasUnbrokenTrait(opponent(hit, target), Trait.IgnoresStages);
}

@inline export function ignoresDefenseStage(hit: Hit, target: Mon): bool {
  return hasStandingTrait(hit.user, Trait.IgnoresStages) && opponent(hit, target) == target;
}
