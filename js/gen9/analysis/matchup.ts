// Lays out an attacker, a defender and their surroundings as a position, for the calculator.
import { checkBoolean, checkObject } from '../../core/check.ts';
import { at, badInput } from '../../core/errors.ts';
import { atLevel, memberAtLevel, NO_LEVELS } from '../../formats/spell-out.ts';
import type { Levels } from '../../formats/types.ts';
import { RawSet } from '../../teams/raw-set.ts';
import { readTeam } from '../../teams/read.ts';
import type { Gen9Core } from '../core.ts';
import type { Details } from '../details.ts';
import type { Dex } from '../dex.ts';
import { fillState, outlineOf } from '../position/read.ts';
import { shapeState, type Json } from '../position/shape.ts';
import {
  POSITION_VERSION,
  type LooseSet,
  type MemberState,
  type Position,
  type SidePosition,
} from '../position/types.ts';
import { hasCondition } from '../story/condition.ts';
import { checkSet, isChecked, SET_FIELDS, type PokemonSet } from '../sets.ts';
import { readSettings } from '../settings.ts';
import { describeBattle } from '../setup.ts';

/** A species' name, one set as Pokémon Showdown exports it, or a set with how it stands, as in a position. */
export type Combatant = string | PokemonSet | (Omit<LooseSet, 'moves'> & { moves?: readonly string[] } & MemberState);

type Side = Pick<SidePosition, 'conditions'> & { totalFainted?: number };

export interface Surroundings extends Pick<
  Position,
  'format' | 'game' | 'rules' | 'switches' | 'weather' | 'terrain' | 'field'
> {
  customField?: string;
  /** Screens, Tailwind and the like, and how many of the side have fainted. */
  attackerSide?: Side;
  defenderSide?: Side;
  /** Either of these implies doubles. There, a defender with no ally given has a plain one, so that a spread move is weakened. */
  attackerAlly?: Combatant;
  defenderAlly?: Combatant;
  /** Everyone has just entered, so Intimidate, Download and the like have their effect. Off by default. */
  entryEffects?: boolean;
}

export const SURROUNDINGS = [
  'game',
  'rules',
  'switches',
  'weather',
  'terrain',
  'field',
  'customField',
  'format',
  'attackerSide',
  'defenderSide',
  'attackerAlly',
  'defenderAlly',
  'entryEffects',
];

const IDLE_MOVES = ['Splash'];
const BYSTANDER = { species: 'Mew', ability: '' };
const SIDE_FIELDS = ['conditions', 'totalFainted'];
const USUAL_SETTINGS = readSettings({});
const IS_SET_FIELD = new Set(SET_FIELDS);

/** A combatant whose set has been checked. */
export interface Member {
  set: PokemonSet;
  /** Otherwise the set's moves only stand in. */
  hasMoves: boolean;
  /** Its other fields, as in a position, which `layOut` checks. */
  state: Json;
}

export function readCombatant({ dex }: Gen9Core, combatant: unknown, name: string, levels = NO_LEVELS): Member {
  if (typeof combatant === 'string') return readText(dex, combatant, name, levels);
  const fields = memberAtLevel(checkObject(combatant, name), levels);
  if (isChecked(dex, fields) && !hasCondition(fields)) return { set: fields, hasMoves: true, state: {} };
  const [set, state]: Json[] = [{}, {}];
  for (const field in fields) (IS_SET_FIELD.has(field) ? set : state)[field] = fields[field];
  set.moves ??= IDLE_MOVES;
  // How long a sleep lasts changes no damage.
  if (state.status === 'slp') state.statusTurns ??= 2;
  return { set: checkSet(dex, new RawSet(set, name)), hasMoves: set.moves !== IDLE_MOVES, state };
}

/** By species, the set that its name alone stands for. */
const plainSets = new WeakMap<Dex, PokemonSet[]>();

function readText(dex: Dex, text: string, name: string, levels: Levels): Member {
  if (levels === NO_LEVELS && !/[\n|{@]/.test(text.trim())) {
    const species = at(name, () => dex.species.numberOf(text));
    if (!plainSets.has(dex)) plainSets.set(dex, []);
    const sets = plainSets.get(dex)!;
    sets[species] ??= checkSet(dex, new RawSet({ species: text, moves: IDLE_MOVES }, name));
    return { set: sets[species], hasMoves: false, state: {} };
  }
  const [raw, ...others] = readTeam(text, name);
  if (others.length) badInput(`${name} must be one Pokémon, not ${others.length + 1}`);
  const set = checkSet(dex, atLevel(raw, levels), 0);
  const hasMoves = set.moves.length > 0;
  return { set: hasMoves ? set : { ...set, moves: IDLE_MOVES }, hasMoves, state: {} };
}

/** Leaves no battle resident, and in the state p1's attacker facing p2's defender, with no switch-in effect played. */
export function layOut(
  core: Gen9Core,
  attacker: Member,
  defender: Member,
  around: Surroundings,
  names: readonly string[],
  levels: Levels,
): Details {
  const { attackerAlly, defenderAlly, format = attackerAlly || defenderAlly ? 'doubles' : 'singles' } = around;
  checkBoolean(around.entryEffects ?? false, 'entryEffects');
  if (format === 'singles' && (attackerAlly || defenderAlly)) badInput('there is no ally in singles');
  const [p1, p2] = [[attacker], [defender]];
  if (format === 'doubles') {
    p1.push(readCombatant(core, attackerAlly || { ...BYSTANDER, hp: 0 }, 'attackerAlly', levels));
    p2.push(readCombatant(core, defenderAlly || BYSTANDER, 'defenderAlly', levels));
  }
  const { game, rules, switches, weather, terrain, field, customField } = around;
  const position = {
    version: POSITION_VERSION,
    weather,
    terrain,
    field,
    customField,
    p1: sideOf(p1, names[0], around.attackerSide, 'attackerSide'),
    p2: sideOf(p2, names[1], around.defenderSide, 'defenderSide'),
  };
  const isUsual = format === 'singles' && (game ?? rules ?? switches) === undefined;
  const settings = isUsual ? USUAL_SETTINGS : readSettings({}, { format, game, rules, switches });
  const details = describeBattle(core, settings, [p1.map(({ set }) => set), p2.map(({ set }) => set)]);
  inOwnWords(names, () => {
    const sides = [position.p1, position.p2];
    // All that is left for the outline to check is the names of the members' fields.
    const isPlain = p1.every(isFresh) && p2.every(isFresh);
    const outline = isPlain ? { json: position, sides, members: sides.map(({ team }) => team) } : outlineOf(position);
    shapeState(core, details, outline);
    fillState(core, details, outline);
  });
  return details;
}

function isFresh({ state }: Member): boolean {
  return Object.keys(state).length === 0;
}

/** The side as a position has it, but without the sets. */
function sideOf(team: readonly Member[], leadName: string, given: unknown, name: string): Json & { team: Json[] } {
  if (team[0].state.hp === 0) badInput(`${leadName} has no HP left`);
  const { conditions, totalFainted = 0 } = checkObject(given ?? {}, name, SIDE_FIELDS);
  // No time passes here, so a screen of 0 turns is one that is not up, and not one without end.
  const up =
    conditions && Object.entries(checkObject(conditions, `${name}.conditions`)).filter(([, count]) => count !== 0);
  return {
    conditions: up && Object.fromEntries(up as [string, unknown][]),
    totalFainted,
    team: team.map(({ state }) => state),
  };
}

/** A refusal should name the caller's arguments, and not the parts of a position that the caller never wrote. */
function inOwnWords([attacker, defender]: readonly string[], work: () => void): void {
  try {
    work();
  } catch (error) {
    const words = {
      'p1.team[0]': attacker,
      'p2.team[0]': defender,
      'p1.team[1]': 'attackerAlly',
      'p2.team[1]': 'defenderAlly',
      'p1.': 'attackerSide.',
      'p2.': 'defenderSide.',
    };
    const found = Object.entries(words).find(([path]) => (error as Error).message.startsWith(path));
    if (found) (error as Error).message = found[1] + (error as Error).message.slice(found[0].length);
    throw error;
  }
}
