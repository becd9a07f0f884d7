import { Choice, MOVE_SLOTS, PP_MASK, Status, Volatile } from '../../../assembly/gen1/constants.ts';
import { Pokemon, Side } from '../../../build/gen1.layout.ts';
import type { Audience } from '../../battle/audience.ts';
import { PLAYERS } from '../../battle/types.ts';
import type { Gen1Battle } from '../../gen1/battle.ts';
import { forcedMove } from '../../gen1/choices.ts';
import type { Gen1 } from '../../gen1/engine.ts';
import { ownHiddenAt, read16, read32, sideAt } from '../../gen1/layout.ts';
import { CHOICES, MOVES } from '../../gen1/names.ts';
import type { Action } from './decision.ts';
import { GEN1_TARGETS } from './facts.generated.ts';
import { Gen1Party } from './gen1-party.ts';
import { Offers, STRUGGLE_OFFER, type MoveOffer } from './offers.ts';
import { packSets } from './packing.ts';
import { switchSlot, type Prompt, type Slot } from './prompt.ts';
import type { Officials, Referee } from './referee.ts';

const ALL_MOVES = (1 << MOVE_SLOTS) - 1;
const LONGEST_HOLD = 5;
const FULL_EVS = { hp: 252, atk: 252, def: 252, spa: 252, spd: 252, spe: 252 };

export function gen1Officials(engine: Gen1): Officials {
  return {
    validate(team, { named }) {
      const levels = engine.battle(team, team, { format: named.id }).team('p1');
      return team.map((set, member) => set.with({ level: levels[member].level, evs: set.fields.evs ?? FULL_EVS }));
    },
    seat({ format, teams, audience, seed }) {
      // Pokémon Showdown's simulator gives a set no stat experience that it does not ask for.
      const [p1, p2] = teams.map((team) =>
        team.map((set) => (set.fields.evs || set.fields.statExp ? set : set.with({ evs: {} }))),
      );
      return new Gen1Referee(engine.battle(p1, p2, { ...format.options, format: 'singles', seed }), audience);
    },
  };
}

const offers = new Offers(MOVES.names);
const fullPps = new Uint8Array(MOVES.names.length);

/** Three add three fifths, but no more than 21. */
const withoutPpUps = (full: number): number => 5 * Math.ceil(full / 8);

class Gen1Referee implements Referee {
  readonly battle: Gen1Battle;
  private readonly audience: Audience;
  private readonly parties: Gen1Party[];
  /** By side: how many times its Wrap or the like has hit, while it holds and for the turn after. */
  private readonly holdHits = [0, 0];

  constructor(battle: Gen1Battle, audience: Audience) {
    this.battle = battle;
    this.audience = audience;
    this.parties = [0, 1].map((side) => new Gen1Party(battle, side, offers));
  }

  opening(): string[] {
    const { battle } = this;
    const sizes = PLAYERS.map((player, side) => `|teamsize|${player}|${battle.details[side].length}`);
    return [...sizes, '|start', ...battle.opening().linesTo(this.audience)];
  }

  prompt(side: number): Prompt {
    const { state, result } = this.battle;
    const party = this.parties[side].members();
    if (result || (party[0].hp && !read16(state, sideAt(1 - side) + Side.hp)))
      return { kind: 'wait', slots: [], party };
    return party[0].hp
      ? { kind: 'move', slots: [this.menu(side)], party }
      : { kind: 'switch', slots: [switchSlot(true)], party };
  }

  private has(side: number, volatiles: number): boolean {
    return (read32(this.battle.state, ownHiddenAt(this.battle.state, side) + Side.volatiles) & volatiles) !== 0;
  }

  private menu(side: number): Slot {
    const { state } = this.battle;
    const choices = read16(state, sideAt(side) + Side.choices);
    const trapped = choices === 1 << Choice.Pass;
    const slot: Slot = { acts: true, reviving: false, moves: [], notes: {}, usable: choices & ALL_MOVES, trapped };
    const forced = forcedMove(state, side);
    const isPlain =
      trapped || this.has(side, Volatile.Bide) || state[sideAt(side) + Side.status] & (Status.Sleep | Status.Freeze);
    // After its second hit, neither player knows whether a hold goes on until they press Fight.
    const isInDoubt = !isPlain && (this.holdHits[0] > 1 || this.holdHits[1] > 1);
    if (trapped) slot.notes.trapped = true;
    if (isInDoubt) slot.notes.maybeLocked = true;
    if (forced && forced !== 'Struggle' && !isInDoubt) slot.moves = [offers.forced(forced)];
    else slot.moves = this.moves(side);
    if (slot.moves.every(({ fields }) => fields.disabled)) slot.moves = [STRUGGLE_OFFER];
    return slot;
  }

  private moves(side: number): MoveOffer[] {
    const { state, core, details } = this.battle;
    const hidden = ownHiddenAt(state, side);
    const disabledSlot = this.has(side, Volatile.Disable) ? state[hidden + Side.disabledSlot] : -1;
    // Showdown takes a copied move to have the PP Ups of the slot that it fills, and an empty slot has none.
    const raised = this.has(side, Volatile.Transformed)
      ? details[side][state[sideAt(side) + Side.slot]].moves.length
      : MOVE_SLOTS;
    const moves: MoveOffer[] = [];
    for (let index = 0; index < MOVE_SLOTS && state[hidden + Pokemon.moves + index]; index++) {
      const move = state[hidden + Pokemon.moves + index];
      const pp = state[sideAt(side) + Side.pp + index] & PP_MASK;
      const disabled = !pp || index === disabledSlot;
      const full = (fullPps[move] ||= core.wasm.fullPp(move));
      const maxpp = index < raised ? full : withoutPpUps(full);
      moves.push(offers.free(move, pp, maxpp, GEN1_TARGETS[move], disabled));
    }
    return moves;
  }

  words(side: number, [action]: readonly Action[]): string {
    if (action?.verb === 'move') return CHOICES[Choice.Move + action.index];
    if (action?.verb === 'switch') return CHOICES[Choice.Switch + this.parties[side].slotAt(action.index)];
    return CHOICES[this.battle.mask(side) & (1 << Choice.Fight) ? Choice.Fight : Choice.Pass];
  }

  play(p1: string, p2: string): string[] {
    const { battle } = this;
    const p1Hold = this.holdLeft(0);
    const p2Hold = this.holdLeft(1);
    const lines = battle.bareTrace(p1, p2).linesTo(this.audience);
    const isUndisturbed = p1Hold + p2Hold > 0 && !p1.startsWith('switch') && !p2.startsWith('switch');
    this.countHits(0, isUndisturbed ? p1Hold : 0);
    this.countHits(1, isUndisturbed ? p2Hold : 0);
    return lines;
  }

  /** The hits that a side's hold has to come. */
  private holdLeft(side: number): number {
    const { state } = this.battle;
    return this.has(side, Volatile.Trapping) ? state[ownHiddenAt(state, side) + Side.turnsLeft] : 0;
  }

  private countHits(side: number, leftBefore: number): void {
    const { state } = this.battle;
    const left = this.holdLeft(side);
    const hits = leftBefore ? this.holdHits[side] + 1 : 1;
    const hasRunOut = leftBefore === 1 && !state[ownHiddenAt(state, side) + Side.turnsLeft];
    this.holdHits[side] = left || (hasRunOut && hits < LONGEST_HOLD) ? hits : 0;
  }

  teamSheet(side: number): string {
    return packSets(this.battle.details[side].map(({ species, moves, level }) => ({ species, moves, level })));
  }
}
