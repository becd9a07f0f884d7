import { at, badInput } from '../../core/errors.ts';
import { percent } from '../../core/format.ts';
import { toId } from '../../core/nearest.ts';
import { typeInHiddenPower } from '../../gen9/hidden-power.ts';
import { moveNumber } from '../../gen9/move-use.ts';
import { checkSet } from '../../gen9/sets.ts';
import { BOOSTS } from '../../gen9/vocabulary.ts';
import { createGen9 } from '../../gen9/index.ts';
import type { Combatant, Content, Damage, Gen9, Place, PokemonSet, Surroundings } from '../../gen9/index.ts';
import type { DamageFlags, DamageJob } from '../commands/damage.ts';
import { describeAssumed } from '../assumptions.ts';
import type { Side } from '../combatants.ts';
import { readContent } from '../game-files.ts';
import { nameOf, readJson } from '../input.ts';
import { print, printJson } from '../output.ts';
import { optimiseLater } from '../tiering.ts';
import { describeDamage, describeTable, type Entry } from './damage-report.ts';
import { describeSet, describeSpreads } from './spread-report.ts';

type Member = Exclude<Combatant, string>;

const WEATHERS: Record<string, string> = {
  none: '',
  sun: 'sunnyday',
  rain: 'raindance',
  sand: 'sandstorm',
  snow: 'snowscape',
};
/** All that a position can do without. */
const POSITION_FLAGS = ['gen', 'format', 'position', 'content', 'rules', 'hits', 'zMove', 'json'];

function load(content: Content | undefined): Promise<Gen9> {
  optimiseLater();
  return createGen9({ content });
}

/** Close Combat without its quotes arrives as two words. */
function movesIn({ core }: Gen9, words: string[]): string[] {
  const whole = words.join(' ');
  return core.dex.moves.find(whole) || typeInHiddenPower(whole) ? [whole] : words;
}

function report(entries: Entry[], { json }: DamageFlags, sets?: object, assumed?: string): Promise<void> {
  if (json) return printJson({ ...(entries.length === 1 ? entries[0] : { entries }), assumed: sets });
  return print(
    [entries.length === 1 ? describeDamage(entries[0]) : describeTable(entries), assumed ?? []].flat().join('\n\n'),
  );
}

export async function runInPosition(
  [attacker, defender]: string[],
  words: string[],
  flags: DamageFlags,
): Promise<void> {
  const gen9 = await load(flags.content === undefined ? undefined : await readContent(flags.content));
  const moves = movesIn(gen9, words);
  const stray = Object.keys(flags).find((flag) => !POSITION_FLAGS.includes(flag));
  if (stray)
    badInput(
      `--${stray.replace(/[A-Z]/g, '-$&').toLowerCase()} cannot go with --position, which says how things stand`,
    );
  const json = await readJson(flags.position!);
  const battle = at(nameOf(flags.position!), () =>
    gen9.fromPosition(json, { format: flags.format, rules: flags.rules }),
  );
  const [user, target] = [attacker, defender] as Place[];
  const damage = (move: string): Damage => battle.damage({ user, target, move, uses: flags.hits, zMove: flags.zMove });
  const side = battle.snapshot()[user.startsWith('p2') ? 'p2' : 'p1'];
  const own = side.team.find(({ pos }) => pos === Number(user.endsWith('b')))?.usable ?? ['Struggle'];
  await report(
    (moves.length ? moves : own).map((move) => ({ attacker, ...damage(move) })),
    flags,
  );
}

export async function run({ attacker, defender, moves: words, terms, content, flags }: DamageJob): Promise<void> {
  const gen9 = await load(content);
  const moves = movesIn(gen9, words);
  const sets = {
    attackers: setsOf(gen9, attacker, flags.attackerTera, {
      status: flags.attackerStatus,
      volatiles: flags.focusEnergy && { focusenergy: true },
    }),
    defenders: setsOf(gen9, defender, flags.defenderTera, { status: flags.defenderStatus, hp: flags.hp }),
  };
  const around = surroundings(flags, terms.options);
  const queries = sets.attackers.flatMap((user) =>
    (moves.length ? moves : (user.moves ?? badInput(`name a move for ${user.species} to use`))).flatMap((move) =>
      sets.defenders.map((target) => ({
        ...withStages(gen9, user, target, move, flags),
        move,
        uses: flags.hits,
        zMove: flags.zMove,
        ...around,
      })),
    ),
  );
  const entries = queries.map((query) => ({ attacker: nameOfSet(query.attacker), ...gen9.damage(query) }));
  const assumed = describeAssumed(terms.basis, sets, describeSet, describeField(entries, around));
  if (!flags.survive && !flags.knockOut) {
    if (flags.chance ?? flags.critical) badInput('--chance and --critical are for --survive and --knock-out');
    return report(entries, flags, sets, assumed);
  }
  const answers = queries.flatMap((query, index) => {
    const { attacker: name, move, category } = entries[index];
    const question = { ...query, chance: flags.chance, critical: flags.critical };
    if (category === 'status') return [];
    const spreads = flags.survive ? gen9.leastToSurvive(question) : gen9.leastToKnockOut(question);
    return { attacker: name, move, defender: nameOfSet(query.defender), spreads };
  });
  if (!answers.length) badInput('none of these moves does damage');
  await (flags.json
    ? printJson({ answers, assumed: sets })
    : print(`${describeSpreads(answers, goalOf(flags))}\n\n${assumed}`));
}

function nameOfSet({ name, species }: Member): string {
  return name ?? species;
}

function goalOf({ survive, hits = 1, chance = 1, critical }: DamageFlags): string {
  const uses = hits === 1 ? 'one use' : `${hits} uses`;
  const rolls = chance === 1 ? 'at every roll' : `at ${percent(chance, 1)} of the rolls`;
  return `The least that ${survive ? 'survives' : 'knocks out in'} ${uses} ${rolls}, with no miss and ${critical ? 'every' : 'no'} hit critical`;
}

function describeField(entries: readonly Entry[], { format = 'singles', entryEffects }: Surroundings): string[][] {
  const skies = new Set(
    entries.map(({ weather, terrain }) => `${weather || 'no weather'}, ${terrain || 'no terrain'}`),
  );
  return [
    [
      'Field',
      `${format}, ${skies.size > 1 ? "each pair's own weather and terrain, from its abilities" : [...skies][0]}`,
    ],
    ['On entry', entryEffects ? 'every ability is played' : 'no Intimidate or the like; --entry-effects plays those'],
  ];
}

/** Each stage is for the one stat that the move goes by, since Stored Power and the like count them all. */
function withStages(
  { core }: Gen9,
  attacker: Member,
  defender: Member,
  move: string,
  flags: DamageFlags,
): { attacker: Member; defender: Member } {
  const row = core.wasm.moveData(moveNumber(core.dex, move));
  const attack = { [BOOSTS[core.wasm.attackingStat(row)]]: flags.attackStage };
  const defense = { [BOOSTS[core.wasm.defendingStat(row)]]: flags.defenseStage };
  const isBorrowed = core.wasm.attacksWithTarget(row) !== 0;
  return {
    attacker: { ...attacker, boosts: { ...(!isBorrowed && attack), accuracy: flags.accuracyStage } },
    defender: { ...defender, boosts: { ...(isBorrowed && attack), ...defense, evasion: flags.evasionStage } },
  };
}

function surroundings(flags: DamageFlags, { format, rules, game }: Record<string, unknown>): Surroundings {
  const { weather, terrain, reflect, lightScreen, auroraVeil, entryEffects } = flags;
  const turns = (isUp?: true): number => (isUp ? 5 : 0);
  return {
    format,
    rules,
    ...(game !== undefined && { game }),
    weather: weather && (WEATHERS[toId(weather)] ?? toId(weather)),
    terrain: terrain && (toId(terrain) === 'none' ? '' : `${toId(terrain).replace(/terrain$/, '')}terrain`),
    defenderSide: {
      conditions: { reflect: turns(reflect), lightscreen: turns(lightScreen), auroraveil: turns(auroraVeil) },
    },
    entryEffects,
  } as Surroundings;
}

/** The checked sets, with what the flags say in place of their own, and how they stand. */
function setsOf(
  gen9: Gen9,
  { sets, isNamed, changes }: Side,
  tera: string | true | undefined,
  state: object,
): (PokemonSet & Member)[] {
  if (!isNamed) gen9.parseTeam(sets);
  const changed = sets.map((set) => set.with({ ...changes, ...(typeof tera === 'string' && { teraType: tera }) }));
  const stands = Object.entries({ ...state, terastallized: tera && true }).filter(([, value]) => value !== undefined);
  return changed.map((raw) => {
    const set = checkSet(gen9.core.dex, raw, 0);
    return { ...set, moves: set.moves.length ? set.moves : undefined, ...Object.fromEntries(stands) } as PokemonSet &
      Member;
  });
}
