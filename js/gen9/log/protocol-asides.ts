// The lines with which Pokémon Showdown keeps its clients' books, and of which a game says nothing.
import { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import type { LineParts } from './protocol-parts.ts';

export function asideLine({ kind, head, subjectName, value }: LineParts): string {
  switch (subjectName) {
    case 'Supreme Overlord':
      return `${head}|fallen${value || undefined}|[silent]`;
    case 'Perish Song':
      return `${head}|perish${value}|[silent]`;
    case 'Flash Fire':
      return `${head}|ability: Flash Fire|[silent]`;
    case 'Uproar':
      return `${head}|Uproar|[upkeep]`;
    default:
      return `${head}|${subjectName}|${kind === EventKind.Prepare ? '[premajor]' : '[silent]'}`;
  }
}
