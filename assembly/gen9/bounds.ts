// No step goes on for ever. The rules keep each count far below its bound, so only content or a position can reach one.

export const MOST_ACTIONS_IN_STEP = 256;
export const MOST_PAUSES_IN_TURN = 200;
export const MOST_NESTED_MOVES = 8;

@external('host', 'overrun')
declare function throwOverrun(): void;

/** Has the wrapper throw, unless the condition holds. */
@inline export function bound(holds: bool): void {
  if (!holds) throwOverrun();
}
