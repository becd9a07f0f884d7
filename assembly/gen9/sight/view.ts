// Turns an observation of the whole battle into one player's.

import { FULL_BAR, UNKNOWN, barOf } from '../../battle/sight';
import { speciesData } from '../data/tables.generated';
import { Type } from '../data/ids.generated';
import { condition } from '../hooks/condition';
import { fullPp } from '../mechanics/move-slots';
import { SeenMember, observe, seenBattle, seenMember, writeMasks } from '../observation';
import { battle, monAt, sideAt } from '../state/battle';
import { TEAM_SIZE } from '../state/layout';
import { Mon, bit } from '../state/mon';
import { Request, Volatile } from '../terms';
import { dropAppearances, wearAppearances } from '../turn/appearances';
import { Known, knowledge, knownMember, knownOf, shownAt } from './knowledge';
import { looksOf } from './learning';

const USUAL_TURNS = 5;
const WORD = 64;

/** Conditions that are plain to see, though no line of their own starts them. */
@inline function evident(): u64 {
  return (
    bit(Volatile.Confusion) |
    bit(Volatile.Disable) |
    bit(Volatile.PerishSong) |
    bit(Volatile.PartiallyTrapped) |
    bit(Volatile.LockedMove) |
    bit(Volatile.TwoTurnMove) |
    bit(Volatile.MustRecharge) |
    bit(Volatile.Rollout) |
    bit(Volatile.FuryCutter) |
    bit(Volatile.Stall) |
    bit(Volatile.AllySwitch) |
    bit(Volatile.LockOn) |
    bit(Volatile.Commanded) |
    bit(Volatile.Commanding) |
    bit(Volatile.Charge) |
    bit(Volatile.DefenseCurl) |
    bit(Volatile.GastroAcid) |
    bit(Volatile.GlaiveRush) |
    bit(Volatile.Minimize) |
    bit(Volatile.Stockpile) |
    bit(Volatile.Protosynthesis) |
    bit(Volatile.QuarkDrive)
  );
}

/** As `observe`, for one player. Only its own masks are right. */
export function observeAs(side: i32): void {
  observe();
  const seen = seenBattle();
  seen.weatherTurns = leastTurns(battle.weatherTurns, knowledge.weatherAge);
  seen.terrainTurns = leastTurns(battle.terrainTurns, knowledge.terrainAge);
  observeFoes(side ^ 1);
  if (((<i32>knowledge.foundOut) >> side) & 1) return;
  if (wearAppearances(side)) writeMasks(side);
  dropAppearances(side);
}

/** Returns whether the side's masks hid anything. From now until the next step, they will not. */
export function findOut(side: i32): bool {
  const hid = wearAppearances(side) && !(((<i32>knowledge.foundOut) >> side) & 1);
  dropAppearances(side);
  knowledge.foundOut |= <u8>((<i32>1) << side);
  return hid;
}

/** An item that makes it last shows only once the usual turns are up. */
function leastTurns(turns: i32, age: i32): i32 {
  return age < USUAL_TURNS ? min(turns, USUAL_TURNS - age) : turns;
}

/** Those on the field, the others that are known, and then those that are not. */
function observeFoes(side: i32): void {
  const width = battle.request == Request.TeamPreview ? 0 : battle.width;
  let position = 0;
  for (; position < width; position++) {
    const known = knownOf(shownAt(2 * side + position)),
      mon = monAt(2 * side + position),
      seen = seenMember(side, position);
    if (mon.active) showActive(seen, known, mon);
    else show(seen, known);
  }
  for (let index = 0; knownMember(side, index) && position < TEAM_SIZE; index++) {
    const id = knownMember(side, index);
    if (id != shownAt(2 * side) && id != shownAt(2 * side + 1)) show(seenMember(side, position++), knownOf(id));
  }
  for (; position < TEAM_SIZE; position++) {
    const seen = seenMember(side, position);
    memory.fill(changetype<usize>(seen), 0, offsetof<SeenMember>());
    if (position >= <i32>sideAt(side).size) continue;
    seen.species = seen.ability = seen.item = UNKNOWN;
    seen.hp = seen.maxHp = FULL_BAR;
    memory.fill(changetype<usize>(seen) + offsetof<SeenMember>('move1'), <u8>UNKNOWN, 32);
  }
}

function show(seen: SeenMember, known: Known): void {
  const data = speciesData(known.species);
  memory.fill(changetype<usize>(seen), 0, offsetof<SeenMember>());
  seen.species = known.species;
  seen.hp = known.hp;
  seen.maxHp = FULL_BAR;
  seen.status = known.status;
  seen.ability = known.ability;
  seen.item = known.item;
  seen.terastallized = i32(known.tera != 0);
  seen.types =
    known.tera && known.tera != Type.Stellar
      ? 1 << (<i32>known.tera)
      : ((1 << (<i32>data.type1)) | (1 << (<i32>data.type2))) & ~1;
  known.moves.show(changetype<usize>(seen) + offsetof<SeenMember>('move1'), (id) => fullPp(id));
}

/** Of a word of volatiles that starts at `first`, those that `always` show or have been announced. */
function onShow(volatiles: u64, first: i32, always: u64): u64 {
  for (let rest = volatiles & ~always; rest; rest &= rest - 1) {
    if (!condition(first + <i32>ctz(rest)).announcement) volatiles &= ~(rest & -rest);
  }
  return volatiles;
}

function showActive(seen: SeenMember, known: Known, mon: Mon): void {
  show(seen, known);
  const hasOwnTypes = mon.ownType1 == mon.data.type1 && mon.ownType2 == mon.data.type2 && !mon.addedType;
  if (!mon.illusion) seen.species = looksOf(mon.species);
  if (!mon.illusion || !hasOwnTypes) seen.types = mon.typeMask;
  seen.hp = barOf(mon.hp, mon.maxHp);
  seen.status = mon.status;
  for (let stat = 0; stat < 7; stat++)
    store<i32>(changetype<usize>(seen) + 4 * stat, mon.stage(stat), offsetof<SeenMember>('atkStage'));
  store<u64>(changetype<usize>(seen), onShow(mon.volatiles, 0, evident()), offsetof<SeenMember>('volatiles'));
  seen.olderVolatiles = <i32>(
    onShow(mon.moreVolatiles, WORD, bit(Volatile.IceBall - WORD) | bit(Volatile.SkyDrop - WORD))
  );
  for (let slot = 0; slot < 4 && mon.transformed; slot++) {
    store<i32>(
      changetype<usize>(seen) + 4 * slot,
      known.copiesFoe ? mon.move(slot) : UNKNOWN,
      offsetof<SeenMember>('move1'),
    );
    store<i32>(
      changetype<usize>(seen) + 4 * slot,
      known.copiesFoe ? mon.pp(slot) : UNKNOWN,
      offsetof<SeenMember>('pp1'),
    );
  }
}
