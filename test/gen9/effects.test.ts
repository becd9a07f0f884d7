import { describe, expect, test } from 'vitest';
import { expectAgreement, expectSameStateLines } from './differential/expect.ts';
import { ABILITY_CASES, ANNOUNCING_CASES, GRANTED_CASES, INERT_ABILITIES } from './effects/ability-cases.ts';
import { INERT_ITEMS, ITEM_CASES } from './effects/item-cases.ts';
import { outcome, stage, type Case } from './effects/stage.ts';
import { ourLog } from './differential/compare.ts';
import { GEN9 } from './showdown/teams.ts';

const byName = (cases: Case[]) => cases.flatMap((one) => one[0].split(', ').map((name) => [name, one] as const));
const namesOf = (cases: Case[]) => byName(cases).map(([name]) => name);
const listed = (reasons: Record<string, string>) => Object.values(reasons).flatMap((names) => names.split(', '));
const sorted = (names: string[]) => [...new Set(names)].sort();

describe('abilities', () => {
  test('each has a case, or a reason for having none', () => {
    const covered = [...namesOf([...ABILITY_CASES, ...GRANTED_CASES, ...ANNOUNCING_CASES]), ...listed(INERT_ABILITIES)];
    expect(sorted(covered)).toEqual(sorted(GEN9.abilities.map(({ name }) => name)));
  });

  test.each(byName(ABILITY_CASES))('%s changes the outcome as on Showdown', (ability, one) => {
    const record = stage(one, { ability });
    expect(outcome(record, 'ability')).not.toEqual(outcome(stage(one, { ability: 'Ball Fetch' }), 'ability'));
    expectAgreement(record);
    expectSameStateLines(record);
  });

  test.each(byName(GRANTED_CASES))('%s changes the outcome as on Showdown', (_, [name, holder]) => {
    const [record, control] = ['-', '[Neutralizing Gas]: -'].map((foe) => stage([name, holder, foe], {}));
    const [last, lastOfControl] = [record, control].map(({ steps }) => steps.at(-1)!.state);
    expect([last.p1, last.weather]).not.toEqual([lastOfControl.p1, lastOfControl.weather]);
    expectAgreement(record);
    expectAgreement(control);
  });

  test.each(byName(ANNOUNCING_CASES))('%s announces what it does on Showdown', (ability, one) => {
    const record = stage(one, { ability });
    const announcements = (log: string[]) => log.filter((line) => line.includes(ability));
    expect(announcements(record.start.log!)).toHaveLength(1);
    expect(announcements(ourLog(record))).toEqual(announcements(record.start.log!));
  });
});

describe('items', () => {
  test('each has a case, or a reason for having none', () => {
    const covered = [...namesOf(ITEM_CASES), ...listed(INERT_ITEMS)];
    expect(sorted(covered)).toEqual(sorted(GEN9.items.map(({ name }) => name)));
  });

  test.each(byName(ITEM_CASES))('%s changes the outcome as on Showdown', (item, one) => {
    const record = stage(one, { item });
    expect(outcome(record, 'item')).not.toEqual(outcome(stage(one, { item: '' }), 'item'));
    expectAgreement(record);
    expectSameStateLines(record);
  });

  test.each(listed(INERT_ITEMS))('%s is flung as on Showdown', (item) => {
    expectAgreement(stage([item, 'Fling'], { item }));
  });
});
