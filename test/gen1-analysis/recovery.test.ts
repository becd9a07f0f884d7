import { describe, expect, it } from 'vitest';
import { SAMPLE_TEAMS } from '../../js/gen1/index.ts';
import { readRecords } from '../json-lines.ts';
import { A_LIST, asSeen, gen1, listsOf, playScript, sum, team } from './support.ts';

const records = readRecords(new URL('fixtures/real-lists.jsonl.gz', import.meta.url));
const [record] = records;
const trueList = ({ seed }) => seed.slice(0, 9).join();
const cut = (steps) => ({ ...record, steps: record.steps.slice(0, steps), result: undefined });

const duel = { p1: team(['Tauros', 'Body Slam']), p2: team(['Snorlax', 'Splash']) };
const oneHit = (seen) => gen1.recoverLists({ ...duel, steps: [{ choices: ['move 1', 'move 1'], ...seen }] });
const states = ({ weights }) => weights.reduce((total, weight) => total + weight, 0);

describe('finding the list', () => {
  it('singles out the true one from HP and status', () => {
    for (const battle of records) expect(listsOf(gen1.recoverLists(asSeen(battle)))).toEqual([trueList(battle)]);
  });

  it('keeps the true one when HP is known only to a pixel, or only status is', () => {
    const pixels = (hp, slot) =>
      [[hp - (hp % 8), hp - (hp % 8) + 7], { min: hp, max: hp + 7 }, `${hp}-${hp + 7}`][slot % 3];
    expect(listsOf(gen1.recoverLists(asSeen(record, pixels)))).toContain(trueList(record));
    expect(listsOf(gen1.recoverLists(asSeen(record, () => null)))).toContain(trueList(record));
  });

  it('reads neither the seed nor rn, and uses whatever else a full record has', () => {
    const misleading = { ...record, seed: A_LIST, steps: record.steps.map((step) => ({ ...step, rn: 0 })) };
    expect(listsOf(gen1.recoverLists(misleading))).toEqual([trueList(record)]);
    const step = record.steps[0];
    const wrongStage = { ...cut(1), steps: [{ ...step, p1: { ...step.p1, stages: [-1] } }] };
    expect(gen1.recoverLists(wrongStage).ruledOutAt).toBe(1);
  });

  it('counts the divider states of a miss, and leaves out lists that desync first', () => {
    expect(states(oneHit({ p2: { hp: 523 } }))).toBe(7391);
    expect(states(oneHit({}))).toBe(4194304 - 16682);
    expect(gen1.recoverLists({ ...duel, steps: [] }).candidates).toBe(523959);
  });

  it('takes a desync as an observation', () => {
    const psywave = { ...duel, p1: team(['Alakazam', 'Psywave']) };
    const recovery = gen1.recoverLists({ ...psywave, steps: [{ choices: ['move 1', 'move 1'], why: 'p2.hp' }] });
    const { causes } = gen1.odds(gen1.battle(psywave.p1, psywave.p2), [['move 1', 'move 1']]);
    expect(states(recovery) / 4194304).toBe(causes.find(({ cause }) => cause.includes('Psywave')).p);
  });

  it('starts from a position, after turns that draw nothing', () => {
    const battle = gen1.battle(...SAMPLE_TEAMS, { seed: A_LIST });
    battle.step('move 1', 'move 1');
    const turns = [
      ['switch 4', 'switch 3'],
      ['switch 6', 'switch 4'],
    ];
    const end = battle.clone();
    for (const turn of turns) end.step(...turn);
    while (turns.length < 25 && !end.result) end.step(...turns[turns.push([end.suggest('p1'), end.suggest('p2')]) - 1]);
    const played = gen1.record(battle, turns);
    expect(listsOf(gen1.recoverLists({ ...asSeen(played), position: played.position }))).toContain(A_LIST.join());
  });

  it('says which step ruled out the last list', () => {
    const seen = asSeen(cut(12));
    seen.steps[9].p1.hp = seen.steps[9].p1.hp.map((hp) => hp + 1);
    const recovery = gen1.recoverLists(seen);
    expect(recovery).toMatchObject({ candidates: 0, ruledOutAt: 10 });
    expect(recovery.remaining[8]).toBeGreaterThan(0);
    expect(() => recovery.predictAll()).toThrow('no list fits: step 10 ruled out the last one');
  });

  it('refuses an observation that it cannot read', () => {
    expect(() => oneHit({ p2: { hp: [380, 400] } })).toThrow(
      'step 1: p2: hp, as a list for the party, must have 1 entries',
    );
    expect(() => oneHit({ p2: { hp: '400-380' } })).toThrow('the top of a range of HP must be');
    expect(() => oneHit({ p2: { status: 'sleep' } })).toThrow('status must be one of');
    expect(() => oneHit({ p2: { HP: 400 } })).toThrow('no field "HP"; the nearest is "hp"');
    expect(() => gen1.recoverLists({ ...duel, steps: [], rng: 'uniform' })).toThrow('uniform model has no list');
  });
});

describe('predicting', () => {
  const after = (steps) => {
    const battle = gen1.battle(record.p1, record.p2, { seed: record.seed });
    for (const { choices } of record.steps.slice(0, steps)) battle.step(...choices);
    return battle;
  };

  it('is certain of every pair of choices once one list is left', () => {
    const battle = after(20);
    const predictions = gen1.recoverLists(asSeen(cut(20))).predictAll();
    expect(predictions.map(({ choices }) => choices)).toEqual(
      battle.choices('p1').flatMap((p1) => battle.choices('p2').map((p2) => [p1, p2])),
    );
    for (const { choices, outcomes } of predictions)
      expect(outcomes).toEqual([{ p: 1, ...playScript(battle.clone(), [choices]) }]);
  });

  it('gives odds while several are', () => {
    const { choices } = record.steps[5];
    const { outcomes } = gen1.recoverLists(asSeen(cut(5))).predict(choices);
    expect(outcomes.length).toBeGreaterThan(1);
    expect(outcomes).toContainEqual({ p: expect.any(Number), ...playScript(after(5), [choices]) });
    expect(sum(outcomes)).toBeCloseTo(1, 12);
  });
});
