// The Gen 9 timers and streaks that the client does not keep.
import { toId } from '../../core/nearest.ts';
import { TRADED, type Trade } from './gen9-stats.ts';
import { onsetNow } from './history.ts';
import type { Onset, Seen } from './seen.ts';
import { effectId, shareLost, type Line, type Use, type Witness } from './witness.ts';

export const RAMPAGES = ['Outrage', 'Thrash', 'Petal Dance', 'Raging Fury'];
const PROTECTIONS = ['protect', 'endure'];
const SHIELDS =
  "Protect,Detect,Endure,King's Shield,Spiky Shield,Baneful Bunker,Obstruct,Silk Trap,Burning Bulwark".split(',');
/** They cover a side for one turn. */
export const GUARDS = ['wideguard', 'quickguard', 'craftyshield', 'matblock'];
const BREAKERS = ['feint', 'hyperspacefury', 'hyperspacehole', 'phantomforce', 'shadowforce'];
const STREAKS: Partial<Record<string, string>> = {
  Rollout: 'rollout',
  'Ice Ball': 'rollout',
  'Fury Cutter': 'furycutter',
  'Ally Switch': 'allyswitch',
};
const LEFT_BY_USE = ['Minimize', 'Defense Curl'];
const GIMMICKS: Partial<Record<string, string>> = {
  '-mega': 'megaUsed',
  '-burst': 'ultraUsed',
  '-terastallize': 'teraUsed',
  '-zpower': 'zMoveUsed',
};
const HEAL_SUCCESSORS = ['Z-Memento', 'Z-Parting Shot'];
const MOST_ECHOES = 5;
const ROLLS = 5;
const USUAL_TURNS = 5;

/** The item with which each lasts eight turns. */
export const EXTENDERS: Partial<Record<string, string>> = {
  sunnyday: 'heatrock',
  raindance: 'damprock',
  sandstorm: 'smoothrock',
  snowscape: 'icyrock',
  hail: 'icyrock',
  reflect: 'lightclay',
  lightscreen: 'lightclay',
  auroraveil: 'lightclay',
  electricterrain: 'terrainextender',
  grassyterrain: 'terrainextender',
  mistyterrain: 'terrainextender',
  psychicterrain: 'terrainextender',
};

export class Gen9History {
  /** `weather`, `terrain` and each room; the onset's `detail` is the id. */
  readonly field = new Map<string, Onset>();
  /** By side: its conditions by id, and `wish 0`, `future 1` and so on by place. */
  readonly sides = [new Map<string, Onset>(), new Map<string, Onset>()];
  /** By side, the turn in which one last fainted. */
  readonly lastFaints = [-Infinity, -Infinity];
  /** By side, the position's field for each that it has spent. */
  readonly gimmicks = [new Set<string>(), new Set<string>()];
  readonly trades: Trade[] = [];
  lastMove = '';
  private readonly witness: Witness;
  private open: Use | undefined;

  constructor(witness: Witness) {
    this.witness = witness;
  }

  hear(line: Line): void {
    const { witness } = this;
    const { kind, args, tags, who, other, from } = line;
    if (this.open && witness.use !== this.open) this.closeUse(this.open);
    this.open = witness.use;
    const onset = (id: string): Onset => onsetNow(witness, undefined, other, id);
    const id = effectId(kind.startsWith('-side') ? args[2] : args[1]);
    const fieldKey = id.endsWith('terrain') ? 'terrain' : id;
    const side = this.sides[Number(args[1]?.[1]) - 1];
    if (kind === '-weather' && !tags.upkeep) this.set(this.field, 'weather', id === 'none' ? undefined : onset(id));
    else if (kind === '-fieldstart' || (kind === '-fieldactivate' && id === 'fairylock'))
      this.field.set(fieldKey, onset(id));
    else if (kind === '-fieldend') this.field.delete(fieldKey);
    else if (kind === '-sidestart' || kind === '-sideend')
      this.set(side, id, kind === '-sideend' ? undefined : onset(id));
    else if (kind === '-swapsideconditions') this.swapSides();
    else if (kind === 'upkeep') this.noteUpkeep();
    else if (GIMMICKS[kind]) this.gimmicks[who!.side].add(GIMMICKS[kind]);
    else if (kind === 'faint') this.noteFaint(who!);
    else if (kind === 'move') this.noteMove(line);
    else if (kind === '-heal' && tags.zeffect) side.delete(`zhealing ${who!.place}`);
    else if (kind === '-heal' && (from === 'healingwish' || from === 'lunardance'))
      side.delete(`${from} ${who!.place}`);
    else if (who) this.noteCondition(line);
  }

  private set(onsets: Map<string, Onset>, key: string, onset: Onset | undefined): void {
    if (onset) onsets.set(key, onset);
    else onsets.delete(key);
  }

  private noteFaint({ side, stay }: Seen): void {
    this.lastFaints[side] = this.witness.client.turn;
    stay.onsets.get('commanded')?.source?.stay.onsets.delete('commanding');
  }

  private noteMove({ args, who, from }: Line): void {
    const { witness, field } = this;
    this.lastMove = witness.use!.move;
    // No line tells that a rampage has ended if its user was confused already.
    if (!from) who!.stay.onsets.delete('lockedmove');
    if (HEAL_SUCCESSORS.includes(args[2])) this.sides[who!.side].set(`zhealing ${who!.place}`, onsetNow(witness));
    if (this.lastMove !== 'Echoed Voice') return;
    const last = field.get('echoedvoice');
    const gap = last ? witness.upkeeps - last.upkeeps : Infinity;
    const count = gap > 1 ? 1 : Math.min(last!.count + gap, MOST_ECHOES);
    field.set('echoedvoice', { ...onsetNow(witness, undefined, who, 'echoedvoice'), count });
  }

  private noteActivation({ args, tags, who, other }: Line): void {
    const { witness } = this;
    const { onsets } = who!.stay;
    const effect = effectId(args[2]);
    const target = other ?? witness.at(args[3]);
    const start = (id: string, detail?: string): void => void onsets.set(id, onsetNow(witness, who, target, detail));
    if (effect === 'cudchew') start('chewing');
    else if (effect === 'lockon' || effect === 'mindreader') start('lockon');
    else if (effect === 'gravity') onsets.delete('charging');
    else if (effect === 'protosynthesis' || effect === 'quarkdrive')
      start('paradox', tags.fromitem ? 'booster' : 'field');
    else if (BREAKERS.includes(effect)) {
      onsets.delete('stall');
      for (const guard of GUARDS) this.sides[who!.side].delete(guard);
    } else if (effect === 'commander' && other) {
      start('commanding');
      other.stay.onsets.set('commanded', onsetNow(witness, other, who));
    } else if (effect in TRADED && target) {
      const parties = [who!, target].map((seen) => ({ seen, stay: seen.stay, forme: seen.mon.speciesForme }));
      this.trades.push({ move: effect, parties });
    }
  }

  private noteCondition(line: Line): void {
    const { kind, args, tags, who, other, from } = line;
    const { witness } = this;
    const { onsets } = who!.stay;
    const effect = effectId(args[2]);
    const start = (id: string, detail?: string): void => void onsets.set(id, onsetNow(witness, who, other, detail));
    if (kind === 'cant') for (const id of ['lockedmove', 'rollout']) onsets.delete(id);
    else if (kind === '-mustrecharge') start('mustrecharge');
    else if (kind === '-activate') this.noteActivation(line);
    else if (kind === '-enditem' && tags.eat)
      this.set(onsets, 'cud', onsets.delete('chewing') ? undefined : onsetNow(witness, who, who, args[2]));
    else if (kind === '-endability') start('gastroacid');
    else if (kind === '-singleturn') {
      if (PROTECTIONS.includes(effect)) this.extend(witness.use, 'stall');
      if (GUARDS.includes(effect)) this.sides[who!.side].set(effect, onsetNow(witness));
      else start(effect);
    } else if (kind === '-damage' && !from && onsets.has('bide') && witness.use) {
      who!.stay.endured = { share: (who!.stay.endured?.share ?? 0) + shareLost(line), attacker: witness.use.user };
    } else if (kind === '-start' && effect === 'bide') who!.stay.endured = undefined;
    else if (kind === '-start' && effect === 'smackdown') {
      if (['Fly', 'Bounce'].includes(onsets.get('charging')?.detail ?? '')) onsets.delete('charging');
    } else if (kind === '-start' && effect === 'trapped' && witness.use?.move === 'Jaw Lock') {
      const { user, target } = witness.use;
      onsets.set(effect, onsetNow(witness, who, who === user ? target : user));
    } else if (kind === '-start' && tags.fatigue) {
      onsets.delete('lockedmove');
      if (this.open?.user === who) this.open = witness.use = undefined;
    } else if (kind === '-start' && (from === 'protean' || from === 'libero')) start('protean');
    else if (kind === '-start' && (effect === 'futuresight' || effect === 'doomdesire')) {
      const target = witness.use?.target ?? witness.places[1 - who!.side][0];
      this.sides[target.side].set(`future ${target.place}`, onsetNow(witness, who, who, witness.use?.move));
    }
  }

  /** Counts one more in a row, if the last was in the turn before. */
  private extend(use: Use | undefined, id: string): void {
    if (!use) return;
    const { onsets } = use.user.stay;
    const last = onsets.get(id);
    const count =
      last && last.upkeeps === this.witness.upkeeps - 1 && (id === 'stall' || last.detail === use.move)
        ? last.count
        : 0;
    onsets.set(id, {
      ...onsetNow(this.witness, use.user, use.user, use.move),
      count: (id === 'rollout' ? count % ROLLS : count) + 1,
    });
  }

  /** Whether a move worked is known only when its lines are over. */
  private closeUse(use: Use): void {
    const { user, move, hasFailed, isOwn } = use;
    const { onsets } = user.stay;
    const streak = RAMPAGES.includes(move) && isOwn ? 'lockedmove' : STREAKS[move];
    if (isOwn) this.set(onsets, 'failed', hasFailed ? onsetNow(this.witness) : undefined);
    if (streak && (hasFailed || (streak === 'lockedmove' && onsets.get(streak)?.count === 2))) onsets.delete(streak);
    else if (streak) this.extend(use, streak);
    if (hasFailed && SHIELDS.includes(move)) onsets.delete('stall');
    if (hasFailed) return;
    // A guard that an ally has already raised is not announced again.
    if (move === 'Wide Guard' || move === 'Quick Guard') this.extend(use, 'stall');
    if (LEFT_BY_USE.includes(move)) onsets.set(toId(move), onsetNow(this.witness));
    if (['Wish', 'Healing Wish', 'Lunar Dance'].includes(move)) {
      this.sides[user.side].set(`${toId(move)} ${user.place}`, onsetNow(this.witness, user, user));
    }
  }

  private swapSides(): void {
    const conditions = this.sides.map((onsets) => [...onsets].filter(([key]) => !key.includes(' ')));
    conditions.forEach((own, side) => own.forEach(([key]) => this.sides[side].delete(key)));
    conditions.forEach((own, side) => own.forEach(([key, onset]) => this.sides[1 - side].set(key, onset)));
  }

  private noteUpkeep(): void {
    for (const { mon, stay } of this.witness.actives) {
      if (mon.status === 'tox') stay.toxicTicks++;
      if (mon.status === 'slp') stay.onsets.delete('lockedmove');
    }
    // What outlasts its fifth turn shows its setter's item.
    for (const { detail, upkeeps, source } of [this.field, ...this.sides].flatMap((onsets) => [...onsets.values()])) {
      const item = EXTENDERS[detail!];
      if (item && source && this.witness.upkeeps - upkeeps === USUAL_TURNS) source.clues.item ??= item;
    }
  }
}
