import { byWeather } from '../causes';
import { Type } from '../data/ids.generated';
import { hasTrait } from '../hooks/dispatch';
import { Trait } from '../hooks/trait';
import { Mon, NOBODY } from '../state/mon';
import { Hiding, Weather } from '../terms';
import { hurt } from './health';

function isSheltered(mon: Mon): bool {
  if (mon.hasType(Type.Rock) || mon.hasType(Type.Ground) || mon.hasType(Type.Steel)) return true;
  return mon.hiding == Hiding.Underground || mon.hiding == Hiding.Underwater || hasTrait(mon, Trait.IgnoresSand);
}

export function buffetWithSand(mon: Mon): void {
  if (!isSheltered(mon)) hurt(mon, mon.maxHp / 16, NOBODY, byWeather(Weather.Sandstorm));
}
