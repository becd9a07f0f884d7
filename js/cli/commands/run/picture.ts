// A console's last whole frame as a PNG file, written or compared.
import { badInput, messageOf } from '../../../core/errors.ts';
import { grouped } from '../../../core/format.ts';
import { type PaletteName, type Screen, toRgba } from '../../../cpu/index.ts';
import { nameOf, readBytes } from '../../input.ts';

const RGBA = 4;

/** Four bytes a pixel. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export function pictureOf(screen: Screen, palette: PaletteName): Picture {
  return { width: screen.width, height: screen.height, data: toRgba(screen, palette) };
}

export async function encodePng(picture: Picture): Promise<Uint8Array> {
  if (!picture.height) badInput('there is no screenshot, because no whole frame has been drawn; run more --frames');
  return (await import('fast-png')).encode(picture);
}

export async function isPng(bytes: Uint8Array): Promise<boolean> {
  return (await import('fast-png')).hasPngSignature(bytes);
}

/** Image editors and optimisers save the same picture with a palette, in greys, or with fewer bits. */
export async function readPng(path: string): Promise<Picture> {
  const [{ decode }, bytes] = await Promise.all([import('fast-png'), readBytes(path)]);
  let png: ReturnType<typeof decode>;
  try {
    png = decode(bytes);
  } catch (error) {
    return badInput(`${nameOf(path)} is not a PNG file: ${messageOf(error)}`);
  }
  const { width, height, depth, channels, palette, data: samples } = png;
  const most = 2 ** depth - 1;
  const sampleAt = (y: number, index: number): number => {
    if (depth >= 8) return samples[y * width * channels + index];
    const bit = index * depth;
    return (samples[y * Math.ceil((width * depth) / 8) + (bit >> 3)] >> (8 - depth - (bit & 7))) & most;
  };
  const data = new Uint8ClampedArray(width * height * RGBA).map((_, offset) => {
    const [pixel, part] = [Math.floor(offset / RGBA), offset % RGBA];
    if (part === RGBA - 1) return 255;
    const sample = sampleAt(Math.floor(pixel / width), (pixel % width) * channels + (channels > 2 ? part : 0));
    return palette && channels === 1 ? palette[sample][part] : (255 * sample) / most;
  });
  return { width, height, data };
}

/** Says how a picture differs from the one that was wanted, if it does. */
export function differenceOf(found: Picture, wanted: Picture): string | undefined {
  const [size, wantedSize] = [found, wanted].map(({ width, height }) => `${width} by ${height}`);
  if (size !== wantedSize) return `it is ${size}, not ${wantedSize}`;
  const [ours, theirs] = [found, wanted].map(({ data }) => new Uint32Array(data.buffer));
  const first = ours.findIndex((colour, index) => colour !== theirs[index]);
  if (first < 0) return undefined;
  const count = ours.filter((colour, index) => colour !== theirs[index]).length;
  const where = `x ${first % found.width}, y ${Math.floor(first / found.width)}`;
  return count === 1 ? `1 pixel differs, at ${where}` : `${grouped(count)} pixels differ, the first at ${where}`;
}
