import { Category, Flag } from '../../../assembly/gen9/terms.ts';
import { MoveData } from '../../../build/gen9.layout.ts';
import { at, badInput } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import { readCombatant } from '../../gen9/analysis/matchup.ts';
import { hasFlag } from '../../gen9/snapshot.ts';
import { createGen9 } from '../../gen9/index.ts';
import type { Combatant, Content, Damage, Gen9, Place, Surroundings } from '../../gen9/index.ts';
import type { DamageFlags, DamageJob } from '../commands/damage.ts';
import { namesFile } from '../combatants.ts';
import { nameOf, readJson, readText } from '../input.ts';
import { print, printJson } from '../output.ts';
import { optimiseLater } from '../tiering.ts';
import { describeDamage, describeTable, type Entry } from './damage-report.ts';

type Member = Exclude<Combatant, string>;

const WEATHERS: Record<string, string> = { sun: 'sunnyday', rain: 'raindance', sand: 'sandstorm', snow: 'snowscape' };
/** All that a position can do without. */
const POSITION_FLAGS = ['gen', 'position', 'content', 'rules', 'hits', 'json'];

export async function run(job: DamageJob): Promise<void> {
  const { flags } = job;
  const content = flags.content === undefined ? undefined : ((await readJson(flags.content)) as Content);
  optimiseLater();
  const gen9 = await createGen9({ content });
  // Close Combat without its quotes arrives as two words.
  const moves = gen9.core.dex.moves.find(job.moves.join(' ')) ? [job.moves.join(' ')] : job.moves;
  const entries = await (flags.position === undefined ? betweenSets : inPosition)(gen9, { ...job, moves });
  if (flags.json) return printJson(entries.length === 1 ? entries[0] : { entries });
  await print(entries.length === 1 ? describeDamage(entries[0]) : describeTable(entries));
}

async function inPosition(gen9: Gen9, { attacker, defender, moves, flags }: DamageJob): Promise<Entry[]> {
  const stray = Object.keys(flags).find((flag) => !POSITION_FLAGS.includes(flag));
  if (stray)
    badInput(
      `--${stray.replace(/[A-Z]/g, '-$&').toLowerCase()} cannot go with --position, which says how things stand`,
    );
  const json = await readJson(flags.position!);
  const battle = at(nameOf(flags.position!), () => gen9.fromPosition(json, { rules: flags.rules }));
  const [user, target] = [attacker, defender] as Place[];
  const damage = (move: string): Damage => battle.damage({ user, target, move, uses: flags.hits });
  const side = battle.snapshot()[user.startsWith('p2') ? 'p2' : 'p1'];
  const own = side.team.find(({ pos }) => pos === Number(user.endsWith('b')))?.usable ?? ['Struggle'];
  return (moves.length ? moves : own).map((move) => ({ attacker, ...damage(move) }));
}

async function betweenSets(gen9: Gen9, { attacker, defender, moves, flags }: DamageJob): Promise<Entry[]> {
  const attackers = await readSide(gen9, attacker, attackerChanges(flags));
  const defenders = await readSide(gen9, defender, defenderChanges(flags));
  const around = surroundings(flags);
  return attackers.flatMap((user) =>
    (moves.length ? moves : (user.moves ?? badInput(`name a move for ${attacker} to use`))).flatMap((move) =>
      defenders.map((target) => ({
        attacker: user.name ?? user.species,
        ...gen9.damage({ ...withStages(gen9, user, target, move, flags), move, uses: flags.hits, ...around }),
      })),
    ),
  );
}

/** Each stage is for the one stat that the move goes by, since Stored Power and the like count them all. */
function withStages(
  { core }: Gen9,
  attacker: Member,
  defender: Member,
  move: string,
  flags: DamageFlags,
): { attacker: Member; defender: Member } {
  const row = core.wasm.moveData(core.dex.moves.numberOf(move));
  const isPhysical = core.u8[row + MoveData.category] === Category.Physical;
  const attack = { [hasFlag(core, row, Flag.UsesDefense) ? 'def' : isPhysical ? 'atk' : 'spa']: flags.attackStage };
  const defense = { [isPhysical || hasFlag(core, row, Flag.HitsDefense) ? 'def' : 'spd']: flags.defenseStage };
  const isBorrowed = hasFlag(core, row, Flag.UsesTargetAttack);
  return {
    attacker: { ...attacker, boosts: { ...(!isBorrowed && attack), accuracy: flags.accuracyStage } },
    defender: { ...defender, boosts: { ...(isBorrowed && attack), ...defense, evasion: flags.evasionStage } },
  };
}

function surroundings({
  doubles,
  rules,
  weather,
  terrain,
  reflect,
  lightScreen,
  auroraVeil,
  entryEffects,
}: DamageFlags): Surroundings {
  const turns = (isUp?: true): number => (isUp ? 5 : 0);
  return {
    format: doubles && 'doubles',
    rules,
    weather: weather && (WEATHERS[toId(weather)] ?? toId(weather)),
    terrain: terrain && `${toId(terrain).replace(/terrain$/, '')}terrain`,
    defenderSide: {
      conditions: { reflect: turns(reflect), lightscreen: turns(lightScreen), auroraveil: turns(auroraVeil) },
    },
    entryEffects,
  } as Surroundings;
}

function tera(type: string | true | undefined): object {
  return { terastallized: type && true, teraType: type === true ? undefined : type };
}

function attackerChanges(flags: DamageFlags): object {
  const { attackerLevel: level, attackerStatus: status, attackerItem: item, attackerAbility: ability } = flags;
  return {
    level,
    status,
    item,
    ability,
    volatiles: flags.focusEnergy && { focusenergy: true },
    ...tera(flags.attackerTera),
  };
}

function defenderChanges(flags: DamageFlags): object {
  const { defenderLevel: level, defenderStatus: status, defenderItem: item, defenderAbility: ability, hp } = flags;
  return { level, status, item, ability, hp, ...tera(flags.defenderTera) };
}

function readLine({ core }: Gen9, line: string): Member {
  const { set, hasMoves } = readCombatant(core, line, 'set');
  return hasMoves ? set : { ...set, moves: undefined };
}

async function readSide(gen9: Gen9, source: string, changes: object): Promise<Member[]> {
  const { species } = gen9.core.dex;
  const sets = namesFile(source, species)
    ? gen9.parseTeam(await readText(source), { file: nameOf(source) })
    : [source.includes('@') ? readLine(gen9, source) : { species: species.names[species.numberOf(source)] }];
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  return sets.map((set) => ({ ...set, ...given }));
}
