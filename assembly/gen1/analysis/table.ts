// The damage calculator. It fills slices of an attacker-by-move-by-defender table; one query is a table of one.
import { addDamage, startAttack, writeKnockoutChances } from '../../battle/knockout';
import { FULL_PARALYSIS } from '../action';
import { MOST_USES } from '../../battle/limits';
import { Effect, RngModel, Status } from '../constants';
import { moveData } from '../data/moves';
import { healingFails } from '../moves/heal';
import { Side } from '../state';
import {
  attack,
  damageOfLuck,
  describeAttack,
  hasOwnDamage,
  hitsOfLuck,
  isCriticalLuck,
  isRolled,
  LUCKS,
  rollOfLuck,
} from './attacks';
import { ATTACKERS, combatant, DEFENDERS, TABLE_MOVES } from './combatants';
import { ENTRIES_PER_SLICE, LOWEST_ROLL } from './constants';
import { Chances, chancesOf, reserveChances } from './luck';
import { clearRollRows, ROLL_ROWS, rollsOf } from './rolls';

/** The addresses of a slice's columns: u32 for the first two, f64 for the rest. */
@unmanaged
export class Columns {
  rollsAt: usize;
  criticalRollsAt: usize;
  hitChance: usize;
  criticalChance: usize;
  freezeChance: usize;
  recoveryFailChance: usize;
  knockoutChances: usize;
}

export const COLUMNS = memory.data(offsetof<Columns>(), 4);
const columns = changetype<Columns>(COLUMNS);
columns.rollsAt = heap.alloc(4 * ENTRIES_PER_SLICE);
columns.criticalRollsAt = heap.alloc(4 * ENTRIES_PER_SLICE);
columns.hitChance = heap.alloc(8 * ENTRIES_PER_SLICE);
columns.criticalChance = heap.alloc(8 * ENTRIES_PER_SLICE);
columns.freezeChance = heap.alloc(8 * ENTRIES_PER_SLICE);
columns.recoveryFailChance = heap.alloc(8 * ENTRIES_PER_SLICE);
columns.knockoutChances = heap.alloc(8 * MOST_USES * ENTRIES_PER_SLICE);

const DAMAGE = memory.data(4 * LUCKS, 4);
const LATER_USES = memory.data(8 * MOST_USES, 8);

let moves: u32 = 0;
let defenders: u32 = 0;
let uses: u32 = 0;
let model = RngModel.Uniform;
let place: u32 = 0;
let mayFreeze = false;
/** The chance that the user is not fully paralysed on a turn. */
let acts: f64 = 1;

/** With no `knockoutUses`, the table leaves out knockouts and recovery failures. */
export function startTable(moveCount: u32, defenderCount: u32, knockoutUses: u32, rng: RngModel, at: u32): void {
  moves = moveCount;
  defenders = defenderCount;
  uses = knockoutUses;
  model = rng;
  place = at;
  clearRollRows();
}

/** Returns whether any of these attacks can freeze the game. */
export function fillSlice(first: u32, count: u32): bool {
  mayFreeze = false;
  let row = first / defenders;
  let defender = first % defenders;
  for (let entry: u32 = 0; entry < count; row++, defender = 0) {
    const user = combatant(ATTACKERS, row / moves);
    const move = moveData(load<u8>(TABLE_MOVES + row));
    for (; defender < defenders && entry < count; defender++, entry++) {
      if (hasOwnDamage(move)) {
        describeAttack(user, combatant(DEFENDERS, defender), move);
        fillEntry(entry, user, combatant(DEFENDERS, defender));
      } else {
        blankEntry(entry);
      }
    }
  }
  return mayFreeze;
}

function blankEntry(entry: u32): void {
  store<u32>(columns.rollsAt + 4 * entry, rollsOf(0, false));
  store<u32>(columns.criticalRollsAt + 4 * entry, rollsOf(0, false));
  store<f64>(columns.hitChance + 8 * entry, 0);
  store<f64>(columns.criticalChance + 8 * entry, 0);
  store<f64>(columns.freezeChance + 8 * entry, 0);
  store<f64>(columns.recoveryFailChance + 8 * entry, 0);
  for (let use: u32 = 0; use < uses; use++) store<f64>(columns.knockoutChances + 8 * (uses * entry + use), 0);
}

@inline
function fillEntry(entry: u32, user: Side, target: Side): void {
  const isDrawn = attack.psywaveBound != 0;
  store<u32>(columns.rollsAt + 4 * entry, rollsOf(isDrawn || attack.freezes ? 0 : attack.damage, attack.isScaled));
  store<u32>(columns.criticalRollsAt + 4 * entry, rollsOf(isDrawn ? 0 : attack.criticalDamage, attack.isScaled));
  reserveChances();
  const chances = chancesOf(model, place);
  store<f64>(columns.hitChance + 8 * entry, chances.hit);
  store<f64>(columns.criticalChance + 8 * entry, chances.criticalShare);
  store<f64>(columns.freezeChance + 8 * entry, chances.freeze);
  if (chances.freeze) mayFreeze = true;
  if (!uses) return;
  listDamage(chances);
  store<f64>(columns.recoveryFailChance + 8 * entry, recoveryFailChance(chances, target));
  const knockouts = columns.knockoutChances + 8 * uses * entry;
  acts = (<i32>user.status) & Status.Paralysis ? 1 - <f64>FULL_PARALYSIS / 256 : 1;
  if (attack.effect == Effect.Explode) writeExplosions(chances, target.hp, knockouts);
  else if (model == RngModel.Uniform) writeKnockouts(chances, target.hp, uses, knockouts);
  else writePlacedKnockouts(chances, target.hp, knockouts);
}

/** `damageOfLuck` for each hit, read from the rows of rolls. */
function listDamage(chances: Chances): void {
  const ordinary = ROLL_ROWS + 2 * rollsOf(attack.freezes ? 0 : attack.damage, attack.isScaled) - 2 * LOWEST_ROLL;
  const critical = ROLL_ROWS + 2 * rollsOf(attack.criticalDamage, attack.isScaled) - 2 * LOWEST_ROLL;
  const isDrawn = attack.psywaveBound != 0;
  for (let index: u32 = 0, count = chances.count; index < count; index++) {
    const luck = chances.at(index).luck;
    const rolls = select<usize>(critical, ordinary, isCriticalLuck(luck));
    store<u32>(DAMAGE + 4 * index, isDrawn ? luck : <u32>load<u16>(rolls + 2 * rollOfLuck(luck)) * hitsOfLuck(luck));
  }
}

/** Of a hit among the chances last listed. */
@inline
function damageAt(index: u32): u32 {
  return load<u32>(DAMAGE + 4 * index);
}

/** Among the hits, the share that leaves the target hurt but unable to heal. */
function recoveryFailChance(chances: Chances, target: Side): f64 {
  const hp = <i32>target.hp;
  const maxHp = <i32>target.maxHp;
  let failing: f64 = 0;
  for (let index: u32 = 0, count = chances.count; index < count; index++) {
    const left = hp - <i32>damageAt(index);
    if (healingFails(left, maxHp) && left > 0) failing += chances.at(index).chance;
  }
  return failing ? min(1, failing / chances.hit) : 0;
}

/** For the chances last listed. */
function writeKnockouts(chances: Chances, hp: u32, count: u32, out: usize): void {
  // Super Fang takes a set number of hits, whatever each does.
  startAttack(attack.halves ? 33 - clz(hp - 1) : hp);
  const goesOn = 1 - acts * chances.freeze;
  const scale = acts / goesOn;
  const halves = attack.halves;
  for (let index: u32 = 0, hits = chances.count; index < hits; index++) {
    const hit = chances.at(index);
    addDamage(isCriticalLuck(hit.luck), halves ? 1 : damageAt(index), hit.chance * scale);
  }
  writeKnockoutChances(count, out);
  if (!chances.freeze) return;
  // Those were the chances with no freeze; a knockout on some use needs none up to that use.
  for (let at = out, before: f64 = 0, sum: f64 = 0, unfrozen = goesOn; at < out + 8 * count; at += 8) {
    sum += (load<f64>(at) - before) * unfrozen;
    before = load<f64>(at);
    unfrozen *= goesOn;
    store<f64>(at, sum);
  }
}

/** The user faints even if it misses, so only full paralysis gives it another turn. */
function writeExplosions(first: Chances, hp: u32, out: usize): void {
  const later = model == RngModel.Uniform ? first : chancesOf(RngModel.Uniform, 0);
  let within: f64 = 0;
  for (let use: u32 = 0, waited: f64 = 1; use < uses; use++, waited *= 1 - acts) {
    const chances = use ? later : first;
    for (let index: u32 = 0; waited && index < chances.count; index++) {
      if (damageOfLuck(chances.at(index).luck) >= hp) within += waited * acts * chances.at(index).chance;
    }
    store<f64>(out + 8 * use, min(1, within));
  }
}

/** The place holds for the first use. What is drawn between uses is unknown, so the later ones are uniform. */
function writePlacedKnockouts(first: Chances, hp: u32, out: usize): void {
  const later = chancesOf(RngModel.Uniform, 0);
  listDamage(later);
  memory.fill(out, 0, 8 * uses);
  addLaterUses(later, hp, 1 - acts + acts * first.miss, out);
  for (let index: u32 = 0; index < first.count; index++) {
    addLaterUses(later, hp - min(hp, damageOfLuck(first.at(index).luck)), acts * first.at(index).chance, out);
  }
}

function addLaterUses(later: Chances, hp: u32, chance: f64, out: usize): void {
  if (hp) writeKnockouts(later, hp, uses - 1, LATER_USES);
  for (let use: u32 = 0; use < uses; use++) {
    const knockout = !hp ? 1 : use ? load<f64>(LATER_USES + 8 * use - 8) : 0;
    store<f64>(out + 8 * use, min(1, load<f64>(out + 8 * use) + chance * knockout));
  }
}

/** One way for the table's last attack to hit. */
@unmanaged
export class Hit {
  chance: f64;
  damage: u32;
  critical: bool;
  /** 0 if the damage has no roll. */
  roll: u8;
}

const hit = changetype<Hit>(memory.data(offsetof<Hit>(), 8));

/** Returns 0 past the last. */
export function hitAt(index: u32): usize {
  reserveChances();
  const chances = chancesOf(model, place);
  if (index >= chances.count) return 0;
  const luck = chances.at(index).luck;
  hit.chance = chances.at(index).chance;
  hit.damage = damageOfLuck(luck);
  hit.critical = isCriticalLuck(luck);
  hit.roll = attack.isScaled && isRolled(hit.critical) ? <u8>rollOfLuck(luck) : 0;
  return changetype<usize>(hit);
}

export function isAttackWithDamage(move: u32): bool {
  return hasOwnDamage(moveData(move));
}
