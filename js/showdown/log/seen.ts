// What a log has shown of one Pokémon, beyond what the client keeps.
import { noClues, type Clues } from '../view/clues.ts';
import type { ClientPokemon } from './client.ts';

/** Something that began at a known time. */
export interface Onset {
  /** How many turns had ended. */
  upkeeps: number;
  /** Its subject had had its turn already. */
  isLate?: boolean;
  source?: Seen;
  /** The stay in which the source did it. */
  sourceStay?: Stay;
  /** A move, a stat or the like, as the line gave it. */
  detail?: string;
  /** The move in progress, and the source's place then. */
  move?: string;
  place?: number;
  /** Its subject's attempts to move until then. */
  actions?: number;
  /** How often it has acted or been hit since. */
  count: number;
}

/** One time on the field. */
export interface Stay {
  upkeeps: number;
  /** It came in during the turn in progress. */
  isNew: boolean;
  cameMidTurn: boolean;
  hasActed: boolean;
  /** How it stood when it last left. */
  before?: Pick<ClientPokemon, 'hp'>;
  hasLoafed?: boolean;
  /** Its attempts to move. */
  actions: number;
  /** The PP that each move of its own has cost in this stay, and each that Transform or Mimic lent it. */
  spent: Map<string, number>;
  borrowed: Map<string, number>;
  /** The move that it last chose. */
  lastMove?: string;
  /** The same apart from Struggle, which does not free it from a Choice item. */
  lastOwnMove?: string;
  /** It has been given an item since that move. */
  hasNewItem?: boolean;
  lastTarget?: Seen;
  /** Its conditions, by the client's ids and some of our own. */
  onsets: Map<string, Onset>;
  /** An ability other than its own, by id. */
  ability?: string;
  /** If no line has named that ability, it is this one's own. */
  lender?: Seen;
  /** The share of its HP that hits have taken during Bide, and who dealt the last. */
  endured?: { share: number; attacker: Seen };
  toxicTicks: number;
  timesAttacked: number;
}

export interface Seen {
  readonly mon: ClientPokemon;
  readonly side: number;
  place: number;
  /** About its set. */
  clues: Clues;
  /** The latest, if it has been on the field. */
  stay: Stay;
  hasEntered: boolean;
  /** The moves that have taken the place of Sketch. */
  sketched: string[];
  /** In all its stays. A Z-move stands for the attack of its type that it came from. */
  spent: Map<string, number>;
  /** The id of what it holds, once that is not the item of its set. */
  item?: string;
  usedItem?: string;
  ateBerry?: boolean;
  /** Regenerator adds nothing unseen: a line has given its HP since it left, or it left in Neutralizing Gas. */
  isHpShown?: boolean;
  timesAttacked: number;
  /** Its attempts to move while asleep or frozen. */
  sleep: { attempts: number; isRest: boolean };
  /** Abilities that work once in a battle, and have. */
  deeds: Set<string>;
}

export function newStay(upkeeps: number, isNew: boolean, before?: Stay['before']): Stay {
  const counts = { actions: 0, toxicTicks: 0, timesAttacked: 0 };
  return {
    upkeeps,
    isNew,
    cameMidTurn: isNew,
    hasActed: isNew,
    before,
    ...counts,
    spent: new Map(),
    borrowed: new Map(),
    onsets: new Map(),
  };
}

export function newSeen(mon: ClientPokemon): Seen {
  const { baseSpeciesForme: species, level, gender, shiny } = mon;
  return {
    mon,
    side: mon.side.n,
    place: 0,
    clues: { ...noClues(), species, level, shown: { ...(gender !== 'N' && { gender }), ...(shiny && { shiny }) } },
    stay: newStay(0, false),
    hasEntered: false,
    sketched: [],
    spent: new Map(),
    timesAttacked: 0,
    sleep: { attempts: 0, isRest: false },
    deeds: new Set(),
  };
}

export function addTo(counts: Map<string, number>, key: string, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}
