// A side's choice in Pokémon Showdown's syntax, to and from the engine's codes.
import { Aim, GIMMICK, MEGA, PASS, SWITCH, TERASTALLIZE, ULTRA, Z_MOVE } from '../../assembly/gen9/choice-codes.ts';

/** By `Aim`: how a choice names its target. */
export const TARGETS = [0, 1, 2, -1, -2];

/** By code: the word that adds a gimmick to a move. */
export const GIMMICK_WORDS: Readonly<Record<number, string>> = {
  [TERASTALLIZE]: 'terastallize',
  [MEGA]: 'mega',
  [ULTRA]: 'ultra',
  [Z_MOVE]: 'zmove',
};
const CODE_LIMIT = Z_MOVE + SWITCH;

const moveSlotOf = (code: number): number => code & 3;
const aimOf = (code: number): Aim => (code & ~GIMMICK) >> 2;
const isMove = (code: number): boolean => (code & ~GIMMICK) < SWITCH;

function slotText(code: number): string {
  if (code === PASS) return 'pass';
  if (!isMove(code)) return `switch ${code - SWITCH + 1}`;
  const target = aimOf(code) === Aim.None ? '' : ` ${TARGETS[aimOf(code)]}`;
  return `move ${moveSlotOf(code) + 1}${target}${code & GIMMICK ? ` ${GIMMICK_WORDS[code & GIMMICK]}` : ''}`;
}

/** Every text that has been written, so that reading one back is a single look-up. There are a few thousand at most. */
const CODES = [new Map<string, number>(), new Map<string, number>()];
/** By the second slot's code, then the first's. Singles have a row of their own. */
const TEXTS = Array<(string | undefined)[] | undefined>(CODE_LIMIT + 1).fill(undefined);

export function choiceText(code: number, width: number): string {
  const row = (TEXTS[width === 1 ? CODE_LIMIT : code >> 8] ??= Array(CODE_LIMIT).fill(undefined));
  let text = row[code & 255];
  if (text === undefined) {
    text = width === 1 ? slotText(code) : `${slotText(code & 255)}, ${slotText(code >> 8)}`;
    row[code & 255] = text;
    CODES[width - 1].set(text, code);
  }
  return text;
}

export function knownCode(text: string, width: number): number | undefined {
  return CODES[width - 1].get(text);
}

export function teamCode(positions: readonly number[]): number {
  return positions.reduceRight((code, position) => (code << 4) | position, 0);
}

export function teamText(code: number): string {
  return `team ${[...code.toString(16)].reverse().join('')}`;
}

/** Every way to bring `count` of `size` Pokémon, in order. */
export function teamOrders(size: number, count: number): number[][] {
  if (!count) return [[]];
  const positions = Array.from({ length: size }, (_, index) => index + 1);
  return teamOrders(size, count - 1).flatMap((front) =>
    positions.filter((position) => !front.includes(position)).map((position) => [...front, position]),
  );
}
