// What the calculator plays of everyone's entry before it answers.

import { Ability } from '../data/ids.generated';
import { handlerOf, Layer } from '../hooks/dispatch';
import { Hook } from '../hooks/hook';
import { arrive } from '../position';
import { battle } from '../state/battle';
import { actives, bySpeed, first } from '../state/lineup';
import { Mon } from '../state/mon';
import { updateSpeeds } from '../turn/queue';
import { Arrival } from './limits';

function bringsWeather(mon: Mon): bool {
  return (
    mon.has(Ability.Drizzle) ||
    mon.has(Ability.Drought) ||
    mon.has(Ability.SandStream) ||
    mon.has(Ability.SnowWarning) ||
    mon.has(Ability.OrichalcumPulse) ||
    mon.has(Ability.PrimordialSea) ||
    mon.has(Ability.DesolateLand) ||
    mon.has(Ability.DeltaStream)
  );
}

function laysTerrain(mon: Mon): bool {
  return (
    mon.has(Ability.ElectricSurge) ||
    mon.has(Ability.GrassySurge) ||
    mon.has(Ability.MistySurge) ||
    mon.has(Ability.PsychicSurge) ||
    mon.has(Ability.HadronEngine)
  );
}

/** Supreme Overlord only counts the fallen that the query gives. */
function isPlayed(mon: Mon, arrival: i32): bool {
  if (arrival & Arrival.Weather && bringsWeather(mon)) return true;
  return (arrival & Arrival.Terrain && laysTerrain(mon)) || mon.has(Ability.SupremeOverlord);
}

/** `arrival` has `Arrival` bits. As in a battle, the slower of two weathers stays. */
export function arriveForQuery(arrival: i32): void {
  const inFull = (arrival & Arrival.InFull) != 0;
  let anyone = false;
  for (let rest = inFull ? 0 : actives(); rest; rest >>= 8) anyone = anyone || isPlayed(first(rest), arrival);
  if (anyone) {
    updateSpeeds();
    for (let rest = bySpeed(actives()); rest; rest >>= 8) {
      const handler = handlerOf(first(rest), Layer.Ability, Hook.SwitchIn);
      if (handler && isPlayed(first(rest), arrival)) call_indirect<void>(handler, first(rest));
    }
  }
  const weather = battle.weather,
    turns = battle.weatherTurns;
  arrive(inFull);
  if (arrival & (Arrival.InFull | Arrival.Weather)) return;
  // Primal Reversion brings its weather even so, and the query has named another.
  battle.weather = weather;
  battle.weatherTurns = turns;
}
