// Attacks that change with the weather.

import { Move, Type } from '../../data/ids.generated';
import { move } from '../../hooks/move';
import { isRain, isRainyFor, isSun, isSunnyFor, weather, weatherFor } from '../../mechanics/field';
import { randomTarget } from '../../phases/targets';
import { Flag, Reach, Weather } from '../../terms';

move(Move.Thunder).onModify((user, target, hit) => {
  if (isRainyFor(target)) hit.accuracy = 0;
  else if (isSunnyFor(target)) hit.accuracy = 50;
});
move(Move.Hurricane).borrow(move(Move.Thunder));

move(Move.BleakwindStorm).onModify((user, target, hit) => {
  // As in Showdown, one foe's weather decides for both.
  if (isRain(weather()) && isRainyFor(randomTarget(user, Reach.Normal))) hit.accuracy = 0;
});
move(Move.SandsearStorm).borrow(move(Move.BleakwindStorm));
move(Move.WildboltStorm).borrow(move(Move.BleakwindStorm));

move(Move.Blizzard).onModify((user, target, hit) => {
  if (weather() == Weather.Snowscape) hit.accuracy = 0;
});

move(Move.WeatherBall).onModify((user, target, hit) => {
  const kind = weatherFor(user);
  if (kind == Weather.None || kind == Weather.DeltaStream) return;
  hit.type = <u8>(
    (isSun(kind) ? Type.Fire : isRain(kind) ? Type.Water : kind == Weather.Sandstorm ? Type.Rock : Type.Ice)
  );
  hit.power *= 2;
});

move(Move.HydroSteam).flagged(Flag.ThrivesInSun);
