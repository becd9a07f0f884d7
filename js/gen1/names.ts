// The words for the core's numbers.
import { Cause, Choice, CHOICE_MASK, Status } from '../../assembly/gen1/constants.ts';
import { narrowed } from '../core/text.ts';
import { fingerprint, NameTable } from '../teams/names.ts';
import { LATER_NAMES, MOVES_ALIASES, SPECIES_ALIASES } from './aliases.generated.ts';
import { MOVE_NAMES, PSEUDO_MOVE_NAMES, SPECIES_NAMES, TYPE_NAMES } from './names.generated.ts';

function explain(name: string): string | undefined {
  let left = fingerprint(name);
  const isLater = LATER_NAMES.split(' ').some((gap) => (left -= parseInt(gap, 36)) === 0);
  return isLater ? 'it came in a later generation' : undefined;
}

export const SPECIES = new NameTable('a Gen 1 species', narrowed(SPECIES_NAMES), { aliases: SPECIES_ALIASES, explain });
/** The cartridge's other spellings, such as ThunderPunch, differ only in case and spacing. */
export const MOVES = new NameTable('a Gen 1 move', MOVE_NAMES, {
  aliases: MOVES_ALIASES,
  explain,
});
/** What a Game Boy can hold as a selected or loaded move. */
export const HELD_MOVES = new NameTable('a Gen 1 move', [...MOVE_NAMES, ...PSEUDO_MOVE_NAMES]);
export const TYPES = new NameTable('a Gen 1 type', TYPE_NAMES);

export const STATS = ['atk', 'def', 'spe', 'spc'] as const;
export const ALL_STATS = ['hp', ...STATS] as const;
export const STAGES = [...STATS, 'accuracy', 'evasion'] as const;

export type Stats = Record<(typeof STATS)[number], number>;
export type AllStats = Record<(typeof ALL_STATS)[number], number>;
export type Stages = Record<(typeof STAGES)[number], number>;

export function typeNames(types: number): string[] {
  const [first, second] = [TYPE_NAMES[types & 15], TYPE_NAMES[types >> 4]];
  return first === second ? [first] : [first, second];
}

export type StatusName = 'slp' | 'psn' | 'brn' | 'frz' | 'par';
/** A status as records write it: a sleeping Pokémon's has its counter, as in `slp3`. */
export type StatusText = '' | Exclude<StatusName, 'slp'> | `slp${number}`;

export const STATUS_BYTES: ReadonlyMap<StatusText, number> = new Map<StatusText, number>([
  ['', 0],
  ['psn', Status.Poison],
  ['brn', Status.Burn],
  ['frz', Status.Freeze],
  ['par', Status.Paralysis],
  ...[1, 2, 3, 4, 5, 6, 7].map((turns): [StatusText, number] => [`slp${turns}`, turns]),
]);
const STATUS_TEXTS = new Map([...STATUS_BYTES].map(([text, byte]) => [byte, text]));

export function statusText(byte: number): StatusText {
  return STATUS_TEXTS.get(byte & ~Status.Resting)!;
}

export function statusName(byte: number): StatusName | '' {
  return byte & Status.Sleep ? 'slp' : (statusText(byte) as StatusName | '');
}

/** By the core's `Choice`. */
export const CHOICES: readonly string[] = [
  'move 1',
  'move 2',
  'move 3',
  'move 4',
  'switch 1',
  'switch 2',
  'switch 3',
  'switch 4',
  'switch 5',
  'switch 6',
  'fight',
  'pass',
];

/** A number that no mask of choices has. */
const NO_CHOICE = 31;
const DIGIT_ONE = 49;

/** Guesses from the text's shape and confirms with one comparison, which beats a lookup in a map. */
export function choiceNumber(text: unknown): number {
  if (typeof text !== 'string') return NO_CHOICE;
  const { length } = text;
  const slot = text.charCodeAt(length - 1) - DIGIT_ONE;
  const guess = length > 5 ? (length > 6 ? Choice.Switch + slot : slot) : length > 4 ? Choice.Fight : Choice.Pass;
  return CHOICES[guess] === text ? guess : NO_CHOICE;
}

const choiceLists = Array.from<readonly string[] | undefined>({ length: CHOICE_MASK + 1 });

export function choiceList(mask: number): readonly string[] {
  return (choiceLists[mask] ??= Object.freeze(CHOICES.filter((_, choice) => (mask >> choice) & 1)));
}

/** Why the Game Boys desync, or one freezes. */
export const CAUSES: Readonly<Record<Cause, string | null>> = {
  [Cause.None]: null,
  [Cause.ListStartsWithZero]: "the random-number list starts with 0, which p2's Game Boy skips",
  [Cause.Counter]: 'Counter sees a different last move on each Game Boy',
  [Cause.Psywave]: "Psywave rolled a 0, which only its user's Game Boy rerolls",
  [Cause.LeftoverPriority]: 'a leftover Counter or Quick Attack changes the turn order on only one Game Boy',
  [Cause.RageFlinch]: "a raging Pokémon's leftover flinch is cleared on only one Game Boy",
  [Cause.DisablePp]: "Disable reads PP, which only the target's Game Boy counts down",
  [Cause.CalledMoveRepeated]: 'one Game Boy repeats a called move, and the other the Mirror Move or Metronome',
  [Cause.FrozenRecharge]: "freezing cancels Hyper Beam's recharge only on the attacker's Game Boy",
  [Cause.InvulnerableTransform]: 'Transform fails for a user stuck in Fly or Dig, but only on its own Game Boy',
  [Cause.BideTotal]: "Bide's total is cleared differently on each Game Boy when the opponent faints",
  [Cause.Thaw]: 'a Pokémon thawed before its turn uses a different leftover move on each Game Boy',
  [Cause.CalledMoveDisabled]: 'Disable stops a move called by Metronome or Mirror Move on only one Game Boy',
  [Cause.DivisionByZero]: 'division by zero',
  [Cause.NoUsableMove]: 'no usable move in the move menu',
  [Cause.EndlessPsywave]: 'a level 1 Psywave rerolls for ever',
  [Cause.EndlessDisable]: 'Disable looks for a move with PP for ever',
  [Cause.MoveZero]: 'a thawed Pokémon with no selected move runs move 0',
  [Cause.EmptySlot]: 'the Game Boys disagree on a Transform, and one runs a move slot that it has empty',
};
