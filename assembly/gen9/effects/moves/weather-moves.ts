// Attacks that change with the weather.

import { Move, Type } from '../../data/ids.generated';
import { move } from '../../hooks/move';
import { isRain, isRainyFor, isSun, isWintry, typeOfWeather, weather, weatherInMove } from '../../mechanics/field';
import { randomTarget } from '../../phases/targets';
import { Flag, Reach } from '../../terms';

move(Move.Thunder).onModify((user, target, hit) => {
  if (isRain(weatherInMove(target))) hit.accuracy = 0;
  else if (isSun(weatherInMove(target))) hit.accuracy = 50;
});
move(Move.Hurricane).borrow(move(Move.Thunder));

move(Move.BleakwindStorm).onModify((user, target, hit) => {
  // As in Showdown, one foe's weather decides for both.
  if (isRain(weather()) && isRainyFor(randomTarget(user, Reach.Normal))) hit.accuracy = 0;
});
move(Move.SandsearStorm).borrow(move(Move.BleakwindStorm));
move(Move.WildboltStorm).borrow(move(Move.BleakwindStorm));

move(Move.Blizzard).onModify((user, target, hit) => {
  if (isWintry(weather())) hit.accuracy = 0;
});

move(Move.WeatherBall).onModify((user, target, hit) => {
  const type = typeOfWeather(weatherInMove(user));
  if (type == Type.Normal) return;
  hit.type = <u8>type;
  hit.power *= 2;
});

move(Move.HydroSteam).flagged(Flag.ThrivesInSun);
