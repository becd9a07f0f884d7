// What is held on a console's controls, frame by frame.
import { checkOneOf } from '../../../core/check.ts';
import { at, quote } from '../../../core/errors.ts';
import { JOYSTICK_KEYS, KEYPAD_KEYS } from '../../../cpu/atari.ts';
import type { Atari, Button, GameBoy, JoystickKey } from '../../../cpu/index.ts';
import { type Flags, misuse } from './flags.ts';

/** Holds some keys, and lets go of the others among `named`. */
export type Controls = (held: readonly string[], named: readonly string[]) => void;

/** Each switch's key, and its positions when held and when not. */
const SWITCHES: Record<string, [name: string, held: unknown, free: unknown]> = {
  reset: ['reset', true, false],
  select: ['select', true, false],
  bw: ['color', false, true],
  'left-a': ['leftDifficulty', 'a', 'b'],
  'right-a': ['rightDifficulty', 'a', 'b'],
};
const CONTROLLER_KEY = /^(?:joystick([01])|keypad([01])|paddle([0-3])):(.+)$/;

export const gameBoyControls =
  (gameBoy: GameBoy): Controls =>
  (held) =>
    (gameBoy.buttons = held as Button[]);

export const atariControls =
  (atari: Atari): Controls =>
  (held, named) => {
    const keysOf = (controller: string): string[] =>
      held.filter((key) => key.startsWith(`${controller}:`)).map((key) => key.slice(controller.length + 1));
    const left = [...held.filter((key) => JOYSTICK_KEYS.includes(key as JoystickKey)), ...keysOf('joystick0')];
    atari.setJoystick(0, left as JoystickKey[]);
    if (named.some((key) => key.startsWith('joystick1:'))) atari.setJoystick(1, keysOf('joystick1') as JoystickKey[]);
    // The keys that are held come last, so that they win.
    for (const key of [...named, ...held]) {
      const [isController, , keypad, paddle, setting] = CONTROLLER_KEY.exec(key) ?? [];
      const isHeld = held.includes(key);
      if (Object.hasOwn(SWITCHES, key)) {
        atari.setSwitches({ [SWITCHES[key][0]]: SWITCHES[key][isHeld ? 1 : 2] });
      } else if (keypad) {
        const keys = keysOf(`keypad${keypad}`).map((name) => checkOneOf(name, 'a keypad key', KEYPAD_KEYS));
        atari.setKeypad(+keypad as 0, keys);
      } else if (paddle && (isHeld || setting === 'fire')) {
        atari.setPaddle(+paddle as 0, setting === 'fire' ? { fire: isHeld } : { position: Number(setting) });
      } else if (!isController) {
        const examples = ['joystick1:up', 'paddle0:0.5', 'paddle0:fire', 'keypad0:5'];
        checkOneOf(key, 'a key', [...JOYSTICK_KEYS, ...Object.keys(SWITCHES), ...examples]);
      }
    }
  };

interface Press {
  first: number;
  last: number;
  keys: string[];
}

const keysIn = (text: string): string[] => text.split(',').map((key) => key.trim().toLowerCase());

function parsePress(text: string): Press {
  const [, first, range, last, keys] =
    /^\s*(\d+)\s*(\.\.\s*(\d*))?\s*=(.+)$/.exec(text) ??
    misuse(`--input takes frame=keys, first..last=keys or first..=keys, not ${quote(text)}`);
  if (last && +last < +first) misuse(`--input ${text} ends before it begins`);
  return { first: +first, last: range ? Number(last || Infinity) : +first, keys: keysIn(keys) };
}

/** Frames are counted from 0, the one in which the run starts. */
export class Script {
  readonly #presses: Press[];
  readonly #controls: Controls | undefined;
  readonly #named: string[];

  constructor({ hold = [], input = [] }: Flags, controls: Controls | undefined) {
    const throughout = hold.map((text) => ({ first: 0, last: Infinity, keys: keysIn(text) }));
    this.#presses = [...throughout, ...input.map(parsePress)];
    this.#named = [...new Set(this.#presses.flatMap(({ keys }) => keys))];
    this.#controls = this.#presses.length ? controls : undefined;
  }

  /** Tries every key, so that a bad one is refused before the run. The machine needs putting back afterwards. */
  check(): void {
    at('--hold or --input', () => this.#controls?.(this.#named, this.#named));
  }

  /** Sets the controls for a frame, and returns for how many frames they stay so. */
  playFrom(frame: number): number {
    const held = this.#presses.flatMap(({ first, last, keys }) => (first <= frame && frame <= last ? keys : []));
    this.#controls?.(held, this.#named);
    const changes = this.#presses.flatMap(({ first, last }) => [first, last + 1]).filter((change) => change > frame);
    return changes.reduce((soonest, change) => Math.min(soonest, change), Infinity) - frame;
  }
}
