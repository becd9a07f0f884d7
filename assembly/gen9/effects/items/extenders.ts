// Items by which a weather, a terrain or a screen that the holder brings lasts eight turns instead of five.

import { byWeather, idOf, kindOf } from '../../causes';
import { Item } from '../../data/ids.generated';
import { item } from '../../hooks/effect';
import { isWintry } from '../../mechanics/field';
import { CauseKind, Weather } from '../../terms';
import { itemParameter } from '../idioms';

function rock(id: Item, kind: Weather): void {
  item(id)
    .withData(byWeather(kind))
    .onProlongs((self, what) => <i32>(what == itemParameter(self)));
}
rock(Item.DampRock, Weather.RainDance);
rock(Item.HeatRock, Weather.SunnyDay);
rock(Item.SmoothRock, Weather.Sandstorm);
item(Item.IcyRock).onProlongs((self, what) => <i32>(kindOf(what) == CauseKind.Weather && isWintry(idOf(what))));

item(Item.TerrainExtender).onProlongs((self, what) => <i32>(kindOf(what) == CauseKind.Terrain));
item(Item.LightClay).onProlongs((self, what) => <i32>(kindOf(what) == CauseKind.SideCondition));
