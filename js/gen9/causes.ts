// A cause is one word that names a move, an ability, an item or a condition; 0 names nothing.
import { CAUSE_SHIFT, type CauseKind } from '../../assembly/gen9/terms.ts';

export const causeOf = (kind: CauseKind, id: number): number => (kind << CAUSE_SHIFT) | id;
export const kindOf = (cause: number): CauseKind => cause >> CAUSE_SHIFT;
export const idOf = (cause: number): number => cause & ((1 << CAUSE_SHIFT) - 1);
