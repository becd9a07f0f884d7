import { describe, expect, test } from 'vitest';
import { HitFlag } from '../../assembly/gen9/hit-flags.ts';
import { createGen9 } from '../../js/gen9/index.ts';
import { gen9, play, scene, teamOf, type Turn } from './resolver/scene.ts';

const ONCE = 'move 1 / move 1';
const THEN = ['move 2 / move 1', 'move 1 / move 2'];
const BOTH = 'move 1, move 1 / move 1, move 1';
const UNLUCKY = { chance: 0, sec: 0, pick: 65535 };

// The flag, its category, the teams and the turns. The flag is that of p1's first move, in the last turn.
const FLAGS: [string, unknown, string, string, Turn[]][] = [
  ['success', null, 'Mew: Tackle', 'Snorlax', [ONCE]],
  ['asleep', 0, 'Slowbro: Tackle', 'Mew: Spore', [ONCE]],
  ['frozen', 0, 'Slowbro: Tackle', 'Mew: Ice Beam', [[ONCE, { sec: 0 }]]],
  ['truant', 0, 'Slaking [Truant]: Growl', 'Snorlax', [ONCE, ONCE]],
  ['lostFocus', 0, 'Mew: Focus Punch', 'Snorlax: Tackle', [ONCE]],
  ['flinched', 0, 'Mew: Tackle', 'Snorlax: Fake Out', [ONCE]],
  ['disabled', 0, 'Slowbro: Tackle', 'Mew: Disable', ['move 1 / move 2', ONCE]],
  ['healBlock', 0, 'Slowbro: Slack Off', 'Mew: Psychic Noise', [[ONCE, { sec: 0 }]]],
  ['gravity', 0, 'Slowbro: Fly', 'Mew: Gravity', [ONCE]],
  ['throatChop', 0, 'Snorlax: Growl', 'Mew: Throat Chop', [ONCE]],
  ['choiceLock', 0, 'Slowbro @Choice Band: Tackle, Magic Room', 'Mew: Magic Room', ['move 2 / move 2', ONCE]],
  ['taunted', 0, 'Slowbro: Growl', 'Mew: Taunt', [ONCE]],
  ['imprisoned', 0, 'Slowbro: Tackle', 'Mew: Imprison, Tackle', [ONCE]],
  ['noPp', 0, 'Slowbro: Blizzard', 'Mew: Spite', ['move 1 / move 2', ONCE, ONCE]],
  ['confused', 0, 'Slowbro: Tackle', 'Mew: Confuse Ray', [[ONCE, UNLUCKY]]],
  ['paralyzed', 0, 'Slowbro: Tackle', 'Mew: Thunder Wave', [[ONCE, UNLUCKY]]],
  ['infatuated', 0, 'Chansey: Tackle', 'Tauros: Attract', [[ONCE, UNLUCKY]]],
  ['carried', 0, 'Slowbro: Tackle', 'Mew: Sky Drop', [ONCE]],
  ['powder', 1, 'Mew: Ember', 'Snorlax: Powder', [ONCE]],
  ['snatched', 1, 'Mew: Agility', 'Snorlax: Snatch', [ONCE]],
  ['trapNotSprung', 1, 'Mew: Shell Trap', 'Snorlax', [ONCE]],
  ['craftyShield', 2, 'Mew: Growl', 'Snorlax: Crafty Shield', [ONCE]],
  ['matBlock', 2, 'Slowbro: Tackle', 'Mew: Mat Block', [ONCE]],
  ['tooHeavy', 3, 'Mew: Sky Drop', 'Snorlax', [ONCE]],
  ['missingType', 1, 'Mew: Double Shock', 'Snorlax', [ONCE]],
  ['primalWeather', 1, 'Mew: Ember', 'Kyogre [Primordial Sea]', [ONCE]],
  ['conditionNotMet', 1, 'Mew: Poltergeist', 'Slowbro', [ONCE]],
  ['cannotRest', 1, 'Mew: Rest', 'Snorlax', [ONCE]],
  [
    'cancelledByAbility',
    1,
    'Mew: Quick Attack & Slowbro',
    'Snorlax & Tsareena [Queenly Majesty]',
    ['move 1 1, move 1 / move 1, move 1'],
  ],
  ['charging', null, 'Mew: Solar Beam', 'Snorlax', [ONCE]],
  ['foreseen', null, 'Mew: Future Sight', 'Snorlax', [ONCE]],
  [
    'waiting',
    null,
    'Mew: Fire Pledge & Slowbro: Water Pledge',
    'Snorlax & Snorlax',
    ['move 1 1, move 1 1 / move 1, move 1'],
  ],
  ['noTarget', 1, 'Slowbro: Tackle', 'Mew: Memento & Snorlax', [ONCE]],
  ['commander', 2, 'Mew: Tackle & Slowbro', 'Tatsugiri [Commander] & Dondozo', ['move 1 1, move 1 / pass, move 1']],
  ['semiInvulnerable', 2, 'Slowbro: Tackle', 'Mew: Dig', [ONCE]],
  ['psychicTerrain', 2, 'Mew: Quick Attack', 'Snorlax [Psychic Surge]', [ONCE]],
  ['quickGuard', 2, 'Mew: Quick Attack', 'Snorlax: Quick Guard', [ONCE]],
  ['wideGuard', 2, 'Mew: Surf', 'Snorlax: Wide Guard', [ONCE]],
  ['protected', 2, 'Mew: Tackle', 'Snorlax: Protect', [ONCE]],
  ['bounced', 2, 'Mew: Spikes', 'Snorlax [Magic Bounce]', [ONCE]],
  ['abilityImmunity', 2, 'Mew: Surf', 'Snorlax [Water Absorb]', [ONCE]],
  ['typeImmunity', 2, 'Mew: Tackle', 'Gengar', [ONCE]],
  ['airborne', 2, 'Mew: Earthquake', 'Snorlax @Air Balloon', [ONCE]],
  ['itemImmunity', 2, 'Mew: Spore', 'Snorlax @Safety Goggles', [ONCE]],
  ['moveImmunity', 2, 'Mew: Dream Eater', 'Snorlax', [ONCE]],
  ['alreadyAffected', 2, 'Mew: Toxic', 'Snorlax', [ONCE, ONCE]],
  ['statAtLimit', 2, 'Mew: Cotton Guard', 'Snorlax', [ONCE, ONCE, ONCE]],
  ['statusImmunity', 2, 'Mew: Will-O-Wisp', 'Arcanine', [ONCE]],
  ['fieldProtection', 2, 'Mew: Toxic', 'Snorlax: Safeguard', THEN],
  ['effectBlocked', 2, 'Mew: Thunder Wave', 'Snorlax [Limber]', [ONCE]],
  ['statsGuarded', 2, 'Mew: Charm', 'Snorlax: Mist', THEN],
  ['substituteGuardsStats', 2, 'Mew: Charm', 'Snorlax: Substitute', THEN],
  ['restBlocked', 2, 'Slowbro [Misty Surge]: Rest', 'Mew: Tackle', [ONCE]],
  ['missed', 'accuracy', 'Mew: Hydro Pump', 'Snorlax', [[ONCE, { acc: 65535 }]]],
  ['substitute', 3, 'Mew: Toxic', 'Snorlax: Substitute', THEN],
  ['noEffect', 3, 'Mew: Reflect', 'Snorlax', [ONCE, ONCE]],
  ['idle', 3, 'Mew: Moonlight', 'Snorlax', [ONCE]],
];

describe('hit flags', () => {
  test.each(FLAGS)('%s', (flag, category, p1, p2, turns) => {
    const record = scene(p1, p2, turns);
    expect(play(record).flags(record.p1[0].moves[0])[0]).toMatchObject({ flag, category });
  });

  test('recharging', () => {
    const { steps } = play(scene('Mew: Hyper Beam', 'Slowbro', [ONCE, ONCE]));
    expect(steps[1].flags![0]).toMatchObject({ flag: 'recharging', category: 0 });
  });

  test('stoppedByField', async () => {
    const engine = await createGen9({ content: { fields: { Hush: { rules: [{ moves: ['Growl'], fails: true }] } } } });
    const battle = engine.battle(teamOf('Mew: Growl'), teamOf('Snorlax'), { startingField: 'Hush', seed: 1 });
    expect(battle.trace('move 1', 'move 1').flags[0]).toMatchObject({ flag: 'stoppedByField', category: 1 });
  });

  test('each one has a case', () => {
    const all = Object.keys(HitFlag).filter((key) => Number.isNaN(Number(key)));
    const covered = ['recharging', 'stoppedByField', ...FLAGS.map(([flag]) => flag)];
    expect(covered.map((flag) => flag.toLowerCase()).toSorted()).toEqual(
      all.map((flag) => flag.toLowerCase()).toSorted(),
    );
  });

  test('category 0 spends no PP, and category 1 spends it before Protean acts', () => {
    expect(play(scene('Mew: Tackle', 'Snorlax: Fake Out', [ONCE])).member('p1', 0).pp[0]).toBe(56);
    const cancelled = play(scene('Mew [Protean]: Sucker Punch', 'Snorlax', [ONCE])).member('p1', 0);
    expect(cancelled).toMatchObject({ pp: [7, 64], types: ['Psychic'] });
    expect(play(scene('Mew [Protean]: Tackle', 'Snorlax: Protect', [ONCE])).member('p1', 0).types).toEqual(['Normal']);
  });

  test('each target of a spread move has its own, and failures show in the order of their checks', () => {
    const played = play(scene('Mew: Earthquake & Charizard', 'Snorlax: Protect & Slowbro', [BOTH]));
    expect(played.flags('Earthquake').map(({ flag }) => flag)).toEqual(['typeImmunity', 'protected', 'success']);
    expect(
      played
        .log()
        .filter((line) => /-immune|-activate|-damage/.test(line))
        .map((line) => line.split('|')[2]),
    ).toEqual(['p2a: Snorlax', 'p1b: Charizard', 'p2b: Slowbro']);
  });

  test('a called move has flags of its own', () => {
    const played = play(scene('Slowbro: Copycat', 'Gengar: Tackle', [ONCE]));
    expect(played.steps[0].flags!.map(({ move, flag }) => `${move} ${flag}`)).toEqual([
      'Tackle success',
      'Tackle typeImmunity',
      'Copycat success',
    ]);
  });
});

test('a spread move deals all its damage in one event, before any drain or reaction', () => {
  const battle = gen9.battle(
    teamOf('Mew: Parabolic Charge & Slowbro') as never,
    teamOf('Snorlax @Rowap Berry & Alomomola') as never,
    { format: 'doubles', seed: 1 },
  );
  const { events } = battle.trace('move 1, move 1', 'move 1, move 1');
  const impacts = events.filter((event) => event.type === 'impact');
  expect(impacts).toHaveLength(1);
  expect(impacts[0].blows).toHaveLength(3);
});
