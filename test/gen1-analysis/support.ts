import { expect } from 'vitest';
import { createGen1 } from '../../js/gen1/index.ts';

export const gen1 = await createGen1();

/** A team from sets written as [species, ...moves]. */
export const team = (...sets) => sets.map(([species, ...moves]) => ({ species, moves }));

/** A list that the game can make, for a battle whose own numbers do not matter. */
export const A_LIST = [57, 28, 0, 230, 206, 184, 164, 146, 130];

export const sum = (outcomes, which = () => true) => outcomes.reduce((total, o) => total + (which(o) ? o.p : 0), 0);

export const keyOf = ({ result, p1, p2 }) => (p1 ? `${result} ${p1.hp} ${p1.status} ${p2.hp} ${p2.status}` : result);

export function chancesOf(outcomes, key = keyOf) {
  const chances = new Map();
  for (const outcome of outcomes) chances.set(key(outcome), (chances.get(key(outcome)) ?? 0) + outcome.p);
  return chances;
}

export function expectSameChances(actual, expected) {
  expect([...actual.keys()].sort()).toEqual([...expected.keys()].sort());
  const gap = [...expected].reduce((most, [key, p]) => Math.max(most, Math.abs(actual.get(key) / p - 1)), 0);
  expect(gap).toBeLessThan(1e-9);
}

/** Plays a script on the battle itself, and gives the result in the shape of an outcome. */
export function playScript(battle, turns) {
  let result = battle.result;
  for (const turn of turns) {
    if (result) break;
    const [p1, p2] = ['p1', 'p2'].map((player, side) =>
      turn[side].split('|').find((c) => battle.choices(player).includes(c)),
    );
    result = p1 && p2 ? battle.step(p1, p2) : 'illegal';
  }
  if (result === 'desync' || result === 'freeze') return { result };
  const [p1, p2] = ['p1', 'p2'].map((player) => {
    const { active, hp, status } = battle.side(player);
    return { hp: hp[active - 1], status: status[active - 1] };
  });
  return { result, p1, p2 };
}

/** Holds counts against exact chances by Pearson's test, with the rare keys pooled. Nothing impossible may be counted. */
export function expectConverges(counts, chances) {
  expect([...counts.keys()].filter((key) => !chances.get(key))).toEqual([]);
  const total = [...counts.values()].reduce((a, b) => a + b);
  const bins = [[0, 0]];
  for (const [key, p] of [...chances].sort((a, b) => a[1] - b[1])) {
    if (bins.at(-1)[0] > 30) bins.push([0, 0]);
    bins.at(-1)[0] += p * total;
    bins.at(-1)[1] += counts.get(key) ?? 0;
  }
  const chiSquared = bins.reduce((chi, [expected, seen]) => chi + (seen - expected) ** 2 / expected, 0);
  expect(chiSquared).toBeLessThan(bins.length + 6 * Math.sqrt(2 * bins.length) + 12);
}

/** Holds exact odds against the same script played on fresh random numbers. */
export function expectOddsMatchPlay(start, turns, plays) {
  const { outcomes } = gen1.odds(start, turns);
  expect(sum(outcomes)).toBeCloseTo(1, 10);
  const counts = new Map();
  const battle = start.clone();
  for (let seed = 0; seed < plays; seed++) {
    const key = keyOf(playScript(battle.copyFrom(start).reseed(seed), turns));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expectConverges(counts, chancesOf(outcomes));
  return outcomes;
}

/** A record as somebody watching would have it: HP and status, with no sleep counter. */
export function asSeen({ id, p1, p2, steps }, seeHp = (hp) => hp) {
  const seen = (side) => side && { hp: side.hp.map(seeHp), status: side.status.map((status) => status.slice(0, 3)) };
  return {
    id,
    p1,
    p2,
    steps: steps.map((step) => ({ choices: step.choices, why: step.why, p1: seen(step.p1), p2: seen(step.p2) })),
  };
}

export const listsOf = (recovery) =>
  Array.from({ length: recovery.candidates }, (_, index) => recovery.list(index).join());
