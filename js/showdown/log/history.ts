// When each condition began and what it has done since, in either generation.
import type { Onset, Seen } from './seen.ts';
import { effectId, type Line, type Listener, type Witness } from './witness.ts';

/** What does not follow its user's Baton Pass is left out by the client, whose list decides. */
const HANDOVERS = new Set(['batonpass', 'shedtail']);

export function onsetNow({ upkeeps, use }: Witness, subject?: Seen, source = use?.user, detail?: string): Onset {
  return {
    upkeeps,
    isLate: subject?.stay.hasActed && use?.user !== subject,
    source,
    sourceStay: source?.stay,
    move: use?.move,
    place: source?.place,
    actions: subject?.stay.actions,
    detail,
    count: 0,
  };
}

export function historyListener(witness: Witness): Listener {
  return (line) => {
    const { kind, args, who, other, from } = line;
    if (!who) return;
    const { stay } = who;
    if (kind === 'switch' || kind === 'drag') noteEntry(line);
    else if (kind === 'move' || kind === 'cant') noteAction(witness, line);
    else if (kind === '-start')
      stay.onsets.set(effectId(args[2]), onsetNow(witness, who, other, args[3] || stay.lastMove));
    else if (kind === '-end') stay.onsets.delete(effectId(args[2]));
    else if (kind === '-prepare') stay.onsets.set('charging', onsetNow(witness, who, witness.at(args[3]), args[2]));
    else if (kind === '-anim') stay.onsets.delete('charging');
    else if (kind === '-transform') stay.onsets.set('transform', onsetNow(witness, who, witness.at(args[2])));
    else if (kind === '-status' && !line.tags.silent) {
      who.sleep = { attempts: 0, isRest: from === 'rest' };
      // An orb acts after poison has had its turn.
      stay.toxicTicks = from === 'toxicorb' ? -1 : 0;
    } else if (kind === '-damage') {
      if (!from && witness.use && witness.use.user !== who) for (const counts of [who, stay]) counts.timesAttacked++;
    } else if (kind === '-activate') {
      const onset = stay.onsets.get(effectId(args[2]));
      if (onset) onset.count++;
    } else if (kind === '-heal' && (from === 'revivalblessing' || from === 'regenerator')) who.isHpShown = true;
  };
}

function noteEntry({ who, other, from }: Line): void {
  const seen = who!;
  [seen.hasEntered, seen.isHpShown] = [true, false];
  seen.clues.shown.name = seen.mon.name;
  if (!other || !HANDOVERS.has(from)) return;
  for (const [id, onset] of other.stay.onsets) if (id in seen.mon.volatiles) seen.stay.onsets.set(id, onset);
}

function noteAction({ use }: Witness, { kind, args, who }: Line): void {
  const { stay, sleep } = who!;
  if (kind === 'move' && !use!.isOwn) return;
  stay.actions++;
  stay.hasLoafed = kind === 'cant' && effectId(args[2]) === 'truant';
  const isKeptWaiting = kind === 'cant' && ['slp', 'frz', 'partiallytrapped', 'flinch'].includes(args[2]);
  // Only Gen 1 lets a charge wait for its user to move again.
  if (!isKeptWaiting || who!.mon.side.battle.gen.num > 1) stay.onsets.delete('charging');
  if (kind === 'cant' && (args[2] === 'slp' || args[2] === 'frz')) sleep.attempts++;
}
