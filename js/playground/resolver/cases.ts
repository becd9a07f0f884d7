// The cases of "Looking under the hood: Reworking Move Execution", from Pokémon Reborn's development blog.
// In each, the move to watch is the last one that p1's first Pokémon makes.

export interface Case {
  title: string;
  about: string;
  p1: string;
  p2: string;
  turns: string;
  luck?: 'calm' | 'miss';
  /** It goes otherwise under another preset. */
  disputed?: true;
}

type Member = [species: string, ability: string, moves: string, level?: number];

function team(...members: Member[]): string {
  const paste = ([species, ability, moves, level = 50]: Member): string =>
    [species, `Ability: ${ability}`, `Level: ${level}`, ...moves.split(', ').map((move) => `- ${move}`)].join('\n');
  return members.map(paste).join('\n\n');
}

const SNORLAX: Member = ['Snorlax', 'Gluttony', 'Splash, Protect'];
const SLOWBRO: Member = ['Slowbro', 'Oblivious', 'Splash, Protect'];
const BLISSEY: Member = ['Blissey', 'Healer', 'Splash, Protect'];
const CLEFABLE: Member = ['Clefable', 'Unaware', 'Splash, Protect'];
const PICHU: Member = ['Pichu', 'Lightning Rod', 'Splash', 30];
const DRAGAPULT: Member = ['Dragapult', 'Clear Body', 'Dragon Darts'];
const MUDSDALE: Member = ['Mudsdale', 'Own Tempo', 'Stomping Tantrum, Stone Edge, Reflect, Rest'];
const IDLE = 'Splash, Splash';

function knockoutBoost(ability: string, species: string, move: string): Case {
  return {
    title: `${ability} waits for both targets`,
    about: `${move} knocks out Pichu, but ${ability} comes after all the damage, so Snorlax takes an unboosted hit.`,
    p1: team([species, ability, move], BLISSEY),
    p2: team(PICHU, SNORLAX),
    turns: `${move}, Splash / ${IDLE}`,
  };
}

function rowapBerry(species: string, ability: string, move: string): Case {
  return {
    title: `${move} against a Rowap Berry`,
    about: `${move} weakens with its user’s HP. The berry hurts ${species} only after both targets’ damage is worked out, so the twins lose the same.`,
    p1: team([species, ability, move], BLISSEY),
    p2: team(['Snorlax @ Rowap Berry', 'Gluttony', 'Splash'], SNORLAX),
    turns: `${move}, Splash / ${IDLE}`,
  };
}

function darts(title: string, about: string, foes: Member[], answer = IDLE): Case {
  const turns = `Dragon Darts at ${foes[0][0]}, Splash / ${answer}`;
  return { title: `Dragon Darts ${title}`, about, p1: team(DRAGAPULT, BLISSEY), p2: team(...foes), turns };
}

function tantrum(title: string, about: string, ...before: string[]): Case {
  const turns = [...before, `Stomping Tantrum at Snorlax, Splash / ${IDLE}`].join('\n');
  return {
    title: `Stomping Tantrum after ${title}`,
    about,
    p1: team(MUDSDALE, BLISSEY),
    p2: team(SNORLAX, SLOWBRO),
    turns,
  };
}

export const CASES: Record<string, Case> = {
  spread: {
    title: 'Spread damage when a target faints',
    about:
      'Earthquake has three targets: one is immune, one faints and one survives. Each phase ends for all of them before the next begins, so Snorlax still takes reduced spread damage.',
    p1: team(['Garchomp', 'Sand Veil', 'Earthquake'], ['Corviknight', 'Unnerve', 'Splash']),
    p2: team(['Jolteon', 'Volt Absorb', 'Splash', 45], SNORLAX),
    turns: `Earthquake, Splash / ${IDLE}`,
  },
  moxie: knockoutBoost('Moxie', 'Krookodile', 'Rock Slide'),
  'beast-boost': knockoutBoost('Beast Boost', 'Kartana', 'Razor Leaf'),
  'soul-heart': knockoutBoost('Soul-Heart', 'Magearna', 'Dazzling Gleam'),
  'water-spout': rowapBerry('Blastoise', 'Rain Dish', 'Water Spout'),
  eruption: rowapBerry('Typhlosion', 'Flash Fire', 'Eruption'),
  'darts-split': darts('hits each foe once', 'Both foes pass every check, so each takes one dart.', [SNORLAX, SLOWBRO]),
  'darts-immune': darts(
    'passes over an immune foe',
    'The checks come before the choice of who is hit how often. Clefable is immune, so Snorlax takes both darts.',
    [CLEFABLE, SNORLAX],
  ),
  'darts-both-fail': darts(
    'fails against both foes',
    'Protect is checked before immunity. Only the failure that was checked last is reported.',
    [CLEFABLE, SNORLAX],
    'Splash, Protect',
  ),
  'darts-two-fairies': {
    ...darts(
      'into two Fairies',
      'Both foes are immune. The article shows one message for that, and Pokémon Showdown none.',
      [CLEFABLE, ['Sylveon', 'Cute Charm', 'Splash']],
    ),
    disputed: true,
  },
  'tantrum-miss': {
    ...tantrum(
      'a miss',
      'Stone Edge’s hit flag says that it missed, so the power is doubled.',
      `Stone Edge at Snorlax, Splash / ${IDLE}`,
    ),
    luck: 'miss',
  },
  'tantrum-protect': tantrum(
    'Protect',
    'Stone Edge’s hit flag says that it met Protect, which does not double the power.',
    'Stone Edge at Snorlax, Splash / Protect, Splash',
  ),
  'tantrum-category-3': {
    ...tantrum(
      'a category 3 failure',
      'The second Reflect fails after the accuracy check, which does not double the power. On Pokémon Showdown it does.',
      `Reflect, Splash / ${IDLE}`,
      `Reflect, Splash / ${IDLE}`,
    ),
    disputed: true,
  },
  'tantrum-rest': {
    ...tantrum(
      'a needless Rest',
      'Rest fails at full HP. By the article that does not double the power; by the research and on Pokémon Showdown it does.',
      `Rest, Splash / ${IDLE}`,
    ),
    disputed: true,
  },
  'tantrum-substitute': {
    title: 'Stomping Tantrum after a substitute',
    about: 'Snorlax’s substitute stops Toxic in category 3. Only by the research does that double the power.',
    p1: team(['Toxapex', 'Limber', 'Stomping Tantrum, Toxic'], BLISSEY),
    p2: team(['Snorlax', 'Gluttony', 'Splash, Substitute', 70], SLOWBRO),
    turns: `Toxic at Snorlax, Splash / Substitute, Splash\nStomping Tantrum at Slowbro, Splash / ${IDLE}`,
    disputed: true,
  },
  asleep: {
    title: 'Category 0: asleep',
    about: 'Snorlax is put to sleep before it can move, so no PP is spent and no target is checked.',
    p1: team(['Snorlax', 'Gluttony', 'Hyper Voice'], BLISSEY),
    p2: team(['Breloom', 'Technician', 'Spore'], SLOWBRO),
    turns: 'Hyper Voice, Splash / Spore at Snorlax, Splash',
  },
  'primal-weather': {
    title: 'Category 1: primal weather before Protean',
    about: 'Desolate Land cancels the whole move, and it does so before Protean can change Meowscarada’s type.',
    p1: team(['Meowscarada', 'Protean', 'Surf'], BLISSEY),
    p2: team(['Groudon', 'Desolate Land', 'Splash'], SNORLAX),
    turns: `Surf, Splash / ${IDLE}`,
  },
  'queenly-majesty': {
    title: 'Category 1: Queenly Majesty',
    about: 'The ability guards its whole side, so it cancels a priority move that is aimed at Tsareena’s ally.',
    p1: team(['Dragonite', 'Inner Focus', 'Extreme Speed'], BLISSEY),
    p2: team(SNORLAX, ['Tsareena', 'Queenly Majesty', 'Splash']),
    turns: `Extreme Speed at Snorlax, Splash / ${IDLE}`,
  },
  'sucker-punch': {
    title: 'Category 1: Sucker Punch',
    about: 'Unlike most of category 1, Sucker Punch looks at its target, which here has not chosen an attack.',
    p1: team(['Kingambit', 'Defiant', 'Sucker Punch'], BLISSEY),
    p2: team(SLOWBRO, SNORLAX),
    turns: `Sucker Punch at Slowbro, Splash / ${IDLE}`,
  },
  poltergeist: {
    title: 'Category 1: Poltergeist',
    about: 'Slowbro holds no item, so the move is cancelled before its Protect is even checked.',
    p1: team(['Gengar', 'Cursed Body', 'Poltergeist'], BLISSEY),
    p2: team(SLOWBRO, SNORLAX),
    turns: 'Poltergeist at Slowbro, Splash / Protect, Splash',
  },
  commander: {
    title: 'Category 2: Commander, then Wide Guard',
    about: 'Each check runs for all targets before the next. Tatsugiri is hidden before Wide Guard covers Dondozo.',
    p1: team(['Sylveon', 'Cute Charm', 'Hyper Voice'], BLISSEY),
    p2: team(['Dondozo', 'Unaware', 'Wide Guard'], ['Tatsugiri', 'Commander', 'Splash']),
    turns: 'Hyper Voice, Splash / Wide Guard, wait',
  },
  'psychic-terrain': {
    title: 'Category 2: Phantom Force, then Psychic Terrain',
    about:
      'Prankster gives Cotton Spore priority. Dragapult has vanished, which is checked first; the terrain then guards Indeedee.',
    p1: team(['Whimsicott', 'Prankster', 'Cotton Spore, Splash'], BLISSEY),
    p2: team(['Dragapult', 'Infiltrator', 'Phantom Force'], ['Indeedee', 'Psychic Surge', 'Splash']),
    turns: `${IDLE} / Phantom Force at Blissey, Splash\nCotton Spore, Splash / Phantom Force, Splash`,
  },
};
