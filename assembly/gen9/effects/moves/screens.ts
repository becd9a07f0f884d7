// Moves that break screens, put one up as they hit, or need weather for one. What a screen does is in phases/damage.ts.

import { Move } from '../../data/ids.generated';
import { Hit } from '../../hit';
import { move, requires } from '../../hooks/move';
import { isWintry, weather } from '../../mechanics/field';
import { SCREENS, addSideCondition, removeSideConditions } from '../../mechanics/sides';
import { Mon } from '../../state/mon';
import { SideCondition } from '../../terms';

export function breakScreens(_user: Mon, target: Mon, _hit: Hit): void {
  removeSideConditions(target.side, SCREENS);
}

move(Move.BrickBreak).onBeforeHit(breakScreens);
move(Move.PsychicFangs).onBeforeHit(breakScreens);

move(Move.AuroraVeil).onTry(() => requires(isWintry(weather())));

move(Move.BaddyBad).onSelf((user) => {
  addSideCondition(user.side, SideCondition.Reflect, user);
});
move(Move.GlitzyGlow).onSelf((user) => {
  addSideCondition(user.side, SideCondition.LightScreen, user);
});
