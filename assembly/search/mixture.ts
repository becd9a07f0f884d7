// From tries to the mixtures to play. Two bandits chase each other in circles, so their tries say which choices matter
// but not in what shares. Those come from playing the small game between the most tried choices until it settles.

import { nextShare } from './chance';
import { payoffOf } from './payoffs';
import { Row, decay, higher, lower, raised, reserve } from './row';
import { rootBandit } from './search';
import { Verdict, rootValue, verdictAt, verdictCount } from './verdicts';

const MOST_CANDIDATES = 8;
/** A choice with less than this share of the leader's tries, or of its weight, was only being explored. */
const LEAST_SHARE: f32 = 0.02;
/** Taken off a choice's value, shared among its tries. */
const CAUTION: f32 = 0.12;
const MOST_ROUNDS = 200;
/** The game has settled once no best reply differs from the mixture by more. */
const SETTLED: f32 = 0.005;

const CANDIDATES = memory.data(2 * MOST_CANDIDATES * 4, 4);
const COUNTS = memory.data(2);
/** By side, candidate and reply. */
const PAYOFFS = reserve(2 * MOST_CANDIDATES * MOST_CANDIDATES);
/** By side and candidate: its weight among choices that are worth the same. */
const MERITS = reserve(2 * MOST_CANDIDATES);
const RESPONSE = reserve(MOST_CANDIDATES);

@inline function countOf(side: i32): i32 {
  return load<u8>(COUNTS + side);
}
@inline function candidate(side: i32, index: i32): Verdict {
  return load<Verdict>(CANDIDATES + 4 * (side * MOST_CANDIDATES + index));
}
@inline function setCandidate(side: i32, index: i32, verdict: Verdict): void {
  store<Verdict>(CANDIDATES + 4 * (side * MOST_CANDIDATES + index), verdict);
}
@inline function payoffsOf(side: i32, index: i32): Row {
  return PAYOFFS.from((side * MOST_CANDIDATES + index) * MOST_CANDIDATES);
}

/** A merit counts for less, by a factor of e for each `tolerance` by which a choice falls short of the best. */
@inline export function weightOf(merit: f32, shortfall: f32, tolerance: f32): f32 {
  return merit * decay(-higher(shortfall, 0) / tolerance);
}

/** Makes a side's weights add up to 1, without the lightest. */
function trim(side: i32): void {
  let heaviest: f32 = 0,
    sum: f32 = 0;
  for (let index = 0; index < verdictCount(side); index++) heaviest = higher(heaviest, verdictAt(side, index).weight);
  for (let index = 0; index < verdictCount(side); index++) {
    const verdict = verdictAt(side, index);
    if (verdict.weight < LEAST_SHARE * heaviest) verdict.weight = 0;
    sum += verdict.weight;
  }
  for (let index = 0; index < verdictCount(side); index++) verdictAt(side, index).weight /= sum;
}

/** Keeps a side's most tried choices, most first. */
function rankByTries(side: i32): void {
  let count = 0;
  for (let index = 0; index < verdictCount(side); index++) {
    const verdict = verdictAt(side, index);
    let rank = count;
    for (; rank && candidate(side, rank - 1).tries < verdict.tries; rank--)
      if (rank < MOST_CANDIDATES) setCandidate(side, rank, candidate(side, rank - 1));
    if (rank < MOST_CANDIDATES) setCandidate(side, rank, verdict);
    count = min(count + 1, MOST_CANDIDATES);
  }
  while (candidate(side, count - 1).tries < LEAST_SHARE * candidate(side, 0).tries) count--;
  store<u8>(COUNTS + side, count);
}

/** Starts the candidates at their merits, and all other choices at nothing. */
function pickCandidates(side: i32, priorPower: f32): void {
  rankByTries(side);
  const merits = MERITS.from(side * MOST_CANDIDATES);
  for (let index = 0; index < countOf(side); index++)
    merits.set(index, candidate(side, index).tries * raised(candidate(side, index).weight, priorPower));
  for (let index = 0; index < verdictCount(side); index++) verdictAt(side, index).weight = 0;
  for (let index = 0; index < countOf(side); index++) candidate(side, index).weight = merits.get(index);
  trim(side);
}

/** 1 unless a value is all but certain. What has always won, or always lost, does so whatever the reply. */
@inline function opennessOf(value: f32): f32 {
  return higher(0, lower(20 * value * (1 - value), 1));
}

/** The guess for a pair is that each of its choices adds what it does on average. */
function fillPayoffs(side: i32): void {
  for (let index = 0; index < countOf(side); index++) {
    for (let other = 0; other < countOf(side ^ 1); other++) {
      const own = candidate(side, index),
        reply = candidate(side ^ 1, other),
        guess = own.value + opennessOf(own.value) * (rootValue(side ^ 1) - reply.value);
      payoffsOf(side, index).set(other, payoffOf(side, own.choice, reply.choice, guess));
    }
  }
}

/** Values a side's candidates against the other's mixture. */
function revalue(side: i32): void {
  for (let index = 0; index < countOf(side); index++) {
    let value: f32 = 0;
    for (let other = 0; other < countOf(side ^ 1); other++)
      value += payoffsOf(side, index).get(other) * candidate(side ^ 1, other).weight;
    candidate(side, index).value = value;
  }
}

/** A choice with few tries may only have been lucky. */
@inline function trustedValue(verdict: Verdict): f32 {
  return verdict.value - CAUTION / (verdict.tries + 1);
}

/** Moves a side's mixture some of the way to its best reply. Returns how far apart they were. */
function respond(side: i32, tolerance: f32, step: f32): f32 {
  revalue(side);
  let best = f32.NEGATIVE_INFINITY,
    sum: f32 = 0,
    distance: f32 = 0;
  for (let index = 0; index < countOf(side); index++) best = higher(best, trustedValue(candidate(side, index)));
  for (let index = 0; index < countOf(side); index++) {
    const merit = MERITS.get(side * MOST_CANDIDATES + index);
    RESPONSE.set(index, weightOf(merit, best - trustedValue(candidate(side, index)), tolerance));
    sum += RESPONSE.get(index);
  }
  for (let index = 0; index < countOf(side); index++) {
    const change = RESPONSE.get(index) / sum - candidate(side, index).weight;
    candidate(side, index).weight += step * change;
    distance = higher(distance, abs(change));
  }
  return distance;
}

/** Gives both sides' verdicts their weights. Their priors count to the given power. */
export function mix(tolerance: f32, priorPower: f32): void {
  const scaled = tolerance * rootBandit(0).spread;
  for (let side = 0; side < 2; side++) pickCandidates(side, priorPower);
  for (let side = 0; side < 2; side++) fillPayoffs(side);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const step: f32 = 2 / (f32(round) + 2);
    if (higher(respond(0, scaled, step), respond(1, scaled, step)) < SETTLED) break;
  }
  for (let side = 0; side < 2; side++) trim(side);
  for (let side = 0; side < 2; side++) revalue(side);
}

/** With no tries there is only the prior, which has been flattened for exploring and is sharpened for playing. */
export function mixByPrior(side: i32): void {
  for (let index = 0; index < verdictCount(side); index++) {
    const verdict = verdictAt(side, index),
      square = verdict.weight * verdict.weight;
    verdict.weight = square * square * square;
  }
  trim(side);
}

/** One of a side's choices, drawn by weight. */
export function drawChoice(side: i32): i32 {
  let left = nextShare(),
    choice = 0;
  for (let index = 0; index < verdictCount(side) && left >= 0; index++) {
    if (verdictAt(side, index).weight) choice = verdictAt(side, index).choice;
    left -= verdictAt(side, index).weight;
  }
  return choice;
}
