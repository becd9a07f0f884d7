// What a Gen 1 log tells of the things that the cartridge keeps out of sight.
import { onsetNow } from './history.ts';
import type { Seen, Stay } from './seen.ts';
import { shareLost, type Line, type Witness } from './witness.ts';

const HOLDS: Partial<Record<string, string>> = {
  Wrap: 'trapping',
  Bind: 'trapping',
  Clamp: 'trapping',
  'Fire Spin': 'trapping',
  Thrash: 'thrash',
  'Petal Dance': 'thrash',
};
const PENALISED: Partial<Record<string, 'spe' | 'atk'>> = { par: 'spe', brn: 'atk' };

/** A hit, as a share of its victim's HP. */
export interface Blow {
  victim: Seen;
  share: number;
}

export class Gen1History {
  /** By side, whoever used it. */
  readonly lastMoves: (string | undefined)[] = [];
  lastBlow: Blow | undefined;
  /** The blows that each Bide has stored. */
  readonly stored = new Map<Stay, Blow[]>();
  private readonly penalties = new Map<Stay, Record<'spe' | 'atk', number>>();
  private readonly witness: Witness;
  private readonly keepsLastDamage: (move: string) => boolean;

  constructor(witness: Witness, keepsLastDamage: (move: string) => boolean) {
    this.witness = witness;
    this.keepsLastDamage = keepsLastDamage;
  }

  /** How often paralysis and burn have cut the stats since each was last worked out. */
  penaltiesOf({ stay }: Seen): Record<'spe' | 'atk', number> {
    if (!this.penalties.has(stay)) this.penalties.set(stay, { spe: 0, atk: 0 });
    return this.penalties.get(stay)!;
  }

  hear(line: Line): void {
    const { witness } = this;
    const { kind, args, tags, who, from } = line;
    if (kind === '-clearallboost') this.penalties.clear();
    if (!who) return;
    const { onsets } = who.stay;
    const foe = witness.places[1 - who.side][0];
    if (kind === 'switch') {
      this.penalise(who, who.mon.status);
      foe?.stay.onsets.delete('trapping');
    } else if (kind === '-status') {
      this.penalise(who, args[2]);
      if (args[2] === 'slp') cancelRecharge(who);
    } else if (kind === '-boost' || kind === '-unboost') this.noteBoost(line);
    else if (kind === '-transform') Object.assign(this.penaltiesOf(who), this.penaltiesOf(foe));
    else if (kind === 'move') this.noteMove(line);
    else if (kind === '-miss') {
      this.lastBlow = undefined;
      onsets.delete('trapping');
    } else if (kind === '-damage') {
      const isBlow = from === 'confusion' || (!from && witness.use?.user !== who);
      if (isBlow) this.lastBlow = { victim: who, share: shareLost(line) };
      if (isBlow && !from && witness.use?.move === 'Rage') foe.stay.onsets.set('rage', onsetNow(witness));
      if (who.mon.status === 'tox' && (from === 'psn' || from === 'leechseed')) who.stay.toxicTicks++;
      if (from === 'confusion') this.interrupt(who);
    } else if (kind === 'cant' && args[2] === 'par') this.interrupt(who);
    else if (kind === '-start' && args[2] === 'confusion' && witness.use?.user === who) onsets.delete('thrash');
    else if (kind === '-start' && args[2] === 'Bide') this.stored.set(who.stay, []);
    else if (kind === '-activate' && args[2] === 'Bide' && this.lastBlow && !tags.from)
      this.stored.get(who.stay)?.push(this.lastBlow);
  }

  private penalise(seen: Seen, status = ''): void {
    const stat = PENALISED[status];
    if (stat) this.penaltiesOf(seen)[stat]++;
  }

  private noteBoost({ args, who, from }: Line): void {
    if (args[2] === 'spd') return;
    if (args[2] === 'spe' || args[2] === 'atk') this.penaltiesOf(who!)[args[2]] = 0;
    const idle = this.witness.use && this.witness.places[1 - this.witness.use.user.side][0];
    if (idle && !from) this.penalise(idle, idle.mon.status);
  }

  private noteMove({ args, who, tags }: Line): void {
    const { onsets } = who!.stay;
    const move = args[2];
    const isRepeat = tags.from === move;
    this.lastMoves[who!.side] = move;
    if (!isRepeat && !this.keepsLastDamage(move)) this.lastBlow = undefined;
    const hold = HOLDS[move];
    const count = isRepeat && hold ? (onsets.get(hold)?.count ?? 0) : 0;
    for (const id of ['trapping', 'thrash']) onsets.delete(id);
    if (hold) onsets.set(hold, { ...onsetNow(this.witness), detail: move, count: count + 1 });
    if (hold === 'trapping') cancelRecharge(this.witness.places[1 - who!.side][0]);
  }

  private interrupt({ stay }: Seen): void {
    for (const id of ['trapping', 'thrash', 'bide', 'charging']) stay.onsets.delete(id);
  }
}

/** Sleep and a trapping move do this, and no line says so. */
function cancelRecharge({ mon }: Seen): void {
  mon.removeVolatile('mustrecharge' as never);
}
