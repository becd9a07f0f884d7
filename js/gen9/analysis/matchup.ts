// Lays out an attacker, a defender and their surroundings as a position, for the calculator.
import { checkBoolean, checkObject } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';
import { readTeam } from '../../teams/read.ts';
import type { Gen9Core } from '../core.ts';
import type { Details } from '../details.ts';
import { readPosition } from '../position/read.ts';
import {
  POSITION_VERSION,
  type LooseSet,
  type MemberState,
  type Position,
  type SidePosition,
} from '../position/types.ts';
import { checkSet, type PokemonSet } from '../sets.ts';

/** A species' name, one set as Pokémon Showdown exports it, or a set with how it stands, as in a position. */
export type Combatant = string | PokemonSet | (Omit<LooseSet, 'moves'> & { moves?: readonly string[] } & MemberState);

type Side = Pick<SidePosition, 'conditions'> & { totalFainted?: number };

export interface Surroundings extends Pick<
  Position,
  'format' | 'rules' | 'switches' | 'weather' | 'terrain' | 'field'
> {
  customField?: string;
  /** Screens, Tailwind and the like, and how many of the side have fainted. */
  attackerSide?: Side;
  defenderSide?: Side;
  /** Either of these implies doubles. There, a defender with no ally given has a plain one, so that a spread move is weakened. */
  attackerAlly?: Combatant;
  defenderAlly?: Combatant;
  /** Everyone has just entered, so Intimidate, Drizzle, Download and the like have their effect. Off by default. */
  entryEffects?: boolean;
}

const FIELD_KEYS = ['rules', 'switches', 'weather', 'terrain', 'field', 'customField'] as const;
export const SURROUNDINGS = [
  ...FIELD_KEYS,
  'format',
  'attackerSide',
  'defenderSide',
  'attackerAlly',
  'defenderAlly',
  'entryEffects',
];

const IDLE_MOVES = ['Splash'];
const BYSTANDER = { species: 'Mew', ability: '', moves: IDLE_MOVES };

export type Member = Record<string, unknown>;

export function readCombatant({ dex }: Gen9Core, combatant: unknown, name: string): Member {
  if (typeof combatant !== 'string') return checkObject(combatant, name);
  if (!/[\n|{@]/.test(combatant.trim())) return { species: combatant };
  const [set, ...others] = readTeam(combatant, name);
  if (others.length) badInput(`${name} must be one Pokémon, not ${others.length + 1}`);
  const { moves, ...checked } = checkSet(dex, set, 0);
  return moves.length ? { ...checked, moves } : checked;
}

/** Leaves no battle resident, and in the state p1's attacker facing p2's defender, with no switch-in effect played. */
export function layOut(
  core: Gen9Core,
  attacker: Member,
  defender: Member,
  around: Surroundings,
  names: readonly string[],
): Details {
  const { attackerAlly, defenderAlly, format = attackerAlly || defenderAlly ? 'doubles' : 'singles' } = around;
  checkBoolean(around.entryEffects ?? false, 'entryEffects');
  if (format === 'singles' && (attackerAlly || defenderAlly)) badInput('there is no ally in singles');
  const side = (lead: Member, leadName: string, role: 'attacker' | 'defender', otherwise: Member): object => {
    const ally = around[`${role}Ally`];
    const team = format === 'doubles' ? [lead, ally ? readCombatant(core, ally, `${role}Ally`) : otherwise] : [lead];
    if (lead.hp === 0) badInput(`${leadName} has no HP left`);
    return {
      totalFainted: 0,
      ...checkObject(around[`${role}Side`] ?? {}, `${role}Side`, ['conditions', 'totalFainted']),
      team: team.map(complete),
    };
  };
  const position: Member = {
    version: POSITION_VERSION,
    format,
    p1: side(attacker, names[0], 'attacker', { ...BYSTANDER, hp: 0 }),
    p2: side(defender, names[1], 'defender', BYSTANDER),
  };
  for (const key of FIELD_KEYS) position[key] = around[key];
  return inOwnWords(names, () => readPosition(core, position, {}));
}

/** How long a sleep lasts changes no damage. */
function complete(member: Member): Member {
  if (member.moves && member.status !== 'slp') return member;
  return {
    ...member,
    moves: member.moves ?? IDLE_MOVES,
    statusTurns: member.statusTurns ?? (member.status === 'slp' ? 2 : undefined),
  };
}

/** A refusal should name the caller's arguments, and not the parts of a position that the caller never wrote. */
function inOwnWords<T>([attacker, defender]: readonly string[], work: () => T): T {
  try {
    return work();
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
