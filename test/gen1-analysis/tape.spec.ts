import { addDamage, startAttack, writeKnockoutChances } from '../../assembly/battle/knockout';
import { Outcomes } from '../../assembly/battle/outcomes';
import { Progress } from '../../assembly/battle/results';
import {
  branchEvenly,
  branchOnChance,
  countPaths,
  estimatePaths,
  pathProbability,
  startTape,
  walkAside,
  walkTape,
} from '../../assembly/battle/tape';
import { below, mix64 } from '../../assembly/random/generator';

const outcomes = Outcomes.withRoom(1);
const STATE = memory.data(64, 16);
const OUT = memory.data(64, 8);

function throwDice(): void {
  store<u32>(STATE, 2 + branchEvenly(6) + branchEvenly(6) + <u32>branchOnChance(0, 4), 16);
  outcomes.add(STATE, pathProbability());
}

function expectTwoDice(weight: f64): void {
  expect(outcomes.count).toBe(11);
  for (let outcome = outcomes.first; outcome != outcomes.end; outcome = outcome.next) {
    outcomes.write(outcome, STATE);
    expect(outcome.weight).toBeCloseTo((weight * <f64>(6 - abs(load<i32>(STATE, 16) - 7))) / 36, 12);
  }
}

function tossForever(): void {
  for (let toss = 0; toss < 3000; toss++) branchOnChance(1, 2);
}

describe('the tape', () => {
  it('walks every path once, over several slices, and merges equal states', () => {
    outcomes.clear(24);
    startTape();
    expect(walkTape(throwDice, 20)).toBe(Progress.Paused);
    expect(estimatePaths()).toBeGreaterThan(30);
    expect(walkTape(throwDice, 20)).toBe(Progress.Done);
    expect(countPaths()).toBe(36);
    expectTwoDice(1);
  });

  it('walks a small tree aside, and goes on with the path that it was on', () => {
    outcomes.clear(24);
    startTape();
    const tossAround = (): void => {
      branchOnChance(1, 4);
      const before = pathProbability();
      walkAside(throwDice, before);
      expect(pathProbability()).toBe(before);
      branchEvenly(3);
    };
    expect(walkTape(tossAround, 1000)).toBe(Progress.Done);
    expect(countPaths()).toBe(6 * 37);
    expectTwoDice(3);
  });

  it('refuses a path longer than it can hold', () => {
    outcomes.clear(24);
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
