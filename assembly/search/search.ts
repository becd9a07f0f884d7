// The search: a tree of bandits over the real engine, with the evaluation in place of playouts.

import { Result } from '../battle/results';
import { Bandit, EVERY_ARM } from './bandit';
import { seedChance } from './chance';
import { evaluate } from './evaluation';
import { gameOf } from './game';
import { inputs } from './inputs';
import { Layers } from './layers';
import { WEIGHT_COUNT, readOptions, useWeights } from './network';
import { compareOptions } from './options';
import { clearPayoffs, notePayoff } from './payoffs';
import { forgetProfiles } from './profiles';
import { Row, reserve } from './row';
import { MENUS, MOST_OPTIONS } from './shape';
import { Node, allocate, clearTree, hasRoom } from './tree';

const DEEPEST = 40;
const BOTH_SIDES = 3;
/** The share of a prior that is spread evenly, so that a long search comes to every choice. */
const EVEN_PRIOR: f32 = 0.02;
const EVEN_PRIOR_AT_ROOT: f32 = 0.1;
/** A desync or a freeze is worse than a loss for both sides, so that neither seeks one. */
const BROKEN_LINK: f32 = -0.05;
/** A lead is worth this share less for each further step to it, so that a win is not put off. */
const DELAY: f32 = 0.004;

const NETWORKS = 2;
const WEIGHTS = reserve(NETWORKS * WEIGHT_COUNT);
export function weightsOf(network: i32): Row {
  return WEIGHTS.from(network * WEIGHT_COUNT);
}

/** An arm that was picked on the way down. */
@unmanaged
class Pull {
  bandit: Bandit;
  arm: u16;
  side: u16;
}
const TRAIL = memory.data((DEEPEST + 1) * MENUS * 8, 8);
let trailEnd: usize = 0;
/** This iteration's choices at the root. */
let firstOfP1 = 0;
let firstOfP2 = 0;

const CODES = memory.data(2 * MOST_OPTIONS, 16);
/** At the root, each arm of a side's first menu has its own fork of the second, so that the two parts can go together. */
const FORKS = memory.data(2 * MOST_OPTIONS * 4, 16);

let root = changetype<Node>(0);
let searcher = 0;
let network = 0;
/** For `tryArm`. */
let forcedMenu = -1;
let forcedArm = 0;

/** Null for a second menu that has no options. */
@inline function banditAt(node: Node, menu: i32): Bandit {
  return load<Bandit>(node.bandits + 4 * menu);
}
export function rootBandit(menu: i32): Bandit {
  return banditAt(root, menu);
}
/** Null until that arm has been picked. */
export function forkOf(side: i32, arm: i32): Bandit {
  return load<Bandit>(FORKS + 4 * (side * MOST_OPTIONS + arm));
}

/** Writes the network's rows for a bandit's arms. */
export function describeMenu<G>(menu: i32, bandit: Bandit): void {
  inputs.setRowCount(menu, 0);
  gameOf<G>().describeOptions(menu, bandit.codes, bandit.count);
  compareOptions(menu);
}

function scoreArms<G>(menu: i32, bandit: Bandit): void {
  describeMenu<G>(menu, bandit);
  const scores = readOptions<Layers>(menu);
  for (let arm = 0; arm < bandit.count; arm++) {
    for (let rest = gameOf<G>().rowsOf(bandit.code(arm), arm); rest; rest &= rest - 1)
      bandit.priors.add(arm, scores.get(<i32>ctz(rest)));
  }
}

/** `sides` has a bit for each side whose priors are wanted. */
function expand<G>(node: Node, floor: f32, sides: i32): void {
  const value = evaluate<G>();
  node.bandits = allocate(4 * MENUS);
  for (let menu = 0; menu < MENUS; menu++) {
    const count = gameOf<G>().listOptions(menu, CODES);
    if (!count) continue;
    const bandit = Bandit.create(count, menu < 2 ? value : 1 - value);
    for (let at: usize = 0; at < <usize>(2 * count); at += 8) store<u64>(bandit.codes + at, load<u64>(CODES + at));
    if (count > 1 && (sides >> (menu >> 1)) & 1) scoreArms<G>(menu, bandit);
    bandit.settlePriors(floor);
    store<Bandit>(node.bandits + 4 * menu, bandit);
  }
}

@inline function note(bandit: Bandit, arm: i32, side: i32): void {
  const pull = changetype<Pull>(trailEnd);
  pull.bandit = bandit;
  pull.arm = <u16>arm;
  pull.side = <u16>side;
  trailEnd += offsetof<Pull>();
}

/** Those of a mask of arms that may be picked. */
@inline function narrowed(node: Node, menu: i32, arms: u64): u64 {
  return menu == forcedMenu && node == root && (arms >> forcedArm) & 1 ? u64(1) << forcedArm : arms;
}

function pickSecond<G>(node: Node, side: i32, firstArm: i32): i32 {
  const second = banditAt(node, 2 * side + 1),
    firstCode = banditAt(node, 2 * side).code(firstArm),
    allowed = narrowed(node, 2 * side + 1, gameOf<G>().companions(side, firstCode, second.codes, second.count));
  if (node != root) return second.pick(allowed);
  if (!forkOf(side, firstArm)) store<Bandit>(FORKS + 4 * (side * MOST_OPTIONS + firstArm), second.fork());
  const fork = forkOf(side, firstArm),
    arm = fork.pickGuided(allowed, second);
  note(fork, arm, side);
  return arm;
}

function choose<G>(node: Node, side: i32): i32 {
  const first = banditAt(node, 2 * side),
    second = banditAt(node, 2 * side + 1),
    arm = first.count > 1 ? first.pick(narrowed(node, 2 * side, EVERY_ARM)) : 0;
  note(first, arm, side);
  if (!second) return gameOf<G>().choiceOf(side, first.code(arm), 0);
  const secondArm = pickSecond<G>(node, side, arm);
  note(second, secondArm, side);
  return gameOf<G>().choiceOf(side, first.code(arm), second.code(secondArm));
}

function reward(p1: f32, p2: f32): void {
  notePayoff(firstOfP1, firstOfP2, p1, p2);
  for (let at = TRAIL; at < trailEnd; at += offsetof<Pull>()) {
    const pull = changetype<Pull>(at);
    pull.bandit.learn(pull.arm, select<f32>(p2, p1, pull.side));
  }
}

function rewardChance(p1: f32, depth: i32): void {
  const delayed: f32 = 0.5 + (p1 - 0.5) * (1 - DELAY * f32(depth));
  reward(delayed, 1 - delayed);
}

function rewardEnd(result: Result, depth: i32): void {
  if (result == Result.P1 || result == Result.P2) rewardChance(f32(result == Result.P1), depth);
  else if (result == Result.Desync || result == Result.Freeze) reward(BROKEN_LINK, BROKEN_LINK);
  else reward(0.5, 0.5);
}

/** The root, as it might be for all that the searching side knows. */
export function imagineRoot<G>(): void {
  gameOf<G>().restoreRoot();
  gameOf<G>().redrawSecrets(searcher);
}

/** Plays down the tree to a position that it has not met, and rewards every pick on the way. */
export function iterate<G>(): void {
  imagineRoot<G>();
  trailEnd = TRAIL;
  for (let node = root, depth = 0; ; depth++) {
    const p1 = choose<G>(node, 0),
      p2 = choose<G>(node, 1),
      result = gameOf<G>().play(p1, p2);
    if (!depth) {
      firstOfP1 = p1;
      firstOfP2 = p2;
    }
    if (result) return rewardEnd(result, depth);
    node = node.meet(gameOf<G>().signature());
    if (!node || depth == DEEPEST - 1 || !(node.bandits || hasRoom())) return rewardChance(evaluate<G>(), depth);
    if (!node.bandits) expand<G>(node, EVEN_PRIOR, BOTH_SIDES);
  }
}

/** An iteration that starts with a given arm, where the other part of the choice allows it. */
export function tryArm<G>(menu: i32, arm: i32): void {
  forcedMenu = menu;
  forcedArm = arm;
  iterate<G>();
  forcedMenu = -1;
}

/** Starts a search of the battle in the state, which it spoils, for one side. A bare one is only for that side's prior. */
export function start<G>(side: i32, seed: u64, isBare: bool): void {
  searcher = side;
  forcedMenu = -1;
  seedChance(seed);
  gameOf<G>().keepRoot();
  if (network != gameOf<G>().network()) forgetProfiles();
  network = gameOf<G>().network();
  useWeights(weightsOf(network));
  clearTree();
  clearPayoffs();
  for (let at: usize = 0; at < 2 * MOST_OPTIONS * 4; at += 16) v128.store(FORKS + at, i32x4.splat(0));
  imagineRoot<G>();
  root = Node.create();
  expand<G>(root, EVEN_PRIOR_AT_ROOT, isBare ? 1 << side : BOTH_SIDES);
}
