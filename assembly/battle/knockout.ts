// The chance of a knockout within 1, 2, … uses of an attack that misses, hits or hits critically, alike each time.
// Ordinary and critical hits each fall in a narrow band, so for most counts of the two the bands alone give the
// answer. Only a count whose band straddles the target's HP is convolved.
import { MOST_KNOCKOUT_HP, MOST_USES } from './limits';

/** The chances of each total from `low` to `high`. Totals past the target's HP count as its HP. */
@unmanaged
class Band {
  chances: usize;
  low: u32;
  high: u32;
}

/** One kind of hit, followed by the bands of 0, 1, 2, … such hits together. */
@unmanaged
class Hits {
  chance: f64;
  /** The bands up to this number of hits are worked out. */
  known: u32;

  @inline
  band(hits: u32): Band {
    return changetype<Band>(changetype<usize>(this) + offsetof<Hits>() + hits * offsetof<Band>());
  }
}

const HITS_SIZE = <i32>(offsetof<Hits>() + (MOST_USES + 1) * offsetof<Band>());
/** With a spare entry, since convolution works two at a time. */
const BAND_BYTES: u32 = 8 * (MOST_KNOCKOUT_HP + 3);
const ROW_BYTES = 8 * (MOST_USES + 1);

const ordinary = changetype<Hits>(memory.data(HITS_SIZE, 8));
const critical = changetype<Hits>(memory.data(HITS_SIZE, 8));
const SINGLE_HITS = heap.alloc(2 * BAND_BYTES);
const SUMS = heap.alloc((2 * MOST_USES + 2) * BAND_BYTES);
const BY_HITS = memory.data(ROW_BYTES, 8);
const MIXES = memory.data(ROW_BYTES, 8);

let nextSum: usize = 0;
let hp: u32 = 0;

/** Starts on a new attack, against a target with 1 to `MOST_KNOCKOUT_HP` left. */
export function startAttack(targetHp: u32): void {
  hp = targetHp;
  nextSum = SUMS;
  clearHits(ordinary, SINGLE_HITS);
  clearHits(critical, SINGLE_HITS + BAND_BYTES);
}

function clearHits(hits: Hits, chances: usize): void {
  const band = hits.band(1);
  for (let damage = band.low; damage <= band.high; damage++) store<f64>(chances + 8 * damage, 0);
  band.chances = chances;
  band.low = u32.MAX_VALUE;
  band.high = 0;
  hits.known = 1;
}

/** One use does `damage` with this chance. Whatever chance is left over is a miss. */
@inline
export function addDamage(isCritical: bool, damage: u32, chance: f64): void {
  const band = (isCritical ? critical : ordinary).band(1);
  const dealt = min(damage, hp);
  store<f64>(band.chances + 8 * dealt, load<f64>(band.chances + 8 * dealt) + chance);
  band.low = min(band.low, dealt);
  band.high = max(band.high, dealt);
}

/** Writes `uses` chances as f64: of a knockout within one use, within two, and so on. */
export function writeKnockoutChances(uses: u32, out: usize): void {
  // MIXES holds a row of Pascal's triangle, and BY_HITS the chance that so many uses all hit and knock out.
  store<f64>(MIXES, 1);
  const miss = max(0, 1 - addUp(ordinary) - addUp(critical));
  for (let count: u32 = 1; count <= uses; count++) {
    store<f64>(MIXES + 8 * count, 0);
    for (let k = count; k; k--) store<f64>(MIXES + 8 * k, load<f64>(MIXES + 8 * k) + load<f64>(MIXES + 8 * k - 8));
    let allHit: f64 = 0;
    for (let k: u32 = 0; k <= count; k++) allHit += load<f64>(MIXES + 8 * k) * chanceOfMix(count - k, k);
    store<f64>(BY_HITS + 8 * count, allHit);
    let within: f64 = 0;
    for (let k: u32 = 1; k <= count; k++)
      within = within * miss + load<f64>(MIXES + 8 * k) * load<f64>(BY_HITS + 8 * k);
    store<f64>(out + 8 * (count - 1), min(1, within));
  }
}

function addUp(hits: Hits): f64 {
  const band = hits.band(1);
  let chance: f64 = 0;
  for (let damage = band.low; damage <= band.high; damage++) chance += load<f64>(band.chances + 8 * damage);
  return (hits.chance = chance);
}

/** The chance of these hits in one given order, and of their knocking out. */
function chanceOfMix(plain: u32, criticals: u32): f64 {
  if ((plain && !ordinary.chance) || (criticals && !critical.chance)) return 0;
  const a = ordinary.band(1);
  const b = critical.band(1);
  if (plain * a.high + criticals * b.high < hp) return 0;
  if (plain * a.low + criticals * b.low >= hp) return power(ordinary.chance, plain) * power(critical.chance, criticals);
  if (plain && criticals) return chanceToReach(sumOf(ordinary, plain), sumOf(critical, criticals));
  const hits = plain ? ordinary : critical;
  const count = plain + criticals;
  if (count == 1) return load<f64>(hits.band(1).chances + 8 * hp);
  return chanceToReach(sumOf(hits, count >> 1), sumOf(hits, count - (count >> 1)));
}

@inline
function power(base: f64, exponent: u32): f64 {
  let product: f64 = 1;
  for (let left = exponent; left; left--) product *= base;
  return product;
}

function chanceToReach(a: Band, b: Band): f64 {
  let total: f64 = 0;
  let enough: f64 = 0;
  let next = <i32>b.high;
  for (let first = a.low; first <= a.high; first++) {
    for (const least = <i32>max(hp - first, b.low); next >= least; next--) enough += load<f64>(b.chances + 8 * next);
    total += load<f64>(a.chances + 8 * first) * enough;
  }
  return total;
}

function sumOf(hits: Hits, count: u32): Band {
  for (; hits.known < count; hits.known++) convolve(hits.band(hits.known), hits.band(1), hits.band(hits.known + 1));
  return hits.band(count);
}

function convolve(wide: Band, single: Band, sum: Band): void {
  const low = min(wide.low + single.low, hp);
  const high = wide.high + single.high;
  const chances = nextSum - 8 * low;
  memory.fill(nextSum, 0, 8 * (high - low + 3));
  for (let damage = single.low; damage <= single.high; damage++) {
    const chance = load<f64>(single.chances + 8 * damage);
    if (!chance) continue;
    const scale = f64x2.splat(chance);
    for (let total = wide.low; total <= wide.high; total += 2) {
      const at = chances + 8 * (total + damage);
      v128.store(at, f64x2.add(v128.load(at), f64x2.mul(v128.load(wide.chances + 8 * total), scale)));
    }
  }
  for (let total = hp + 1; total <= high; total++) {
    store<f64>(chances + 8 * hp, load<f64>(chances + 8 * hp) + load<f64>(chances + 8 * total));
    store<f64>(chances + 8 * total, 0);
  }
  sum.chances = chances;
  sum.low = low;
  sum.high = min(high, hp);
  nextSum += 8 * (sum.high - low + 2);
}
