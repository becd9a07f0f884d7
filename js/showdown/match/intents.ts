// The words of a player's choice, before they are held against what the player was asked.
import { toId } from '../../core/nearest.ts';
import { remembered } from '../../core/text.ts';

export type Gimmick = 'terastallize' | 'mega' | 'ultra' | 'zmove' | 'dynamax';

/** `which` is a number from 1, a name, or '' for the first that will do. */
export type Intent =
  | { verb: 'move'; which: string | number; target: number; gimmick: Gimmick | '' }
  | { verb: 'switch'; which: string | number }
  | { verb: 'team'; positions: number[] }
  | { verb: 'pass' | 'default' | 'testfight' }
  | { verb: 'unreadable'; why: string };

const GIMMICKS = new Map<string, Gimmick>([
  ...(['terastallize', 'mega', 'ultra', 'zmove', 'dynamax'] as const).map((word) => [word, word] as const),
  ['terastal', 'terastallize'],
  ['max', 'dynamax'],
  ['gigantamax', 'dynamax'],
]);
const LONGEST_CHOICE = 200;

/** One for each part between commas. */
export function readIntents(text: string): readonly Intent[] {
  if (text.length > LONGEST_CHOICE) return [{ verb: 'unreadable', why: 'Unrecognized choice: it is too long' }];
  return readParts(text);
}

const readParts = remembered((text) => (text.startsWith('team ') ? [text] : text.split(',')).map(readIntent));

const numberOrName = (which: string): string | number => (/^\d+$/.test(which) ? Number(which) : which);

function readIntent(part: string): Intent {
  const [verb, ...words] = part.trim().split(/\s+/);
  const rest = words.join(' ');
  switch (verb) {
    case 'move':
      return rest === 'testfight' ? { verb: rest } : readMove(words);
    case 'switch':
      return { verb, which: numberOrName(rest) };
    case 'team':
      return { verb, positions: (rest.includes(',') ? rest.split(',') : [...words.join('')]).map(Number) };
    case 'pass':
    case 'skip':
      return rest ? { verb: 'unreadable', why: `Unrecognized data after "pass": ${rest}` } : { verb: 'pass' };
    case 'auto':
    case 'default':
      return { verb: 'default' };
    case 'testfight':
      return { verb };
    default:
      return { verb: 'unreadable', why: `Unrecognized choice: ${part}` };
  }
}

/** A target and a gimmick may follow the move, in either order. */
function readMove(words: string[]): Intent {
  const isTarget = (word: string): boolean => /^[+-]?[1-3]$/.test(word);
  let length = words.length;
  const isName = (): boolean => length <= 1 || toId(words.slice(0, length).join('')) === 'conversion2';
  while (!isName() && (isTarget(words[length - 1]) || GIMMICKS.has(words[length - 1]))) length--;
  const targets = words.slice(length).filter(isTarget);
  const gimmicks = words.slice(length).flatMap((word) => GIMMICKS.get(word) ?? []);
  if (targets.length > 1 || gimmicks.length > 1) {
    return { verb: 'unreadable', why: `Conflicting arguments for "move": ${words.join(' ')}` };
  }
  const which = numberOrName(words.slice(0, length).join(' '));
  return { verb: 'move', which, target: Number(targets[0] ?? 0), gimmick: gimmicks[0] ?? '' };
}
