// Small cases of the lines that Pokémon Showdown spells or orders in a way of its own.
import { expect, test } from 'vitest';
import { duel } from './duel.ts';

const set = (species, moves, more = {}) => ({ species, ability: 'Run Away', gender: 'M', moves, ...more });
const mew = (moves, more) => set('Mew', moves, { gender: 'N', ...more });
const IDLE = set('Snorlax', ['Splash']);
const [SINGLES, DOUBLES] = ['gen9customgame', 'gen9doublescustomgame'].map((id) => `${id}@@@!Team Preview`);
const spread = (value) => ({ hp: value, atk: value, def: value, spa: value, spd: value, spe: value });
const GEN1 = { ability: 'No Ability', gender: undefined, evs: spread(255), ivs: spread(30) };
const REPEAT = ['move 1', 'move 1'];

/** By name: the format, the teams, each step's choices, and a piece of a line that the case is about. */
const CASES = {
  'a Berry that weakens a blow': [
    SINGLES,
    [[mew(['Brick Break'])], [{ ...IDLE, item: 'Chople Berry' }]],
    [REPEAT],
    '[weaken]',
  ],
  'recoil from a substitute': [
    SINGLES,
    [[set('Snorlax', ['Double-Edge'])], [mew(['Substitute'])]],
    [REPEAT],
    '[from] Recoil|[of]',
  ],
  'Custap Berry': [
    SINGLES,
    [[mew(['Super Fang'])], [{ ...IDLE, item: 'Custap Berry' }]],
    [REPEAT, REPEAT, REPEAT, REPEAT],
    '[consumed]',
  ],
  'a terastallized Illusion': [
    SINGLES,
    [[set('Zoroark', ['Splash'], { ability: 'Illusion' }), IDLE], [set('Shuckle', ['Aerial Ace'])]],
    [['move 1 terastallize', 'move 1']],
    '|replace|',
  ],
  'Mirror Armor': [SINGLES, [[mew(['Charm'])], [{ ...IDLE, ability: 'Mirror Armor' }]], [REPEAT], 'Mirror Armor'],
  'Defog that Mirror Armor sends back': [
    SINGLES,
    [[mew(['Defog'])], [{ ...IDLE, ability: 'Mirror Armor' }]],
    [REPEAT],
    '|-fail|',
  ],
  'Aroma Veil': [SINGLES, [[mew(['Taunt'])], [{ ...IDLE, ability: 'Aroma Veil' }]], [REPEAT], '|-block|'],
  Synchronize: [
    SINGLES,
    [[set('Pikachu', ['Thunder Wave'], { ability: 'No Guard' })], [{ ...IDLE, ability: 'Synchronize' }]],
    [REPEAT],
    '|-immune|p1a',
  ],
  Ripen: [
    SINGLES,
    [[mew(['Super Fang'], { ability: 'No Guard' })], [{ ...IDLE, ability: 'Ripen', item: 'Sitrus Berry' }]],
    [REPEAT, REPEAT],
    'ability: Ripen',
  ],
  'Reflect Type': [SINGLES, [[mew(['Reflect Type'])], [IDLE]], [REPEAT], 'typechange|Normal|[silent]'],
  'a primal weather': [
    SINGLES,
    [[mew(['Rain Dance'])], [{ ...IDLE, ability: 'Desolate Land' }]],
    [REPEAT],
    '[from] desolateland',
  ],
  Thief: [SINGLES, [[mew(['Thief'])], [{ ...IDLE, item: 'Leftovers' }]], [REPEAT], '[silent]|[from] move: Thief'],
  'Spectral Thief': [SINGLES, [[set('Shuckle', ['Spectral Thief'])], [mew(['Harden'])]], [REPEAT], '|-anim|'],
  'a spread move that fails on its second target': [
    DOUBLES,
    [
      [mew(['Poison Gas'], { ability: 'No Guard' }), IDLE],
      [set('Shuckle', ['Splash']), set('Muk', ['Splash'])],
    ],
    [['move 1, move 1', 'move 1, move 1']],
    '|-immune|',
  ],
  'Jungle Healing at full HP': [
    DOUBLES,
    [
      [mew(['Jungle Healing']), IDLE],
      [set('Shuckle', ['Splash']), set('Eevee', ['Splash'])],
    ],
    [['move 1, move 1', 'move 1, move 1']],
    '[still]|[spread] ',
  ],
  'a spread move that drains a new substitute': [
    DOUBLES,
    [
      [set('Slowbro', ['Parabolic Charge']), set('Golem', ['Splash'])],
      [mew(['Substitute']), set('Eevee', ['Swift'])],
    ],
    [['move 1, move 1', 'move 1, move 1']],
    '[from] drain|[of] p2a',
  ],
  'Ripen with Leftovers': [
    SINGLES,
    [[mew(['Splash'])], [{ ...IDLE, ability: 'Ripen', item: 'Leftovers' }]],
    [REPEAT],
    'Ripen',
  ],
  'Toxic Thread on a poisoned foe': [
    SINGLES,
    [[mew(['Toxic Thread'])], [IDLE]],
    [REPEAT, REPEAT],
    '|-fail|p2a: Snorlax|psn',
  ],
  'Toxic Thread on a Steel type': [
    SINGLES,
    [[mew(['Toxic Thread'])], [set('Scizor', ['Splash'])]],
    [REPEAT],
    '|-immune|',
  ],
  Forecast: [
    SINGLES,
    [[mew(['Rain Dance'])], [set('Castform', ['Splash'], { ability: 'Forecast' })]],
    [REPEAT],
    '[msg]',
  ],
  'a Pursuit that catches a switch': [
    SINGLES,
    [[mew(['Pursuit'])], [IDLE, set('Eevee', ['Splash'])]],
    [['move 1', 'switch 2']],
    '[from] Pursuit',
  ],
  'Drizzle before Primal Reversion': [
    SINGLES,
    [[IDLE, set('Kyogre', ['Splash'], { ability: 'Drizzle', item: 'Blue Orb', gender: 'N' })], [mew(['Splash'])]],
    [['switch 2', 'move 1']],
    '|-primal|',
  ],
  'Pollen Puff under Heal Block': [
    DOUBLES,
    [
      [set('Shuckle', ['Pollen Puff']), IDLE],
      [mew(['Psychic Noise']), mew(['Splash'])],
    ],
    [['move 1 -2, move 1', 'move 1 1, move 1']],
    'move: Heal Block|Pollen Puff',
  ],
  'Pollen Puff at an ally under Heal Block': [
    DOUBLES,
    [
      [set('Shuckle', ['Pollen Puff']), IDLE],
      [mew(['Psychic Noise']), mew(['Splash'])],
    ],
    [['move 1 -2, move 1', 'move 1 2, move 1']],
    'move: Heal Block|Pollen Puff',
  ],
  'a hazard that is bounced': [
    DOUBLES,
    [
      [IDLE, mew(['Spikes'])],
      [{ ...IDLE, ability: 'Magic Bounce' }, IDLE],
    ],
    [['move 1, move 1', 'move 1, move 1']],
    'Spikes|p1b: Mew|[from]',
  ],
  'Rough Skin against Magic Guard': [
    SINGLES,
    [[mew(['Aerial Ace'], { ability: 'Magic Guard' })], [{ ...IDLE, ability: 'Rough Skin' }]],
    [REPEAT],
    'ability: Rough Skin',
  ],
  'Mummy against an Ability Shield': [
    SINGLES,
    [[mew(['Aerial Ace'], { item: 'Ability Shield' })], [{ ...IDLE, ability: 'Mummy' }]],
    [REPEAT],
    'Snorlax|Mummy',
  ],
  'Rest with Vital Spirit': [
    SINGLES,
    [[mew(['Aerial Ace'])], [set('Snorlax', ['Rest'], { ability: 'Vital Spirit' })]],
    [REPEAT],
    'ability: Vital Spirit',
  ],
  'Rest on Electric Terrain': [
    SINGLES,
    [[mew(['Aerial Ace'], { ability: 'Electric Surge' })], [set('Snorlax', ['Rest'])]],
    [REPEAT],
    '|-activate|p2a: Snorlax|move: Electric Terrain',
  ],
  'Toxic Thread on Misty Terrain': [
    SINGLES,
    [[mew(['Toxic Thread'], { ability: 'Misty Surge' })], [IDLE]],
    [REPEAT],
    '|-activate|p2a: Snorlax|move: Misty Terrain',
  ],
  'Memento against Clear Body': [
    SINGLES,
    [[mew(['Memento']), IDLE], [{ ...IDLE, ability: 'Clear Body' }]],
    [REPEAT],
    'ability: Clear Body',
  ],
  'Doodle with an Ability Shield': [
    SINGLES,
    [[mew(['Doodle'], { item: 'Ability Shield' })], [{ ...IDLE, ability: 'Thick Fat' }]],
    [REPEAT],
    'Doodle||[still]',
  ],
  'Protective Pads': [
    SINGLES,
    [[mew(['Aerial Ace'], { item: 'Protective Pads' })], [{ ...IDLE, ability: 'Rough Skin' }]],
    [REPEAT],
    'item: Protective Pads',
  ],
  'Psychic Noise against Aroma Veil': [
    SINGLES,
    [[mew(['Psychic Noise'])], [{ ...IDLE, ability: 'Aroma Veil' }]],
    [REPEAT],
    '|-block|',
  ],
  'Soak against a substitute': [
    SINGLES,
    [[set('Snorlax', ['Soak'])], [mew(['Substitute'])]],
    [REPEAT],
    'Soak||[still]',
  ],
  'Anticipation of a Hidden Power': [
    SINGLES,
    [[mew(['Splash']), { ...IDLE, ability: 'Anticipation' }], [mew(['Splash', 'Hidden Power Fighting'])]],
    [['switch 2', 'move 1']],
    'Snorlax|Anticipation',
  ],
  'Own Tempo': [SINGLES, [[mew(['Confuse Ray'])], [{ ...IDLE, ability: 'Own Tempo' }]], [REPEAT], '|confusion|'],
  'Focus Energy that is copied': [
    SINGLES,
    [[mew(['Focus Energy'])], [set('Snorlax', ['Psych Up'])]],
    [REPEAT],
    'move: Focus Energy|[silent]',
  ],
  'an Arceus without its Plate': [
    SINGLES,
    [[IDLE, set('Arceus-Ghost', ['Splash'], { ability: 'Multitype', gender: 'N' })], [mew(['Splash'])]],
    [['switch 2', 'move 1']],
    'typechange|Normal',
  ],
  'an Illusion of one that has terastallized': [
    SINGLES,
    [[{ ...IDLE, teraType: 'Fairy' }, set('Zoroark', ['Splash'], { ability: 'Illusion' })], [mew(['Splash'])]],
    [
      ['move 1 terastallize', 'move 1'],
      ['switch 2', 'move 1'],
    ],
    'typechange|Fairy',
  ],
  'a status that a Gen 1 foe has already': [
    'gen1customgame',
    [[mew(['Thunder Wave'], GEN1)], [set('Snorlax', ['Splash'], GEN1)]],
    [REPEAT, REPEAT],
    '|-fail|p2a: Snorlax|par',
  ],
};

test.each(Object.entries(CASES))('%s is told as Showdown tells it', (name, [format, teams, steps, piece]) => {
  const script = steps.flatMap((choices) => [...choices.entries()]);
  const heard = [...duel(format, teams, name, script)].slice(1);
  expect(heard.flatMap(({ ours }) => ours.lines)).toEqual(heard.flatMap(({ theirs }) => theirs.lines));
  expect(heard.flatMap(({ ours }) => ours.lines).join()).toContain(piece);
});
