// Sandstorm and Hail take a sixteenth of the HP of whoever is out in them at the end of a turn.

import { byWeather } from '../causes';
import { Type } from '../data/ids.generated';
import { hasTrait } from '../hooks/dispatch';
import { Trait } from '../hooks/trait';
import { Mon, NOBODY } from '../state/mon';
import { Hiding, Weather } from '../terms';
import { hurt } from './health';

@inline export function isStorm(kind: Weather): bool {
  return kind == Weather.Sandstorm || kind == Weather.Hail;
}

function isSheltered(mon: Mon, storm: Weather): bool {
  if (mon.hiding == Hiding.Underground || mon.hiding == Hiding.Underwater) return true;
  if (storm == Weather.Hail) return mon.hasType(Type.Ice) || hasTrait(mon, Trait.IgnoresHail);
  return (
    mon.hasType(Type.Rock) || mon.hasType(Type.Ground) || mon.hasType(Type.Steel) || hasTrait(mon, Trait.IgnoresSand)
  );
}

export function buffet(mon: Mon, storm: Weather): void {
  if (!isSheltered(mon, storm)) hurt(mon, mon.maxHp / 16, NOBODY, byWeather(storm));
}
