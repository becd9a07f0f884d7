// Reads a battle out of a Game Boy's memory.

import type { GameBoy } from '../cpu/index.ts';
import type { SideView, StatusText } from '../gen1/index.ts';
import type { Game } from './game.ts';
import { PP_MASK } from './party.ts';

/** Offsets that a party member and the Pokémon in battle share, then those of the latter alone. */
const HP = 1;
const STATUS = 4;
const MOVES = 8;
const BATTLE_STATS = 17;
const BATTLE_PP = 25;
const MEMBER_LENGTH = 44;

const NEUTRAL_STAGE = 7;
const SLEEP_COUNTER = 7;
const STATUS_BITS = ['', '', '', 'psn', 'brn', 'frz', 'par'];
const SLOTS = [0, 1, 2, 3];

/** A byte with two statuses at once keeps both names, so that it shows as a difference. */
function statusText(byte: number): StatusText {
  const sleep = byte & SLEEP_COUNTER ? `slp${byte & SLEEP_COUNTER}` : '';
  return (sleep + STATUS_BITS.filter((_, bit) => (byte >> bit) & 1).join('')) as StatusText;
}

/** Whether any of the active Pokémon's four slots has PP, as even an empty one can after Transform. */
export function hasAnyPp(machine: GameBoy, { at }: Game): boolean {
  return SLOTS.some((i) => machine.peek(at.wBattleMon + BATTLE_PP + i) & PP_MASK);
}

/** One party as one Game Boy holds it: its own, or its opponent's. */
export function readSide(machine: GameBoy, { at }: Game, whose: 'own' | 'foe', size: number): SideView {
  const [party, active, position, stages] =
    whose === 'own'
      ? [at.wPartyMons, at.wBattleMon, at.wPlayerMonNumber, at.wPlayerMonStatMods]
      : [at.wEnemyMons, at.wEnemyMon, at.wEnemyMonPartyPos, at.wEnemyMonStatMods];
  const word = (address: number): number => machine.peek(address) * 256 + machine.peek(address + 1);
  const slot = machine.peek(position);
  const members = Array.from({ length: size }, (_, i) => (i === slot ? active : party + i * MEMBER_LENGTH));
  return {
    active: slot + 1,
    hp: members.map((member) => word(member + HP)),
    status: members.map((member) => (word(member + HP) ? statusText(machine.peek(member + STATUS)) : '')),
    pp: SLOTS.filter((i) => machine.peek(active + MOVES + i)).map(
      (i) => machine.peek(active + BATTLE_PP + i) & PP_MASK,
    ),
    stats: SLOTS.map((i) => word(active + BATTLE_STATS + 2 * i)),
    stages: [...SLOTS, 4, 5].map((i) => machine.peek(stages + i) - NEUTRAL_STAGE),
  };
}
