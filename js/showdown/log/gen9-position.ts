// One Gen 9 position that fits a log: the field, the sides and their benches.
import { between, SLEEP_LENGTHS, turnsLeft } from '../../battle/gaps.ts';
import { toId } from '../../core/nearest.ts';
import { POSITION_VERSION } from '../../gen9/position/types.ts';
import type { LooseSet } from '../view/clues.ts';
import { abilityAs, activeFields, borrowedAbility, pendingMove } from './gen9-active.ts';
import { Gen9Clues } from './gen9-clues.ts';
import { EXTENDERS, Gen9History, GUARDS } from './gen9-history.ts';
import { changedStats } from './gen9-stats.ts';
import type { Member } from './roster.ts';
import type { Onset, Seen } from './seen.ts';
import { nameOf, Sketcher, type Deal, type Evidence, type Json } from './sketch.ts';
import type { Witness } from './witness.ts';

const LENGTHS: Partial<Record<string, number>> = {
  tailwind: 4,
  firepledge: 4,
  waterpledge: 4,
  grasspledge: 4,
  fairylock: 2,
  echoedvoice: 2,
};
/** No line says that these have ended. */
const FADING = ['fairylock', 'echoedvoice'];
const ENDLESS = ['desolateland', 'primordialsea', 'deltastream'];
const HAZARDS = ['spikes', 'toxicspikes', 'stealthrock', 'stickyweb'];
const REST_LENGTHS = [3];

export function followGen9(witness: Witness): (evidence: Evidence, deal: Deal) => Json {
  const [history, clues] = [new Gen9History(witness), new Gen9Clues(witness)];
  witness.listeners.push(
    (line) => history.hear(line),
    (line) => clues.hear(line),
  );
  return (evidence, deal) => new Gen9Sketcher(history, evidence, deal).position();
}

class Gen9Sketcher extends Sketcher<Gen9History> {
  position(): Json {
    const { witness, moment } = this.evidence;
    const [p1, p2] = [this.side(0), this.side(1)];
    const json: Json = { version: POSITION_VERSION, turn: moment.turn, p1, p2 };
    if (witness.game.moves.find(this.history.lastMove)) json.lastMove = this.history.lastMove;
    const field: Json = (json.field = {});
    for (const [key, onset] of this.history.field) {
      const turns = this.turnsOf(onset);
      if (key === 'weather' || key === 'terrain') Object.assign(json, { [key]: onset.detail, [`${key}Turns`]: turns });
      else if (!FADING.includes(key) || this.elapsed(onset) < LENGTHS[key]!) field[key] = turns;
    }
    if (field.echoedvoice) json.echoedVoices = this.history.field.get('echoedvoice')!.count;
    if (!moment.isReplacing || witness.isBetweenTurns) return json;
    const waiting = witness.actives.filter(({ stay }) => !stay.hasActed);
    return { ...json, residualDue: true, queue: waiting.map((seen) => pendingMove(this.evidence, this.deal, seen)) };
  }

  private elapsed({ upkeeps }: Onset): number {
    return this.evidence.witness.upkeeps - upkeeps;
  }

  private turnsOf(onset: Onset): number {
    const { detail = '', source } = onset;
    if (ENDLESS.includes(detail)) return 0;
    const holdsExtender = source && toId(String(this.setOf(source).item)) === EXTENDERS[detail];
    return Math.max(1, (LENGTHS[detail] ?? (holdsExtender || this.elapsed(onset) >= 5 ? 8 : 5)) - this.elapsed(onset));
  }

  private side(side: number): Json {
    const { witness, rosters } = this.evidence;
    const { members } = rosters[side];
    const { sideConditions, faints } = witness.client.sides[side];
    const order = this.order(side);
    const team = this.deal.sets[side].map((set, index) =>
      this.member(set, members[index], witness.places[side][order.indexOf(index)]),
    );
    const conditions: Json = {};
    for (const [id, onset] of this.history.sides[side]) {
      if (GUARDS.includes(id)) conditions[id] = Number(!this.elapsed(onset));
      else if (id in sideConditions)
        conditions[id] = HAZARDS.includes(id) ? sideConditions[id].level : this.turnsOf(onset);
    }
    const sinceFaint = witness.client.turn - this.history.lastFaints[side];
    return {
      team,
      order: order.map((index) => index + 1),
      conditions,
      slots: witness.places[side].map((_, place) => this.slot(side, place)),
      ...Object.fromEntries([...this.history.gimmicks[side]].map((field) => [field, true])),
      totalFainted: faints,
      faintedThisTurn: sinceFaint === 0,
      faintedLastTurn: sinceFaint === 1,
    };
  }

  /** Of those that a preview showed and that have not come in, some were left behind. */
  private order(side: number): number[] {
    const { members } = this.evidence.rosters[side];
    const all = this.wholeOrder(side);
    const bring = (this.evidence.header.format.options.bring as number | undefined) ?? all.length;
    const doubtful = all.filter((index) => !members[index]?.isBrought && !members[index]?.seen?.hasEntered);
    const random = side === this.deal.ownSide ? () => 0.99 : this.deal.random;
    while (all.length > bring && doubtful.length)
      all.splice(all.indexOf(doubtful.splice(between(0, doubtful.length - 1, random), 1)[0]), 1);
    return all;
  }

  private slot(side: number, place: number): Json {
    const onsetOf = (kind: string): Onset | undefined => this.history.sides[side].get(`${kind} ${place}`);
    const [wish, future] = [onsetOf('wish'), onsetOf('future')];
    const json: Json = {
      healingWish: Boolean(onsetOf('healingwish')),
      lunarDance: Boolean(onsetOf('lunardance')),
      zHealing: Boolean(onsetOf('zhealing')),
    };
    if (wish && this.elapsed(wish) < 2) {
      const { hp } = this.deal.measure(this.setOf(wish.source!)).stats;
      Object.assign(json, {
        wishTurns: 2 - this.elapsed(wish),
        wishHp: hp >> 1,
        wisher: nameOf(this.evidence, wish.source!),
      });
    }
    if (future && this.elapsed(future) < 3) {
      Object.assign(json, {
        futureTurns: 3 - this.elapsed(future),
        futureMove: future.detail,
        futureSource: nameOf(this.evidence, future.source!),
      });
    }
    return json;
  }

  /** `shown` is who seems to stand in its place, if it is on the field. After an Illusion that may be its double. */
  private member(set: LooseSet, member: Member | undefined, shown: Seen | undefined): Json {
    const { seen: own, now } = member ?? {};
    const seen = shown ?? own;
    if (!member || (!seen?.hasEntered && !now)) return set;
    const { game } = this.evidence.witness;
    const { random } = this.deal;
    const shape = now?.speciesForme ?? own?.mon.baseSpeciesForme ?? set.species;
    const forme = [set.species, member.clues.species].includes(game.species.names[game.species.numberOf(shape)])
      ? undefined
      : shape;
    const { stats } = this.deal.measure(set, forme);
    const json = this.worn(set, member, forme);
    const ability = abilityAs(game, set, forme ?? set.species);
    if (forme) Object.assign(json, { forme, baseAbility: ability });
    if (!json.hp) return json;
    const isUnseen = !shown && !now && !own!.isHpShown;
    if (isUnseen && (borrowedAbility(this.evidence, this.deal, own!) || ability) === 'regenerator') {
      json.hp = Math.min(stats.hp, (json.hp as number) + Math.floor(stats.hp / 3));
    }
    json.item = now?.item ?? own?.item ?? set.item;
    json.status = (now ?? own!.mon).status ?? '';
    json.terastallized = Boolean((now ?? own!.mon).terastallized);
    if (!seen) return json;
    const { sleep, deeds } = seen;
    const isChampions = this.evidence.header.format.options.game === 'champions';
    if (json.status === 'slp') {
      const perAttempt = ability === 'earlybird' ? 2 : 1;
      Object.assign(json, {
        statusTurns: turnsLeft(
          sleep.isRest ? REST_LENGTHS : SLEEP_LENGTHS[isChampions ? 'champions' : 9],
          perAttempt * sleep.attempts,
          random,
        ),
        sleptByFoe: !sleep.isRest,
      });
    } else if (json.status === 'frz' && isChampions) json.statusTurns = Math.min(sleep.attempts, 2);
    else if (json.status === 'tox' && shown) json.statusTurns = Math.max(0, Math.min(seen.stay.toxicTicks, 15));
    Object.assign(json, {
      lastItem: own?.usedItem ?? '',
      ateBerry: own?.ateBerry ?? false,
      timesAttacked: Math.min(isChampions ? (shown?.stay.timesAttacked ?? 0) : seen.timesAttacked, 255),
      spentAbilities: [...deeds],
    });
    if (!shown) return json;
    const fields = activeFields(this.evidence, this.deal, member, shown, json);
    return Object.assign(json, fields, changedStats(this.evidence, this.deal, this.history.trades, shown));
  }
}
