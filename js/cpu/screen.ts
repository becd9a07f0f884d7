import { checkOneOf } from '../core/check.ts';
import type { State } from './snapshot.ts';
import type { ConsoleExports } from './wasm.ts';

const WIDTH = 160;

/** A whole frame, a byte a pixel, row by row. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** Where a console is drawing. `clock` counts the Atari's colour clocks, or the Game Boy's dots, from the line's start. */
export interface Beam {
  line: number;
  clock: number;
}

/** Has a frame painted when it is first asked for. */
export class Display {
  readonly #wasm: ConsoleExports;
  readonly #state: State;
  #shown: { frames: number; revision: number; screen: Screen } | undefined;

  constructor(wasm: ConsoleExports, state: State) {
    this.#wasm = wasm;
    this.#state = state;
  }

  get screen(): Screen {
    const frames = this.#wasm.frames();
    const { revision } = this.#state;
    if (this.#shown?.frames === frames && this.#shown.revision === revision) return this.#shown.screen;
    const height = this.#wasm.paintScreen();
    const pixels = new Uint8Array(this.#wasm.memory.buffer, this.#wasm.screenAddress.value, WIDTH * height).slice();
    this.#shown = { frames, revision, screen: { width: WIDTH, height, pixels } };
    return this.#shown.screen;
  }
}

const PALETTES = ['ntsc', 'pal', 'gameboy'] as const;
export type PaletteName = (typeof PALETTES)[number];

type Colour = [red: number, green: number, blue: number];

/** The phase of each hue, in degrees from the U axis, or nothing for a grey. A PAL TIA's hues take turns either way. */
const PHASES: Record<'ntsc' | 'pal', (hue: number) => number | undefined> = {
  ntsc: (hue) => (hue ? 170 - 25.7 * (hue - 1) : undefined),
  pal: (hue) => (hue < 2 || hue > 13 ? undefined : hue % 2 ? 210 + 14 * (hue - 3) : 150 - 13.3 * (hue - 2)),
};
const SATURATION = 0.22;

/** What a television makes of a colour register: a hue in the high four bits, and a brightness in the next three. */
function televise(tv: 'ntsc' | 'pal', value: number): Colour {
  const phase = PHASES[tv](value >> 4);
  const level = ((value >> 1) & 7) / 7;
  if (phase === undefined) return Array(3).fill(236 * level ** 0.7) as Colour;
  const y = 0.15 + 0.64 * level;
  const [u, v] = [Math.cos, Math.sin].map((part) => SATURATION * part((phase * Math.PI) / 180));
  return [y + 1.14 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u].map((part) => 255 * part) as Colour;
}

/** The red, green and blue, from 0 to 255, of each value that a pixel can have. */
export function palette(name: PaletteName): Colour[] {
  const checked = checkOneOf(name, 'the palette', PALETTES);
  if (checked === 'gameboy') return [255, 170, 85, 0].map((grey) => [grey, grey, grey]);
  return Array.from({ length: 256 }, (_, value) => [...Uint8ClampedArray.from(televise(checked, value))] as Colour);
}

const packed = new Map<PaletteName, Uint32Array>();

/** Four bytes a pixel, as a canvas's `ImageData` takes them. */
export function toRgba({ pixels }: Screen, name: PaletteName): Uint8ClampedArray<ArrayBuffer> {
  if (!packed.has(name))
    packed.set(name, new Uint32Array(Uint8Array.from(palette(name).flatMap((colour) => [...colour, 255])).buffer));
  const colours = packed.get(name)!;
  const rgba = new Uint32Array(pixels.length);
  for (let index = 0; index < pixels.length; index++) rgba[index] = colours[pixels[index]];
  return new Uint8ClampedArray(rgba.buffer);
}
