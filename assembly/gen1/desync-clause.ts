// Under the Desync Clause there is one battle, not one on each Game Boy. Wherever they would part or hang, the rule
// in question gives Pokémon Showdown's ruling instead. Everything else stays the cartridge's.
import { EventKind, Reason, Rule } from './constants';
import { emit } from './events';
import { cable, Side } from './state';

@inline
export function hasDesyncClause(): bool {
  return (cable.rules & Rule.DesyncClause) != 0;
}

/** Tells that the clause has stopped this side's move. */
export function citeDesyncClause(side: Side): void {
  emit(EventKind.Activate, side, Reason.DesyncClause);
}
