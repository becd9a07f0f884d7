import { expect, test } from 'vitest';
import { ABILITY_NAMES } from '../../js/gen9/data/names.generated.ts';
import { GAME_SWITCHES } from '../../js/gen9/index.ts';
import { expectAgreement } from './differential/expect.ts';
import { CHAMPIONS_ABILITY_CASES } from './effects/older-cases.ts';
import { at, outcome, stage, type Extras } from './effects/stage.ts';
import { gen9, play } from './resolver/scene.ts';
import { dex } from './showdown/games.ts';

const game = 'champions';

// prettier-ignore
const CASES: Record<string, [holder: string, foe?: string, extras?: Extras]> = {
  statsIgnoreLevel: ['-'],
  rareParalysis: ['Glare', 'Tackle', { chance: at(20) }],
  shortSleep: ['Spore, - *2', 'Tackle *3', { pick: at(99) }],
  shortFreeze: ['Ice Beam, - *2', 'Tackle *3', { sec: 0, chance: at(99) }],
  trickRoomNeverOverflows: ['Regieleki [Surge Surfer] (Timid): Agility *3, -, Tackle', 'Electric Terrain, - *2, Trick Room, Tackle'],
  megasOutlastFainting: ['Absol @Absolite: Splash +mega', 'Sheer Cold'],
  afterHitOutlastsUser: ['Shedinja: Knock Off', '[Rough Skin] @Leftovers: -'],
  encoreRequeuesMove: ['-, Encore', 'Quick Attack, Seismic Toss', { ally: 'Arcanine: -, Pain Split' }],
  fakeOutRulesItselfOut: ['Fake Out'],
  berryMovesAlwaysSelectable: ['-, Belch'],
  rageFistResets: ['-, switch, -, Rage Fist', 'Swift, - *3', { bench: '- *2, return' }],
  weakSaltCure: ['Salt Cure'],
  likelierHealer: ['[Healer]: Glare >ally', '-', { ally: '-', chance: at(40) }],
  unseenFistIsWeakened: ['[Unseen Fist]: Tackle', 'Protect'],
  disguiseBluntsAllHits: ['Tachyon Cutter', 'Mimikyu [Disguise]: -'],
  berserkAlwaysDelaysBerry: ['[Berserk] @Sitrus Berry: -', '[Sheer Force]: Ice Beam'],
  whiteHerbWaits: ['@White Herb: -', 'Parting Shot'],
};

test('each switch has a case', () => expect(Object.keys(CASES)).toEqual([...GAME_SWITCHES]));

test.each(Object.entries(CASES))('%s changes the outcome as on Showdown', (name, [holder, foe, extras]) => {
  const record = stage([name, holder, foe, { ...extras, game }], {});
  expectAgreement(record);
  const course = (on: boolean) => {
    try {
      return play(record, { rules: 'showdown', switches: { [name]: on } }).steps.map(({ state, log }) => ({
        state,
        log,
      }));
    } catch (error) {
      return error;
    }
  };
  expect(course(false)).not.toEqual(course(true));
});

test('each ability that Scarlet and Violet lack has a case', () => {
  const added = ABILITY_NAMES.slice(1).filter((name) => dex.abilities.get(name).isNonstandard);
  expect(new Set(CHAMPIONS_ABILITY_CASES.map(([name]) => name))).toEqual(new Set(added));
});

test.each(CHAMPIONS_ABILITY_CASES)('%s changes the outcome as on Showdown', (ability, holder, foe) => {
  const [record, control] = [ability, 'Ball Fetch'].map((name) =>
    stage([ability, holder, foe, { game }], { ability: name }),
  );
  expect(outcome(record, 'ability')).not.toEqual(outcome(control, 'ability'));
  expectAgreement(record);
});

test('a stat point is worth one point of its stat, at level 50', () => {
  const hpWith = (points: number) =>
    gen9.battle(`Mew\nEVs: ${points} HP\n- Splash`, 'Mew\n- Splash', { game }).snapshot().p1.team[0].hp;
  expect([0, 1, 32].map(hpWith)).toEqual([175, 176, 207]);
  expect(() => hpWith(252)).toThrow(/stat points/);
});

test('one engine plays both games side by side', () => {
  const [champions, usual] = [{ game } as const, {}].map((options) =>
    gen9.battle('Mew\n- Protect', 'Mew\n- Splash', options),
  );
  expect([champions, usual].map((battle) => battle.snapshot().p1.team[0].pp)).toEqual([[8], [16]]);
  expect([champions, usual].map((battle) => battle.choices('p1').length)).toEqual([1, 2]);
});
