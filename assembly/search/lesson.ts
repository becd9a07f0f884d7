// A searched position as the trainer takes it: the network's inputs, and the mixture that search found for each menu.

import { Bandit } from './bandit';
import { evaluate } from './evaluation';
import { gameOf } from './game';
import { INPUT_COUNT, inputs } from './inputs';
import { weightOf } from './mixture';
import { forgetProfiles } from './profiles';
import { describeMenu, imagineRoot, rootBandit } from './search';
import { MENUS } from './shape';

function writeTargets<G>(menu: i32, bandit: Bandit, tolerance: f32): void {
  const tries = bandit.armTries;
  let leader = 0;
  for (let arm = 1; arm < bandit.count; arm++) if (tries.get(arm) > tries.get(leader)) leader = arm;
  for (let arm = 0; arm < bandit.count; arm++) {
    const weight = weightOf(tries.get(arm), bandit.edgeOf(leader) - bandit.edgeOf(arm), tolerance * bandit.spread);
    for (let rest = gameOf<G>().rowsOf(bandit.code(arm), arm); rest; rest &= rest - 1)
      inputs.targets(menu).add(<i32>ctz(rest), weight);
  }
}

export function writeLesson<G>(tolerance: f32): void {
  inputs.clear(INPUT_COUNT);
  forgetProfiles();
  imagineRoot<G>();
  evaluate<G>();
  for (let menu = 0; menu < MENUS; menu++) {
    const bandit = rootBandit(menu);
    if (!bandit || bandit.count < 2) continue;
    describeMenu<G>(menu, bandit);
    writeTargets<G>(menu, bandit, tolerance);
  }
}
