// The lines with which Pokémon Showdown keeps its clients' books, and of which a game says nothing.
import { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import type { LineParts } from './protocol-parts.ts';

/** Of the changes that a game keeps silent about, the few that Showdown's clients are told of. '' for the others. */
export function silentLine(event: LineParts, thief: string | undefined): string {
  const { kind, from } = event;
  if (kind === EventKind.Heal && event.details.settings.game === 'champions' && event.fromName === 'Regenerator') {
    return event.withHealth(event.head, `${event.fromTag}|[silent]`);
  }
  const by = kind !== EventKind.EndItem || !from ? '' : event.fromName;
  if (by !== 'Thief' && by !== 'Pickpocket') return '';
  return `${event.head}|${event.subjectName}|[silent]${event.fromTag}|[of] ${by === 'Thief' ? thief : event.ident}`;
}

export function asideLine({ kind, head, subjectName, value }: LineParts): string {
  if (kind === EventKind.FormeChange) return `${head}|${subjectName}|`;
  switch (subjectName) {
    case 'Supreme Overlord':
      return `${head}|fallen${value || undefined}|[silent]`;
    case 'Perish Song':
      return `${head}|perish${value}|[silent]`;
    case 'Flash Fire':
      return `${head}|ability: Flash Fire|[silent]`;
    case 'Focus Energy':
    case 'Dragon Cheer':
      return `${head}|move: ${subjectName}|[silent]`;
    case 'Uproar':
      return `${head}|Uproar|[upkeep]`;
    default:
      return `${head}|${subjectName}|${kind === EventKind.Prepare ? '[premajor]' : '[silent]'}`;
  }
}
