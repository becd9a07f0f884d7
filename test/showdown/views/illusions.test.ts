// Whom a sample takes a foe under an Illusion to be.
import { expect, it } from 'vitest';
import { fromLog } from '../../../js/showdown/index.ts';

const SETS = [
  { species: 'Gyarados', moves: ['Waterfall'] },
  { species: 'Abra', moves: ['Splash'] },
  { species: 'Zoroark', moves: ['Night Daze'] },
];
const TEAM = ['Mew', 'Mewtwo'].map((species) => ({ species, moves: ['Pound'] }));
const START = `|gametype|doubles
|gen|9
|tier|[Gen 9] Doubles OU
|rule|Species Clause: Limit one of each Pokémon
|teamsize|p1|2
|teamsize|p2|3
|start
|switch|p1a: Mew|Mew|341/341
|switch|p1b: Mewtwo|Mewtwo|353/353
|switch|p2a: Gyarados|Gyarados, F|100/100
|switch|p2b: Abra|Abra, F|100/100
|turn|1`;
const SECOND = '|switch|p2b: Gyarados|Gyarados, F|100/100';
const hit = (place) => `|move|p1a: Mew|Pound|p2${place}: Gyarados\n|-damage|p2${place}: Gyarados|90/100`;

const tera = (who) => `|-terastallize|p2${who}|Fire`;
const enter = (place, name, mark = '') => `|switch|p2${place}: ${name}|${name}, F${mark}|100/100`;
const sampleAfter = async (lines) =>
  (await fromLog([START, ...lines, '|upkeep', '|turn|2'].join('\n'), { player: 'p1', team: TEAM, sets: SETS })).sample(
    1,
  );

it.each([
  ['itself while nothing tells otherwise', [], ['gyarados', 'abra']],
  ['the earlier of two', [SECOND], ['zoroark', 'gyarados']],
  ['the later of two, if a hit has not broken the earlier', [hit('a'), SECOND], ['gyarados', 'zoroark']],
  ['what its breaking shows', [SECOND, hit('b'), '|replace|p2b: Zoroark|Zoroark, M'], ['gyarados', 'zoroark']],
  ['one that fainted, if it comes back', ['|faint|p2a: Gyarados', SECOND.replace('b:', 'a:')], ['gyarados', 'abra']],
  [
    'one that shows the Tera type of another name',
    [tera('b: Abra'), enter('b', 'Abra'), enter('a', 'Gyarados', ', tera:Fire')],
    ['zoroark', 'abra'],
  ],
  [
    'one that terastallized, if it comes back without',
    [tera('a: Gyarados'), enter('a', 'Gyarados'), enter('b', 'Gyarados', ', tera:Fire')],
    ['gyarados', 'zoroark'],
  ],
  [
    'the later of two, if the earlier has stood beside an Illusion',
    ['|replace|p2b: Zoroark|Zoroark, M', enter('b', 'Abra'), SECOND],
    ['gyarados', 'zoroark'],
  ],
])('a Pokémon that may be an Illusion is %s', async (_, lines, species) => {
  const battle = await sampleAfter(lines);
  const { next, p2 } = battle.snapshot();
  const { order = [1, 2] } = battle.position().p2;
  const onField = order.slice(0, 2).map((slot) => p2.team[slot - 1]);
  expect([next, onField.map((mon) => mon.hp && mon.species)]).toEqual(['move', species]);
});

it('does not keep the types of the one that it imitated', async () => {
  const shown = '|-start|p2a: Gyarados|typechange|Fire|[silent]';
  const battle = await sampleAfter([shown, hit('a'), '|replace|p2a: Zoroark|Zoroark, M']);
  expect(battle.snapshot().p2.team.find(({ species }) => species === 'zoroark').types).toEqual(['Dark']);
});

it('is known by the level that team preview gave to the Pokémon with Illusion', async () => {
  const preview = ['Gyarados, F', 'Abra, L5, F', 'Zoroark, F'].map((details) => `|poke|p2|${details}|`).join('\n');
  const log = START.replace('|start', `${preview}\n|start`);
  const { p2 } = (await fromLog(log, { player: 'p1', team: TEAM, sets: SETS })).sample(1).position();
  expect(p2.team[p2.order[1] - 1].species).toBe('Zoroark');
});
