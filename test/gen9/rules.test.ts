import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { presetSwitches } from '../../js/gen9/index.ts';
import { readRecords } from '../json-lines.ts';
import { expectAgreement } from './differential/expect.ts';
import { gen9, play, scene, type Played } from './resolver/scene.ts';
import type { BattleRecord } from './showdown/record.ts';
import { replay } from './showdown/recorder.ts';

const scenarios = readRecords<BattleRecord & { disputed?: string[] }>(
  new URL('records/scenarios.jsonl.gz', import.meta.url),
);
const scenario = (id: string) => scenarios.find((candidate) => candidate.id === id)!;

const MISS = { acc: 65535 };
const PRESETS = ['reborn', 'research', 'showdown'] as const;

const hpOf = (side: 'p1' | 'p2', index: number) => (played: Played) => played.member(side, index).hp;
const foeHp = hpOf('p2', 0);
const lines = (pattern: RegExp) => (played: Played) => played.log().filter((line) => pattern.test(line));
const flagsOf =
  (move: string, step = -1) =>
  (played: Played) =>
    played.flags(move, step).map(({ flag }) => flag);
const statesOf = ({ steps }: { steps: { state?: object }[] }) => steps.map(({ state }) => state);
const doubled = (played: Played) => played.lastLoss() > 60;

interface Case {
  record: { id: string; switches?: object };
  see: (played: Played) => unknown;
  on: unknown;
  off: unknown;
}

const tantrumAfter = (id: string, on = 159, off = 199): Case => ({ record: scenario(id), see: foeHp, on, off });

/** Both sides switch until the given turn, on which p1 uses the move and is hurt. Three idle turns follow. */
function delayedMoveOn(turn: number, move: string) {
  const turns = [
    ...Array<string>(turn - 1).fill('switch 2 / switch 2'),
    'move 1 / move 1',
    ...Array<string>(3).fill('move 2 / move 2'),
  ];
  return scene(`Mew: ${move} & Jirachi: ${move}`, 'Snorlax: Tackle & Blissey: Tackle', turns, {
    id: `${move} on turn ${turn}`,
  });
}
const arrivals = ({ steps }: Played) =>
  steps.flatMap(({ log }) => log!).filter((line) => /^\|-(end|heal)\|/.test(line)).length;

const CASES: Record<string, Case[]> = {
  tantrumAfterNoEffect: [
    tantrumAfter('tantrum-cat3-heal-at-full-hp'),
    tantrumAfter('temper-flare-cat3-heal-at-full-hp', 200, 220),
    tantrumAfter('tantrum-cat3-aqua-ring-again'),
    tantrumAfter('tantrum-cat3-mean-look-again'),
    tantrumAfter('tantrum-cat3-reflect-again'),
    tantrumAfter('tantrum-cat3-helping-hand-alone'),
  ],
  // Only the doubled move breaks the substitute, which lets the next one through.
  tantrumAfterSubstitute: [tantrumAfter('tantrum-cat3-substitute', 139, 180)],
  tantrumAfterPrimalWeather: [
    tantrumAfter('tantrum-cat1-primal-weather'),
    tantrumAfter('temper-flare-cat1-primal-weather', 180, 210),
  ],
  tantrumAfterPartialProtect: [tantrumAfter('tantrum-protect-and-immune')],
  tantrumAfterBlockedRest: [tantrumAfter('tantrum-cat2-rest-in-electric-terrain', 107, 143)],
  tantrumAfterFailedRest: [
    {
      record: scene('Mew: Rest, Stomping Tantrum', 'Alomomola', ['move 1 / move 1', 'move 2 / move 1']),
      see: doubled,
      on: true,
      off: false,
    },
  ],
  bideSkipsChecks: [
    {
      record: scene('Mew: Bide', 'Snorlax: Seismic Toss, Protect', [
        'move 1 / move 1',
        'move 1 / move 1',
        'move 1 / move 2',
      ]),
      see: (played) => played.lastLoss(),
      on: 200,
      off: 0,
    },
  ],
  powerRoundsToNothing: [
    {
      record: scene('Mew [Galvanize]: Mud Sport, Frustration', 'Snorlax', ['move 1 / move 1', 'move 2 / move 1']),
      see: (played) => played.lastLoss() > 0,
      on: false,
      off: true,
    },
  ],
  hazardBounceAsksFirstFoe: [
    {
      record: scene('Skarmory: Spikes & Mew', 'Dugtrio: Dig & Espeon [Magic Bounce]', [
        'move 1, move 1 / move 1 2, move 1',
      ]),
      see: (played) => played.steps[0].state.p2.conditions,
      on: { spikes: 1 },
      off: {},
    },
  ],
  unawareAsksLastTarget: [
    {
      record: scene('Mew: Nasty Plot, Swift & Snorlax', 'Jolteon: Substitute & Slowbro [Unaware]', [
        'move 1, move 1 / move 1, move 1',
        'move 2, move 1 / move 2, move 1',
      ]),
      see: (played) => played.steps.at(-1).log.some((line) => line.startsWith('|-end|p2a')),
      on: false,
      off: true,
    },
  ],
  dragsAfterBattleEnds: [
    {
      record: scene('Shedinja: Dragon Tail', 'Mew @Rocky Helmet & Snorlax', ['move 1 / move 1']),
      see: (played) => played.member('p2', 1).pos === 0,
      on: true,
      off: false,
    },
  ],
  tantrumAfterMissingType: [
    {
      record: scene('Mew: Double Shock, Stomping Tantrum', 'Alomomola', ['move 1 / move 1', 'move 2 / move 1']),
      see: doubled,
      on: true,
      off: false,
    },
  ],
  dartsKeepLastFlag: [
    {
      // The hidden foe fails first and the protected one later. Without the switch, both flags count.
      record: scene(
        'Mew: Dragon Darts, Stomping Tantrum & Slowbro',
        'Alomomola: Protect & Regieleki: Fly',
        ['move 1 1, move 1 / move 1, move 1 -1', 'move 2 1, move 1 / move 2, move 1'],
        { switches: { tantrumAfterPartialProtect: true } },
      ),
      see: (played) => {
        const [before, after] = played
          .log()
          .filter((line) => line.startsWith('|-damage|p2a'))
          .map((line) => parseInt(line.split('|')[3]));
        return before - after > 60;
      },
      on: false,
      off: true,
    },
  ],
  dartsReportImmunity: [
    { record: scenario('darts-immune-immune'), see: lines(/-immune/), on: ['|-immune|p2b: Florges'], off: [] },
  ],
  cartridgeOrderBeforePp: [
    {
      record: scene('Slowbro: Focus Punch', 'Mew: Nuzzle', [['move 1 / move 1', { chance: 0, sec: 0 }]]),
      see: flagsOf('Focus Punch'),
      on: ['lostFocus'],
      off: ['paralyzed'],
    },
  ],
  ownConditionsBeforeAbilities: [
    {
      record: scenario('majesty-and-sucker-punch'),
      see: flagsOf('Sucker Punch'),
      on: ['conditionNotMet'],
      off: ['cancelledByAbility'],
    },
  ],
  chargeBeforeCancelling: [
    {
      record: scene('Mew: Dive', 'Groudon [Desolate Land]', ['move 1 / move 1']),
      see: flagsOf('Dive'),
      on: ['charging'],
      off: ['primalWeather'],
    },
  ],
  proteanNeedsTarget: [
    {
      record: scene('Slowbro [Protean]: Tackle', 'Mew: Memento & Snorlax', ['move 1 / move 1']),
      see: (played) => played.member('p1', 0).types,
      on: ['Water', 'Psychic'],
      off: ['Normal'],
    },
  ],
  commanderBeforeHiding: [
    {
      record: scenario('order-commander-and-fly'),
      see: (played) => lines(/-miss/)(played).map((line) => line.split(': ').at(-1)),
      on: ['Tatsugiri', 'Electrode'],
      off: ['Electrode', 'Tatsugiri'],
    },
  ],
  terrainBeforeGuards: [
    {
      record: scenario('order-terrain-and-wide-guard'),
      see: flagsOf('Growl'),
      on: ['psychicTerrain', 'psychicTerrain'],
      off: ['wideGuard', 'wideGuard'],
    },
    tantrumAfter('tantrum-terrain-and-quick-guard'),
  ],
  effectChecksBeforeAccuracy: [
    {
      record: scenario('order-status-and-miss'),
      see: (played) => played.member('p1', 0).item,
      on: 'blunderpolicy',
      off: '',
    },
    {
      record: scene('Mew: Screech', 'Metagross [Clear Body]', [['move 1 / move 1', MISS]]),
      see: flagsOf('Screech'),
      on: ['statsGuarded'],
      off: ['missed'],
    },
  ],
  substituteDamageFirst: [{ record: scenario('parallel-substitute-first'), see: foeHp, on: 190, off: 169 }],
  stellarFloorFirstTargetOnly: [
    { record: scenario('parallel-stellar-first-target'), see: hpOf('p2', 1), on: 219, off: 212 },
  ],
  flashFireMakesSureHit: [
    {
      record: scene('Mew: Heat Wave & Slowbro', 'Heatran [Flash Fire] & Snorlax', [
        ['move 1, move 1 / move 1, move 1', MISS],
      ]),
      see: flagsOf('Heat Wave'),
      on: ['abilityImmunity', 'success'],
      off: ['abilityImmunity', 'missed'],
    },
  ],
  teraShellLingers: [
    {
      record: scene('Mew: Tackle, Dragon Darts & Slowbro', 'Snorlax & Terapagos [Tera Shift]', [
        'move 1 2, move 1 / move 1, move 1',
        'move 2 1, move 1 / move 1, move 1',
      ]),
      see: lines(/-resisted/),
      on: ['|-resisted|p2b: Terapagos'],
      off: [],
    },
  ],
  terrainEndsWithReplaced: [
    {
      record: scene('Mew [Electric Surge]: Future Sight', 'Arboliva [Seed Sower]', [
        ...Array<string>(2).fill('move 2 / move 1'),
        'move 1 / move 1',
        ...Array<string>(2).fill('move 2 / move 1'),
      ]),
      see: (played) => played.steps.at(-1)!.state!.terrain,
      on: '',
      off: 'grassyterrain',
    },
  ],
  encoreKeepsAimAtUser: [
    {
      record: scene('Snorlax: Tackle, Swords Dance', 'Mew: Encore, Instruct', [
        'move 1 / move 3',
        'move 2 / move 1',
        'move 1 / move 2',
      ]),
      see: lines(/move.*Tackle.p2a/),
      on: Array(1).fill('|move|p1a: Snorlax|Tackle|p2a: Mew'),
      off: Array(2).fill('|move|p1a: Snorlax|Tackle|p2a: Mew'),
    },
  ],
  turnCountOverflows: [
    { record: delayedMoveOn(254, 'Future Sight'), see: arrivals, on: 1, off: 1 },
    { record: delayedMoveOn(255, 'Future Sight'), see: arrivals, on: 0, off: 1 },
    { record: delayedMoveOn(300, 'Doom Desire'), see: arrivals, on: 0, off: 1 },
    { record: delayedMoveOn(255, 'Wish'), see: arrivals, on: 1, off: 1 },
    { record: delayedMoveOn(256, 'Wish'), see: arrivals, on: 0, off: 1 },
    { record: delayedMoveOn(257, 'Wish'), see: arrivals, on: 1, off: 1 },
  ],
};

describe.each(Object.entries(CASES))('%s', (name, cases) => {
  const settingsOf = (record: Case['record'], on: boolean) => ({ switches: { ...record.switches, [name]: on } });

  test.each(cases)('decides $record.id, whatever the preset', ({ record, see, on, off }) => {
    for (const rules of PRESETS) {
      expect(see(play(record, { rules, ...settingsOf(record, true) }))).toEqual(on);
      expect(see(play(record, { rules, ...settingsOf(record, false) }))).toEqual(off);
    }
  });

  test.each(PRESETS)('follows the %s preset', (rules) => {
    for (const { record, see, on, off } of cases) {
      const played = play(record, { rules, switches: record.switches });
      expect(see(played)).toEqual(presetSwitches(rules)[name as never] ? on : off);
    }
  });
});

test.each([
  ...CASES.terrainEndsWithReplaced,
  ...CASES.encoreKeepsAimAtUser,
  ...CASES.turnCountOverflows,
  ...CASES.bideSkipsChecks,
  ...CASES.powerRoundsToNothing,
  ...CASES.dragsAfterBattleEnds,
  ...CASES.unawareAsksLastTarget,
  ...CASES.hazardBounceAsksFirstFoe,
])('Showdown agrees on $record.id', ({ record }) => expectAgreement(replay(record as never)));

test('a move that never arrives stays so in a written position', () => {
  const { p1, p2, steps } = delayedMoveOn(256, 'Wish');
  const battle = gen9.battle(p1 as never, p2 as never, { rules: 'showdown', seed: 1 });
  for (const { choices } of steps) battle.step(choices[0], choices[1]);
  expect(gen9.fromPosition(battle.position()).position()).toMatchObject({ p1: { slots: [{ wishTurns: 255 }] } });
});

test('every switch and every disputed scenario has a case', () => {
  expect(Object.keys(CASES).toSorted()).toEqual(Object.keys(presetSwitches('reborn')).toSorted());
  const covered = Object.values(CASES).flatMap((cases) => cases.map(({ record }) => record.id));
  expect(scenarios.filter(({ id, disputed }) => disputed && !covered.includes(id))).toEqual([]);
});

test("the presets are those of the manual's table", () => {
  const page = readFileSync(new URL('../../docs/gen9/rules.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| `(\w+)` +\|[^|]*\| (on|off) +\| (on|off) +\| (on|off) +\|/gm)];
  for (const [column, rules] of PRESETS.entries()) {
    expect(presetSwitches(rules)).toEqual(Object.fromEntries(rows.map((row) => [row[1], row[column + 2] === 'on'])));
  }
});

test('the default rules are reborn', () => {
  expect(foeHp(play(scenario('tantrum-protect-and-immune')))).toBe(199);
});

test.each(['reborn', 'research'])('the %s rules match Showdown in every undisputed scenario', (rules) => {
  const undisputed = scenarios.filter(({ disputed }) => !disputed);
  expect(undisputed).toHaveLength(116);
  for (const record of undisputed) expect(statesOf(play(record, { rules })), record.id).toEqual(statesOf(record));
});
