// A tiny story game in the terminal: a wild battle, and then two trainers at once with the party that is left.
// Usage: node samples/gen9/story.mjs [SEED]. Type a number or a choice; an empty line takes the engine's advice.
import { createInterface } from 'node:readline';
import { createGen9, wordEvent } from 'cartwright/gen9';

const gen9 = await createGen9();
const seed = process.argv[2] ?? Date.now();
const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();

const set = (species, level, ...moves) => ({ species, level, moves });
let party = [
  { ...set('Pikachu', 24, 'Spark', 'Quick Attack', 'Thunder Wave'), hp: 31 },
  set('Bulbasaur', 24, 'Razor Leaf', 'Sleep Powder', 'Tackle'),
  set('Growlithe', 23, 'Flame Wheel', 'Bite'),
];
let counts = { Potion: 2, Revive: 1, 'X Attack': 1, 'Poké Ball': 5, 'Moon Tea': 1 };

/** Moon Tea is this game's own. */
const bag = () => ({ ...counts, 'Moon Tea': { count: counts['Moon Tea'], heal: 30, boosts: { spe: 1 } } });

function tell({ events }, foe) {
  const words = { p1: 'Red', p2: foe, 'result.tie': '', ...(!foe && { switch: '{pokemon} enters!', result: '' }) };
  for (const event of events) {
    const sentence = wordEvent(event, { words, viewer: 'p1' });
    if (sentence) console.log(`  ${sentence}`);
  }
}

function showField(battle) {
  for (const player of ['p2', 'p1']) {
    const sets = battle.party(player);
    const out = battle.snapshot()[player].team.flatMap(({ pos }, index) => (pos === undefined ? [] : sets[index]));
    console.log(out.map(({ species, hp, status }) => `[${species}: ${hp} HP${status && `, ${status}`}]`).join(' '));
  }
}

/** An option by its number or its words. With no answer it is the advice, if that is still open. */
async function pickAmong(options, advised) {
  for (;;) {
    const typed = (await lines.next()).value?.trim().toLowerCase();
    if (!typed) return options.includes(advised) ? advised : options[0];
    const picked = options[typed - 1] ?? options.find((option) => option.toLowerCase() === typed);
    if (picked) return picked;
    console.log(`Type a number from 1 to ${options.length}.`);
  }
}

/** Asks for each of the player's Pokémon in turn, among the choices that go with what has been said so far. */
async function askPlayer(battle) {
  let left = battle.choices('p1');
  for (const [place, advised] of battle.suggest('p1', 'greedy').split(', ').entries()) {
    const partOf = (choice) => choice.split(', ')[place];
    const examples = new Map(left.map((choice) => [partOf(choice), choice]));
    if (examples.size === 1) continue;
    showField(battle);
    for (const [index, choice] of [...examples.values()].entries())
      console.log(`${String(index + 1).padStart(3)}. ${battle.describe('p1', choice).split('; ').at(-place)}`);
    const part = await pickAmong([...examples.keys()], advised);
    left = left.filter((choice) => partOf(choice) === part);
  }
  return left[0];
}

/** The engine only asks. This game's rule is that a ball holds a Pokémon that is asleep, paralyzed or under 30 HP. */
function verdict(battle) {
  const [{ hp, status }] = battle.party('p2');
  return status || hp < 30 ? 'caught' : 'broke free';
}

async function play(foes, foe, policy, options) {
  const battle = gen9.battle(party, foes, { seed, terastallization: false, ...options });
  tell(battle.opening(), foe);
  while (!battle.result) {
    const choice = battle.snapshot().next === 'ball' ? verdict(battle) : await askPlayer(battle);
    tell(battle.trace(choice, battle.suggest('p2', policy)), foe);
  }
  party = [...battle.party('p1'), ...(battle.ending === 'caught' ? battle.party('p2') : [])];
  counts = battle.bag('p1');
  return battle;
}

console.log('The tall grass rustles...');
const wild = await play([set('Psyduck', 20, 'Water Gun', 'Scratch')], '', 'greedy', { wild: true, bag: { p1: bag() } });

if (wild.result !== 'p2') {
  console.log('\nTwo hikers block the bridge!');
  const hikers = gen9.partners(
    [set('Geodude', 19, 'Rock Throw', 'Defense Curl'), set('Sandshrew', 19, 'Scratch', 'Sand Attack')],
    [set('Mankey', 19, 'Low Kick', 'Leer'), set('Diglett', 18, 'Mud-Slap', 'Scratch')],
  );
  await play(hikers, 'The duo', 'search:200', { format: 'doubles', bag: { p1: bag(), p2: { 'Super Potion': 1 } } });
}
console.log(`\nYour party: ${party.map(({ species, hp }) => `${species} (${hp} HP)`).join(', ')}`);
input.close();
