// How Pokémon Showdown's protocol says why a Pokémon's HP changed, other than by a blow.
import { EventPhase } from '../../../assembly/gen9/event-kinds.ts';
import { CauseKind, Other, Status } from '../../../assembly/gen9/terms.ts';
import { toId } from '../../core/nearest.ts';
import { causeOf, kindOf } from '../causes.ts';
import type { MoveLine } from './protocol-move.ts';
import type { LineParts } from './protocol-parts.ts';

const RECOIL = causeOf(CauseKind.Other, Other.Recoil);
const BAD_POISON = causeOf(CauseKind.Status, Status.Tox);
const HEALS_LATER = ['Wish', 'Healing Wish', 'Lunar Dance', 'Revival Blessing'];

export function damageTags(event: LineParts, line: MoveLine | undefined): string {
  const { from, fromName, other } = event;
  if (from === RECOIL && line?.move === 'Struggle') return '|[from] recoil';
  // Only a blow to a substitute recoils at once.
  if (from === RECOIL) return `|[from] Recoil${event.phase === EventPhase.Impact ? `|[of] ${line?.shielded}` : ''}`;
  if (from === BAD_POISON) return '|[from] psn';
  if (kindOf(from) !== CauseKind.Move) return event.tags;
  // A move that hurts apart from its hit binds, costs its user, or is a shield.
  if (!other) return `${event.fromTag}|[partiallytrapped]`;
  if (other === event.mon) return `|[from] ${fromName === 'Axe Kick' ? 'highjumpkick' : toId(fromName)}`;
  return `|[from] ${fromName}${event.ofTag}`;
}

export function healTags(event: LineParts, line: MoveLine | undefined): string {
  const { fromName } = event;
  if (fromName === 'Rest' || fromName === 'Leech Seed') return '|[silent]';
  if (fromName === 'Enigma Berry' && line && line.user !== event.mon) return `${event.fromTag}|[of] ${line.userIdent}`;
  if (fromName === 'Wish') return `${event.fromTag}|[wisher] ${event.details.names[event.other]}`;
  return HEALS_LATER.includes(fromName) ? event.fromTag : event.tagsUnlessMove;
}
