// Abilities that only tell the player something as the holder enters.

import { byMove } from '../../causes';
import { asMove } from '../../custom/borrowed';
import { Ability, Move } from '../../data/ids.generated';
import { moveData, typeData } from '../../data/tables.generated';
import { pickBit } from '../../draw';
import { EventKind, Purpose } from '../../event-kinds';
import { emit, recording } from '../../events';
import { ability } from '../../hooks/effect';
import { chartDoublings } from '../../mechanics/types';
import { Lineup, first, foesOf, nth } from '../../state/lineup';
import { Mon } from '../../state/mon';
import { Category, Flag } from '../../terms';
import { announce } from '../idioms';

ability(Ability.Frisk).onArrival((self) => {
  for (let rest = foesOf(self); rest; rest >>= 8) {
    const foe = first(rest);
    if (foe.item) emit(EventKind.Item, foe, foe.itemCause, 0, self.abilityCause, self);
  }
});

/** The foes' moves are numbered from 0 to 7. */
function foeMove(foes: Lineup, index: i32): Move {
  return nth(foes, index >> 2).move(index & 3);
}

function threatens(foe: Mon, id: Move, mon: Mon): bool {
  const data = moveData(id),
    type = id == Move.HiddenPower ? foe.hiddenPower : data.type;
  if (data.category == Category.Status) return false;
  if (data.has(Flag.Ohko)) return true;
  return chartDoublings(type, mon) > 0 && !(typeData(type).uselessAgainst & mon.typeMask);
}

ability(Ability.Anticipation).onArrival((self) => {
  const foes = foesOf(self);
  let shudders = false;
  for (let i = 0; i < 8 && recording; i++) shudders = shudders || threatens(nth(foes, i >> 2), foeMove(foes, i), self);
  if (shudders) announce(self);
});

function menaceOf(id: Move): i32 {
  const data = moveData(id);
  if (!id || data.category == Category.Status) return 0;
  if (data.has(Flag.Ohko)) return 150;
  if (asMove(id) == Move.Counter || asMove(id) == Move.MirrorCoat || asMove(id) == Move.MetalBurst) return 120;
  return data.power > 1 ? data.power : 80;
}

ability(Ability.Forewarn).onArrival((self) => {
  const foes = foesOf(self);
  let greatest = 1,
    candidates = 0;
  for (let i = 0; i < 8; i++) {
    const menace = menaceOf(foeMove(foes, i));
    if (menace >= greatest) candidates = (menace > greatest ? 0 : candidates) | (1 << i);
    greatest = max(greatest, menace);
  }
  if (!candidates) return;
  const warned = pickBit(candidates, Purpose.Move, self, self.abilityCause);
  emit(EventKind.Activate, self, self.abilityCause, byMove(foeMove(foes, warned)), 0, nth(foes, warned >> 2));
});
