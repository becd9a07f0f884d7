// One Gen 1 position that fits a log.
import { Stat } from '../../../assembly/gen1/constants.ts';
import { between, SLEEP_LENGTHS, turnsLeft } from '../../battle/gaps.ts';
import type { Gen1 } from '../../gen1/index.ts';
import { MOVES } from '../../gen1/names.ts';
import type { LooseSet } from '../view/clues.ts';
import { Gen1History, type Blow } from './gen1-history.ts';
import type { Member } from './roster.ts';
import type { Seen } from './seen.ts';
import { COPIED_PP, ppOf, Sketcher, type Deal, type Evidence, type Json } from './sketch.ts';
import type { Witness } from './witness.ts';

const FLAGS = {
  reflect: 'reflect',
  lightscreen: 'lightScreen',
  mist: 'mist',
  focusenergy: 'focusEnergy',
  leechseed: 'leechSeed',
  mustrecharge: 'recharge',
};
const LENGTHS = { rest: [2], confusion: [2, 3, 4, 5], bide: [2, 3], thrash: [3, 4], disable: [1, 2, 3, 4, 5, 6, 7, 8] };
const TRAP_LENGTHS = [2, 2, 2, 3, 3, 3, 4, 5];

export function followGen1(witness: Witness): (evidence: Evidence, deal: Deal) => Json {
  const { wasm } = (witness.game.engine as Gen1).core;
  const history = new Gen1History(witness, (move) => Boolean(wasm.keepsLastDamage(MOVES.numberOf(move))));
  witness.listeners.push((line) => history.hear(line));
  return (evidence, deal) => new Gen1Sketcher(history, evidence, deal).position();
}

class Gen1Sketcher extends Sketcher<Gen1History> {
  position(): Json {
    const { turn, isReplacing } = this.evidence.moment;
    const { lastBlow } = this.history;
    const lastDamage = lastBlow ? this.damageOf(lastBlow) : 0;
    return { turn: turn - Number(!isReplacing), lastDamage, p1: this.side(0), p2: this.side(1) };
  }

  private damageOf({ victim, share }: Blow): number {
    return Math.max(0, Math.round(share * this.deal.measure(this.setOf(victim)).stats.hp));
  }

  /** The party is in Showdown's order, so that a `switch` has the same number here and there. */
  private side(side: number): Json {
    const { members } = this.evidence.rosters[side];
    const sets = this.deal.sets[side];
    const team = this.wholeOrder(side).map((index) => this.member(sets[index], members[index]));
    const [active] = this.evidence.witness.places[side];
    const lastMove = this.history.lastMoves[side] ?? null;
    return { team, active: 1, lastMove, ...(active.mon.fainted ? {} : this.active(active)) };
  }

  private member(set: LooseSet, member: Member | undefined): Json {
    if (!member?.seen) return set;
    const { mon, sleep } = member.seen;
    const { random } = this.deal;
    const json = { ...this.worn(set, member), ...this.requestedPp(set, member.seen) };
    if (mon.status !== 'slp') return { ...json, status: mon.status === 'tox' ? 'psn' : mon.status };
    return {
      ...json,
      status: `slp${turnsLeft(sleep.isRest ? LENGTHS.rest : SLEEP_LENGTHS[1], sleep.attempts, random)}`,
      resting: sleep.isRest,
    };
  }

  /** A log does not tell a move from the copy of it that Mimic has made, and a request does. */
  private requestedPp(set: LooseSet, { side, mon, stay }: Seen): Json {
    const { request, isCurrent } = this.evidence.moment;
    const isAsked = isCurrent && side === this.deal.ownSide && mon.isActive() && !stay.onsets.has('transform');
    const menu = isAsked && request?.requestType === 'move' ? (request.active[0]?.moves ?? []) : [];
    const { pp: full } = this.deal.measure(set);
    const pp = menu.map((move, slot) => ('pp' in move ? Math.min(move.pp, full[slot]) : NaN));
    return pp.length === full.length && pp.every((left) => left >= 0) ? { pp } : {};
  }

  private active(seen: Seen): Json {
    const { mon, stay } = seen;
    const model = stay.onsets.get('transform')?.source;
    const set = this.setOf(model ?? seen);
    const { atk, def, spe, spa: spc } = this.deal.measure(set).stats;
    const stage = (stat: keyof typeof mon.boosts): number => Math.max(-6, Math.min(6, mon.boosts[stat] ?? 0));
    const stages = {
      atk: stage('atk'),
      def: stage('def'),
      spe: stage('spe'),
      spc: stage('spa'),
      accuracy: stage('accuracy'),
      evasion: stage('evasion'),
    };
    const { wasm } = (this.evidence.witness.game.engine as Gen1).core;
    const penalties = this.history.penaltiesOf(seen);
    const stats = {
      atk: Math.max(1, Math.floor(wasm.usualStat(Stat.Atk, atk, stages.atk, 0) / 2 ** penalties.atk)),
      spe: Math.max(1, Math.floor(wasm.usualStat(Stat.Spe, spe, stages.spe, 0) / 4 ** penalties.spe)),
    };
    const mimicked = stay.onsets.get('mimic')?.detail;
    const moves = set.moves.map((move) => (move === 'Mimic' && mimicked) || move);
    const transformed = model && {
      species: set.species,
      unmodifiedStats: { atk, def, spe, spc },
      pp: ppOf(
        set,
        moves.map(() => COPIED_PP),
        stay.borrowed,
      ),
    };
    const held = stay.onsets.get('charging') ?? stay.onsets.get('thrash') ?? stay.onsets.get('trapping');
    return {
      stages,
      stats,
      moves,
      ...transformed,
      types: mon.types,
      usedMove: mon.lastMove ? MOVES.names[MOVES.numberOf(mon.lastMove)] : null,
      ...(held && { lastMove: held.detail }),
      volatiles: { ...this.conditions(seen, moves), ...this.hold(seen), transformed: Boolean(model) },
    };
  }

  private conditions(seen: Seen, moves: readonly string[]): Json {
    const { mon, stay } = seen;
    const { random } = this.deal;
    const json: Json = Object.fromEntries(Object.entries(FLAGS).map(([id, flag]) => [flag, id in mon.volatiles]));
    const [substitute, confusion, disable] = ['substitute', 'confusion', 'disable'].map(
      (id) => id in mon.volatiles && stay.onsets.get(id),
    );
    const whole = this.deal.measure(this.setOf(seen)).stats.hp >> 2;
    if (substitute) json.substitute = substitute.count ? between(0, whole - 1, random) : whole;
    if (confusion) json.confusion = turnsLeft(LENGTHS.confusion, confusion.count, random);
    if (mon.status === 'tox') json.toxic = Math.min(stay.toxicTicks, 255);
    if (disable && moves.includes(disable.detail!)) {
      json.disable = {
        move: disable.detail,
        turns: turnsLeft(LENGTHS.disable, stay.actions - disable.actions!, random),
      };
    }
    return json;
  }

  /** At most one thing holds a Pokémon to a move. */
  private hold({ stay }: Seen): Json {
    const { random } = this.deal;
    const [charging, thrash, bide, trapping] = ['charging', 'thrash', 'bide', 'trapping'].map((id) =>
      stay.onsets.get(id),
    );
    if (stay.onsets.has('rage')) return { rage: true };
    if (charging) return { charging: true, invulnerable: charging.detail === 'Fly' || charging.detail === 'Dig' };
    if (thrash)
      return thrash.count < Math.max(...LENGTHS.thrash)
        ? { thrash: turnsLeft(LENGTHS.thrash, thrash.count, random) }
        : {};
    if (bide) {
      const total = (this.history.stored.get(stay) ?? []).reduce((sum, blow) => sum + this.damageOf(blow), 0);
      return { bide: { turns: turnsLeft(LENGTHS.bide, bide.count, random), total } };
    }
    // Nothing tells that a trap has dealt its last hit.
    const hits =
      trapping &&
      trapping.upkeeps >= this.evidence.witness.upkeeps - 1 &&
      turnsLeft(TRAP_LENGTHS, trapping.count - 1, random) - 1;
    return hits ? { trapping: hits } : {};
  }
}
