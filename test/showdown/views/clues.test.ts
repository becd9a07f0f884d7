// What samples conclude from a few lines, and from gaps in a position.
import { describe, expect, it } from 'vitest';
import { percentOf } from '../../../js/battle/audience.ts';
import { createGen1 } from '../../../js/gen1/index.ts';
import { createGen9 } from '../../../js/gen9/index.ts';
import { BattleStream, fromLog, getPlayerStreams, viewOf } from '../../../js/showdown/index.ts';

const SEEDS = [...Array(40).keys()];
const ITEMS = ['Leftovers', 'Life Orb', 'Choice Band', 'Heavy-Duty Boots', 'Assault Vest', 'Damp Rock'];
const SMOGON = {
  Gyarados: {
    ou: {
      Any: {
        moves: ['Waterfall', 'Rain Dance', ['Crunch', 'Earthquake'], 'Rest'],
        item: ITEMS,
        ability: ['Intimidate', 'Moxie'],
      },
    },
    uu: { Other: { moves: ['Splash'] } },
  },
};
const SETS = ITEMS.flatMap((item) =>
  ['Intimidate', 'Moxie'].map((ability) => ({
    species: 'Gyarados',
    item,
    ability,
    moves: ['Waterfall', 'Rain Dance', 'Crunch', 'Rest'],
  })),
);
const START = `|gametype|singles\n|gen|9\n|tier|[Gen 9] OU\n|teamsize|p1|1\n|teamsize|p2|1\n|start\n|switch|p1a: Mew|Mew|341/341`;
const ENTRY = '|switch|p2a: Gyarados|Gyarados, F|100/100';
const WATERFALL = '|move|p2a: Gyarados|Waterfall|p1a: Mew\n|-damage|p1a: Mew|300/341';

/** The positions of samples after these turns, each of which is its lines. */
async function samples(turns, sets = SETS, entry = ENTRY) {
  const log = [START, entry, '|turn|1', ...turns.flatMap((lines, index) => [lines, '|upkeep', `|turn|${index + 2}`])];
  const view = await fromLog(log.join('\n'), { player: 'p1', team: 'Mew\n- Pound\n- Spore', sets: sets ?? undefined });
  return SEEDS.map((seed) => view.sample(seed).position());
}

const kinds = (values) => [...new Set(values)].sort();
const foes = async (field, ...args) => kinds((await samples(...args)).map(({ p2 }) => p2.team[0][field]));
const without = (...items) => ITEMS.filter((item) => !items.includes(item)).sort();

describe('a sample leaves out', () => {
  it('an ability that would have been announced', async () => expect(await foes('ability', [])).toEqual(['Moxie']));

  it('a Life Orb that took no HP', async () => expect(await foes('item', [WATERFALL])).toEqual(without('Life Orb')));

  it('Leftovers that did not heal', async () => {
    expect(await foes('item', ['|move|p1a: Mew|Pound|p2a: Gyarados\n|-damage|p2a: Gyarados|90/100'])).toEqual(
      without('Leftovers'),
    );
  });

  it('a Choice item after two moves, and an Assault Vest after a status move', async () => {
    const turns = [WATERFALL, '|move|p2a: Gyarados|Rest||[still]\n|-fail|p2a: Gyarados'];
    expect(await foes('item', turns)).toEqual(without('Life Orb', 'Choice Band', 'Assault Vest'));
  });
});

describe('a sample has', () => {
  it('Heavy-Duty Boots if Stealth Rock did nothing', async () => {
    expect(await foes('item', [], SETS, `|-sidestart|p2: b|move: Stealth Rock\n${ENTRY}`)).toEqual([
      'Heavy-Duty Boots',
    ]);
  });

  it('the rock that makes rain outlast five turns, and the turns left', async () => {
    const rain = '|move|p2a: Gyarados|Rain Dance|p2a: Gyarados\n|-weather|RainDance';
    const left = async (later) =>
      kinds(
        (await samples([rain, ...Array(later).fill('|')])).map(
          ({ p2, weatherTurns }) => `${p2.team[0].item === 'Damp Rock'} ${weatherTurns}`,
        ),
      );
    expect([await left(1), await left(4)]).toEqual([['false 3', 'true 6'], ['true 3']]);
  });

  it('a Choice lock if it has the item', async () => {
    for (const { p2 } of await samples([WATERFALL])) {
      expect(p2.team[0].volatiles?.choicelock).toEqual(
        p2.team[0].item === 'Choice Band' ? { move: 'Waterfall' } : undefined,
      );
    }
  });

  it('only the sleep that can be left', async () => {
    const asleep = '|move|p1a: Mew|Spore|p2a: Gyarados\n|-status|p2a: Gyarados|slp|[from] move: Spore';
    const sleeps = '|cant|p2a: Gyarados|slp';
    expect([await foes('statusTurns', [asleep]), await foes('statusTurns', [asleep, sleeps, sleeps])]).toEqual([
      [2, 3, 4],
      [1, 2],
    ]);
  });

  it('no PP lost to Pressure in Neutralizing Gas', async () => {
    const pound = '|-ability|p2a: Gyarados|Pressure\n|move|p1a: Mew|Pound|p2a: Gyarados';
    const ppAfter = async (lines) => (await samples([lines]))[0].p1.team[0].pp[0];
    expect([await ppAfter(pound), await ppAfter(`|-ability|p1a: Mew|Neutralizing Gas\n${pound}`)]).toEqual([54, 55]);
  });

  it('a move that no set has, with its PP spent', async () => {
    for (const { p2 } of await samples([
      '|move|p2a: Gyarados|Thunder|p1a: Mew|[miss]\n|-miss|p2a: Gyarados|p1a: Mew',
    ])) {
      expect(p2.team[0].pp[p2.team[0].moves.indexOf('Thunder')]).toBe(15);
    }
  });

  it("the options of Smogon's sets for the format", async () => {
    expect(kinds((await foes('moves', [], JSON.stringify(SMOGON))).flat())).toEqual([
      'Crunch',
      'Earthquake',
      'Rain Dance',
      'Rest',
      'Waterfall',
    ]);
  });

  it.each([
    ['heals unseen', '', [83, 84]],
    [
      'has not been healed twice, if a line told of it',
      '|-heal|p2a: Gyarados|83/100|[from] ability: Regenerator|[silent]',
      [83],
    ],
    ['has left in Neutralizing Gas', '|-ability|p1a: Mew|Neutralizing Gas', [50]],
  ])('a Regenerator that %s', async (_, told, percents) => {
    const sets = [
      { ...SETS[0], ability: 'Regenerator' },
      { species: 'Abra', moves: ['Splash'] },
    ];
    const turns = ['|-damage|p2a: Gyarados|50/100|[from] Recoil', `${told}\n|switch|p2a: Abra|Abra, M|100/100`];
    const amounts = await foes('hp', turns, sets, `|teamsize|p2|2\n${ENTRY}`);
    expect(percents).toEqual(expect.arrayContaining(amounts.map((hp) => percentOf(hp, 331))));
  });

  it('an open team sheet, with no other source', async () => {
    const sheet = '|showteam|p2|Gyarados||SitrusBerry|Moxie|Waterfall,Protect|||F||||,,,,,Ground';
    const [{ p2 }] = await samples([], null, `${sheet}\n${ENTRY}`);
    expect(p2.team[0]).toMatchObject({ item: 'Sitrus Berry', moves: ['Waterfall', 'Protect'], teraType: 'Ground' });
  });
});

describe.each([
  [await createGen1(), 353],
  [await createGen9(), 291],
])('a position with gaps (%#)', (engine, maxHp) => {
  const position = (member) => ({
    gen: engine.gen,
    p1: { team: [{ species: 'Mew', moves: ['Pound'] }] },
    p2: { team: [{ species: 'Tauros', moves: ['Rest'], ...member }] },
  });
  const drawn = (member) => SEEDS.map((seed) => engine.fromPosition(position(member), { seed }).position().p2.team[0]);

  it('draws HP that show as a percentage', () => {
    const amounts = kinds(drawn({ hp: '45%' }).map(({ hp }) => hp));
    expect(amounts.length).toBeGreaterThan(1);
    expect(kinds(amounts.map((hp) => percentOf(hp, maxHp)))).toEqual([45]);
    expect([drawn({ hp: '100%' })[0].hp, engine.fromPosition(position({ hp: '0%' })).result]).toEqual([maxHp, 'p1']);
    expect(() => drawn({ hp: '101%' })).toThrow('more than 100%');
    expect(() => drawn({ hp: 'half' })).toThrow('a percentage such as "45%"');
  });

  it('draws the length of a sleep', () => {
    const lengths = kinds(
      drawn({ status: 'slp' }).map(({ status, statusTurns }) => statusTurns ?? Number(status.at(-1))),
    );
    expect(lengths).toEqual(engine.gen === 1 ? [1, 2, 3, 4, 5, 6, 7] : [2, 3, 4]);
  });

  it('draws unknown moves and Pokémon from sets, and says if it has none', async () => {
    const gaps = position({ moves: ['?', 'Rest'] });
    gaps.p2.team.push('?');
    const sets = [['Tauros\n- Rest\n- Earthquake'], ['Tauros\n- Rest\n- Body Slam'], ['Snorlax\n- Rest']];
    const view = await viewOf(gaps, { sets });
    const teams = SEEDS.map((seed) => view.sample(seed).team('p2'));
    expect(kinds(teams.map(([tauros, other]) => `${tauros.moves} ${other.species}`))).toEqual([
      'Body Slam,Rest Snorlax',
      'Earthquake,Rest Snorlax',
    ]);
    await expect(viewOf(gaps)).rejects.toThrow("not all of p2's sets are known: give sets");
  });
});

describe("a sample offers only what the player's Pokémon can do", () => {
  const choicesAfter = async (team, turns) => {
    const log = [START, ENTRY, '|turn|1', ...turns.flatMap((lines, index) => [lines, '|upkeep', `|turn|${index + 2}`])];
    return (await fromLog(log.join('\n'), { player: 'p1', team, sets: SETS })).sample(1).choices('p1');
  };
  const use = (move, tag = '') => `|move|p1a: Mew|${move}|p2a: Gyarados${tag}`;

  it('when Struggle has not freed it from a Choice item', async () => {
    const turns = [...Array(8).fill(use('Dynamic Punch')), use('Struggle')];
    expect(await choicesAfter('Mew @ Choice Band\n- Dynamic Punch\n- Pound', turns)).toEqual(['move 1']);
  });

  it('when a refused switch has shown a trap', async () => {
    const steel = ['Skarmory', 'Scizor'].map((species) => ({ species, moves: ['Splash', 'Tackle'] }));
    const magnezone = (ability) => [{ species: 'Magnezone', ability, moves: ['Splash'] }];
    const stream = new BattleStream();
    const { p1 } = getPlayerStreams(stream);
    const players = { p1: { team: steel }, p2: { team: magnezone('Magnet Pull') } };
    stream.write(`>start ${JSON.stringify({ formatid: 'gen9ou@@@!Team Preview', ...players })}`);
    const heard = [await p1.read(), await p1.read()];
    p1.write('switch 2');
    heard.push(await p1.read(), await p1.read());
    const view = await fromLog(heard.join('\n'), { sets: magnezone('Analytic') });
    expect(view.sample(1).choices('p1')).not.toContain('switch 2');
  });

  it('when it has not moved since a Choice item came to it', async () => {
    const trick = '|move|p2a: Gyarados|Trick|p1a: Mew\n|-item|p1a: Mew|Choice Band|[from] move: Trick';
    const after = (line) => choicesAfter('Mew\n- Pound\n- Rest', [`${use('Pound')}\n${trick}`, line]);
    expect(await after('|cant|p1a: Mew|flinch')).toContain('move 2');
    expect(await after(use('Pound'))).not.toContain('move 2');
  });

  it('when a rampage has ended in sleep, or has begun again in confusion', async () => {
    const [first, next] = [use('Outrage'), use('Outrage', '|[from] lockedmove')];
    const after = (turns) => choicesAfter('Mew\n- Outrage\n- Pound', turns);
    expect(await after([`${first}\n|\n|-status|p1a: Mew|slp`])).toContain('move 2');
    expect(await after([first, next, first])).toEqual(['move 1']);
  });

  it('when a second Rollout follows five hits', async () => {
    const turns = [use('Rollout'), ...Array(4).fill(use('Rollout', '|[from] lockedmove')), use('Rollout')];
    expect(await choicesAfter('Mew\n- Pound\n- Rollout', turns)).toEqual(['move 1']);
  });
});

it('sleep cancels a recharge in Gen 1, even if it ends at once', async () => {
  const log = `${START.replace('|gen|9', '|gen|1').replace('Gen 9', 'Gen 1').replace('341/341', '100/100')}
${ENTRY.replace(', F', '')}
|turn|1
|move|p2a: Gyarados|Hyper Beam|p1a: Mew
|-mustrecharge|p2a: Gyarados
|turn|2
|move|p1a: Mew|Spore|p2a: Gyarados
|-status|p2a: Gyarados|slp
|-curestatus|p2a: Gyarados|slp
|turn|3`;
  const view = await fromLog(log, { player: 'p1', team: 'Mew\n- Spore', sets: 'Gyarados\n- Hyper Beam' });
  expect(view.sample(1).position().p2.volatiles).not.toHaveProperty('recharge');
});

it.each(['gen9ou', 'gen9ou@@@!Team Preview'])(
  'an Eject Pack before the first turn of %s asks for a switch',
  async (formatid) => {
    const team = [{ species: 'Snorlax', item: 'Eject Pack' }, { species: 'Mew' }, { species: 'Abra' }].map((set) => ({
      ...set,
      moves: ['Splash'],
    }));
    const sets = [{ species: 'Gyarados', ability: 'Intimidate', moves: ['Splash'] }];
    const stream = new BattleStream();
    const { p1 } = getPlayerStreams(stream);
    stream.write(`>start ${JSON.stringify({ formatid, p1: { team }, p2: { team: sets } })}`);
    if (formatid === 'gen9ou') stream.write('>p1 default\n>p2 default');
    let log = '';
    while (!log.includes('forceSwitch')) log += `${await p1.read()}\n`;
    const battle = (await fromLog(log, { sets })).sample(1);
    expect(battle.choices('p1')).toEqual(['switch 2', 'switch 3']);
    battle.step('switch 2', 'pass');
    expect(battle.snapshot()).toMatchObject({ turn: 1, next: 'move' });
  },
);
