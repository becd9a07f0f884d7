import { addDamage, startAttack, writeKnockoutChances } from '../../assembly/battle/knockout';
import { addOutcome, clearOutcomes, MergedOutcome, outcomesEnd, outcomesStart } from '../../assembly/battle/outcomes';
import { Progress } from '../../assembly/battle/results';
import {
  branchEvenly,
  branchOnChance,
  countPaths,
  estimatePaths,
  pathProbability,
  startTape,
  walkTape,
} from '../../assembly/battle/tape';
import { below, mix64 } from '../../assembly/random/generator';

const BASE = memory.data(32, 16);
const STATE = memory.data(32, 16);
const OUT = memory.data(64, 8);

function throwDice(): void {
  store<u32>(STATE, 2 + branchEvenly(6) + branchEvenly(6) + <u32>branchOnChance(0, 4), 16);
  addOutcome(STATE, BASE, 20, pathProbability());
}

function tossForever(): void {
  for (let toss = 0; toss < 3000; toss++) branchOnChance(1, 2);
}

describe('the tape', () => {
  it('walks every path once, over several slices, and merges equal states', () => {
    clearOutcomes();
    startTape();
    expect(walkTape(throwDice, 20)).toBe(Progress.Paused);
    expect(estimatePaths()).toBeGreaterThan(30);
    expect(walkTape(throwDice, 20)).toBe(Progress.Done);
    expect(countPaths()).toBe(36);
    const size = offsetof<MergedOutcome>() + 8;
    expect(outcomesEnd() - outcomesStart()).toBe(11 * size);
    for (let at = outcomesStart(); at < outcomesEnd(); at += size) {
      const total = load<i32>(at + size - 4);
      expect(changetype<MergedOutcome>(at).weight).toBeCloseTo(<f64>(6 - abs(total - 7)) / 36, 12);
    }
  });

  it('refuses a path longer than it can hold', () => {
    clearOutcomes();
    startTape();
    expect(walkTape(tossForever, 1)).toBe(Progress.TooLarge);
  });
});

const DAMAGES = memory.data(32, 4);

function byRecursion(hp: i32, uses: i32): f64 {
  if (hp <= 0) return 1;
  if (!uses) return 0;
  let chance = 0.25 * byRecursion(hp, uses - 1);
  for (let roll = 0; roll < 6; roll++) chance += 0.125 * byRecursion(hp - load<i32>(DAMAGES + 4 * roll), uses - 1);
  return chance;
}

describe('knockout chances', () => {
  it('equal a plain recursion', () => {
    for (let seed: u64 = 1; seed <= 60; seed++) {
      const hp = 1 + below(<u32>mix64(seed), 60);
      startAttack(hp);
      for (let roll = 0; roll < 6; roll++) {
        const damage = below(<u32>mix64(seed * 8 + roll), 9) + <u32>(seed % 12) * (roll < 4 ? 1 : 2);
        store<u32>(DAMAGES + 4 * roll, damage);
        addDamage(roll >= 4 && seed % 5 != 0, damage, 0.125);
      }
      writeKnockoutChances(5, OUT);
      for (let uses = 1; uses <= 5; uses++)
        expect(load<f64>(OUT + 8 * uses - 8)).toBeCloseTo(byRecursion(hp, uses), 12);
    }
  });
});
