// One step of a link battle. p1's Game Boy plays it; p2's plays it too only if it could come out differently.
import { Result } from '../battle/results';
import { GOLDEN_GAMMA, mix64 } from '../random/generator';
import { choicesOf, offerChoices } from './choices';
import { Cause, Link, Rule, Status } from './constants';
import { stopTracing } from './events';
import {
  battle,
  Battle,
  cable,
  DRIFT,
  FIELD_SIZE,
  fieldOf,
  HIDDEN_OFFSET,
  HIDDEN_SIZE,
  P1,
  P2,
  Side,
  sideOf,
  STATE,
} from './state';
import { openWindow, slideWindow } from './stream';
import { playStep } from './turn';
import { clearSplit, hang, split, viewAs } from './viewer';

// The parties need no copy: a step only writes to a party the Pokémon that leaves the field, as it was before the step.
const BEFORE = memory.data(<i32>FIELD_SIZE, 16);
const FIRST_VIEW = memory.data(<i32>FIELD_SIZE, 16);
const SECOND_VIEW = memory.data(<i32>FIELD_SIZE, 16);

/** Plays a step on the viewer's Game Boy. */
type Play = (choice1: u32, choice2: u32) => void;

/** Plays one legal choice from each side, on a state that may have been copied in since the last step. */
export function step(choice1: u32, choice2: u32): void {
  openWindow();
  slideWindow();
  advance(choice1, choice2);
}

/** `step`, for a loop that opens and slides the window itself. */
@inline
export function advance(choice1: u32, choice2: u32): void {
  copyField(BEFORE, STATE);
  battle.policy = mix64(battle.policy + GOLDEN_GAMMA);
  playStep(choice1, choice2);
  settleStep(playStep, choice1, choice2);
}

/** `step` for exact odds, which may have only the rest of one to play. */
export function stepBy(play: Play, choice1: u32, choice2: u32): void {
  copyField(BEFORE, STATE);
  play(choice1, choice2);
  settleStep(play, choice1, choice2);
}

@inline
function settleStep(play: Play, choice1: u32, choice2: u32): void {
  if (split || cable.link || cable.rules & Rule.BothGameBoys) consultSecondGameBoy(play, choice1, choice2);
  else offerChoices();
}

/** Works out the legal choices, each side's as its own Game Boy sees them. */
export function refreshChoices(): void {
  offerChoices();
  if (cable.link != Link.Drifting || !P1.hp || !P2.hp || battle.result) return;
  swapDrift();
  P2.choices = <u16>choicesOf(P2, P1);
  swapDrift();
}

/** Unrolled, because `memory.copy` is a call out of WASM. */
@inline
function copyField(to: usize, from: usize): void {
  copy64(to, from);
  copy64(to + 64, from + 64);
  copy64(to + 128, from + 128);
}

@inline
export function copy64(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}

function consultSecondGameBoy(play: Play, choice1: u32, choice2: u32): void {
  if (cable.link != Link.Broken && battle.result != Result.Freeze) {
    stopTracing();
    copyField(FIRST_VIEW, STATE);
    copyField(STATE, BEFORE);
    slideWindow();
    if (cable.link == Link.Drifting) swapDrift();
    viewAs(1);
    play(choice1, choice2);
    viewAs(0);
    copyField(SECOND_VIEW, STATE);
    copyField(STATE, FIRST_VIEW);
    reconcile();
  }
  if (ranEmptySlot(battle)) {
    battle.result = <u8>Result.None;
    desync(Cause.EmptySlot);
  }
  clearSplit();
  refreshChoices();
}

/** The state holds p1's view of the step. Sets the other view beside it. */
function reconcile(): void {
  const other = changetype<Battle>(SECOND_VIEW);
  const cause = split != Cause.None ? split : <Cause>battle.cause;
  memory.fill(DRIFT, 0, 2 * HIDDEN_SIZE);
  cable.driftDamage = 0;
  cable.link = <u8>Link.Agreed;
  if (ranEmptySlot(other)) return desync(Cause.EmptySlot);
  if (other.result == Result.Freeze) return hang(other.cause);
  if (other.draws != battle.draws || !looksTheSame(P1) || !looksTheSame(P2)) return desync(cause);

  takePairedFields(secondViewOf(P1), secondViewOf(P2));
  const drifts = other.lastDamage != battle.lastDamage || hiddenDiffers(P1) || hiddenDiffers(P2);
  battle.cause = <u8>(drifts ? cause : Cause.None);
  if (!drifts) return;
  cable.link = <u8>Link.Drifting;
  cable.driftDamage = other.lastDamage;
  memory.copy(DRIFT, fieldOf(secondViewOf(P1), HIDDEN_OFFSET), HIDDEN_SIZE);
  memory.copy(DRIFT + HIDDEN_SIZE, fieldOf(secondViewOf(P2), HIDDEN_OFFSET), HIDDEN_SIZE);
}

/** The rules cannot follow a Game Boy that is sent a slot with no move in it, but it goes on, out of step. */
@inline
function ranEmptySlot(view: Battle): bool {
  return view.result == Result.Freeze && view.cause == Cause.EmptySlot;
}

export function desync(cause: Cause): void {
  battle.cause = <u8>cause;
  if (cable.rules & Rule.PlayOn) cable.link = <u8>Link.Broken;
  else battle.result = <u8>Result.Desync;
}

@inline
function secondViewOf(side: Side): Side {
  return changetype<Side>(changetype<usize>(side) - STATE + SECOND_VIEW);
}

function looksTheSame(side: Side): bool {
  const other = secondViewOf(side);
  const stats = offsetof<Side>('atk');
  return (
    side.hp == other.hp &&
    !((<i32>(side.status ^ other.status)) & ~Status.Resting) &&
    !bytesDiffer(fieldOf(side, stats), fieldOf(other, stats))
  );
}

function hiddenDiffers(side: Side): bool {
  const here = fieldOf(side, HIDDEN_OFFSET);
  const there = fieldOf(secondViewOf(side), HIDDEN_OFFSET);
  return bytesDiffer(here, there) || bytesDiffer(here + 16, there + 16);
}

/** Compares 16 bytes. */
@inline
function bytesDiffer(a: usize, b: usize): bool {
  return v128.any_true(v128.xor(v128.load(a), v128.load(b)));
}

/** Of each pair, takes the copy that lives on p2's Game Boy. */
function takePairedFields(p1: Side, p2: Side): void {
  P1.farPp = p1.farPp;
  P1.farPartyPp = p1.farPartyPp;
  P1.farSelected = p1.farSelected;
  P1.farLoaded = p1.farLoaded;
  P2.pp = p2.pp;
  P2.partyPp = p2.partyPp;
  P2.selected = p2.selected;
  P2.loaded = p2.loaded;
  P2.cursor = p2.cursor;
}

/** Exchanges the state's hidden fields with those of p2's Game Boy. */
function swapDrift(): void {
  for (let offset: usize = 0; offset < 2 * HIDDEN_SIZE; offset += 16) {
    const here = fieldOf(sideOf(<u32>(offset / HIDDEN_SIZE)), HIDDEN_OFFSET + (offset % HIDDEN_SIZE));
    const kept = v128.load(DRIFT + offset);
    v128.store(DRIFT + offset, v128.load(here));
    v128.store(here, kept);
  }
  const damage = cable.driftDamage;
  cable.driftDamage = battle.lastDamage;
  battle.lastDamage = damage;
}
