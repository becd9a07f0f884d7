// What each write does to the picture. A write takes effect when its cycle ends, or a few colour clocks later.
import { advanceBeam, cutLine, findBusyCells } from './beam';
import { loosen, tighten, tightenable } from './footprints';
import { beginMotion, movers } from './motion';
import { centre, movable, reset, reshape } from './movable';
import { isPainting } from './pixels';
import { cellsLitBy, latchMirror, MIRROR_LATCH } from './playfield';
import { Register, Vblank } from './registers';
import { copyToDelayed, delayed, Layer, LOCKED_AT, reverseByte, setWritten, video, written } from './video';

const GRAPHICS_DELAY = 1;
const PLAYFIELD_DELAY = 2;
const MOTION_DELAY = 2;
const HMOVE_DELAY = 6;

/** Call this before a change to what is lit. */
@inline
function beforeChange(time: i32): void {
  if (video.busyCells) advanceBeam(time);
}

/** And this after it, unless it can only have put something out while no cell was busy. */
function afterChange(time: i32): void {
  if (!video.busyCells) {
    if (!findBusyCells()) return;
    advanceBeam(time);
  }
  video.busyCells = findBusyCells();
}

@inline
function setGraphics(layer: Layer, graphics: u32, time: i32): void {
  const object = movable(layer);
  const before = <u32>object.graphics;
  if (graphics == before) return;
  beforeChange(time);
  object.graphics = <u8>graphics;
  if (before && graphics) return;
  video.showing ^= 1 << layer;
  if (graphics || video.busyCells) afterChange(time);
}

@inline
function showPlayer(player: u32, time: i32): void {
  const register = Register.Grp0 + player;
  const byte = written(Register.Vdelp0 + player) & 1 ? delayed(register) : written(register);
  setGraphics(player, written(Register.Refp0 + player) & 8 ? byte : reverseByte(byte), time);
}

@inline
function showMissile(missile: u32, time: i32): void {
  const isShown = written(Register.Enam0 + missile) & ~written(Register.Resmp0 + missile) & 2;
  setGraphics(Layer.Missile0 + missile, isShown, time);
}

@inline
function showBall(time: i32): void {
  setGraphics(Layer.Ball, (written(Register.Vdelbl) & 1 ? delayed(Register.Enabl) : written(Register.Enabl)) & 2, time);
}

/** A write to one player's graphics moves the other's, and with GRP1 the ball's, to their delayed copies. */
@inline
function writeGraphics(player: u32, value: u32, time: i32): void {
  setWritten(Register.Grp0 + player, value);
  copyToDelayed(Register.Grp1 - player);
  showPlayer(player, time);
  if (written(Register.Vdelp1 - player) & 1) showPlayer(1 - player, time);
  if (!player) return;
  copyToDelayed(Register.Enabl);
  if (written(Register.Vdelbl) & 1) showBall(time);
}

/** The playfield is read once for each cell, so a write shows from the next. */
@inline
function writePlayfield(register: Register, value: u32, time: i32): void {
  const shown = time + ((video.time - video.beam - time) & 3);
  const change = value ^ written(register);
  // The first cell is also held through the next blank.
  if (video.busyCells | (cellsLitBy(register, change) & 1)) advanceBeam(shown);
  setWritten(register, value);
  video.playfield ^= cellsLitBy(register, change);
  if (video.showing) afterChange(shown);
}

function writeSizes(player: u32, value: u32): void {
  const pattern = value & 7;
  const stretch: u32 = pattern == 5 ? 1 : pattern == 7 ? 2 : 0;
  reshape(movable(player), stretch ? 0 : pattern, stretch);
  reshape(movable(Layer.Missile0 + player), stretch ? 0 : pattern, (value >> 4) & 3);
  loosen((1 | (1 << Layer.Missile0)) << player);
}

function writeControl(value: u32): void {
  if (video.beam <= MIRROR_LATCH) latchMirror();
  const size = (value >> 4) & 3;
  if (size == movable(Layer.Ball).size) return;
  reshape(movable(Layer.Ball), 0, size);
  loosen(1 << Layer.Ball);
}

function lockMissile(missile: u32, isReleased: bool): void {
  const lockedAt = LOCKED_AT + missile * 4;
  if (isReleased) centre(movable(Layer.Missile0 + missile), movable(missile), video.ticks - load<i32>(lockedAt));
  else store<i32>(lockedAt, video.ticks);
  loosen(1 << (Layer.Missile0 + missile));
  showMissile(missile, video.time);
}

/** The writes whose effect depends on where the beam is. */
function writeInPlace(register: Register, value: u32, time: i32): void {
  advanceBeam(time);
  const before = written(register);
  setWritten(register, value);
  // prettier-ignore
  switch (register) {
    case Register.Rsync: cutLine(); break;
    case Register.Nusiz0: case Register.Nusiz1: writeSizes(register - Register.Nusiz0, value); break;
    case Register.Ctrlpf: writeControl(value); break;
    case Register.Resmp0: case Register.Resmp1: lockMissile(register - Register.Resmp0, (before & ~value & 2) != 0); break;
    case Register.Hmove: beginMotion(); break;
    case Register.Vblank: break;
    default: reset(register - Register.Resp0); loosen(1 << (register - Register.Resp0));
  }
  if (tightenable()) tighten();
  video.busyCells = findBusyCells();
}

@inline
function writeMotion(register: Register, value: u32, time: i32): void {
  if (!((value ^ written(register)) & 0xf0)) return;
  if (video.moving) advanceBeam(time);
  setWritten(register, value);
  const upset = video.moving & (1 << (register - Register.Hmp0));
  if (!upset) return;
  loosen(upset);
  video.busyCells = findBusyCells();
}

@inline
export function applyWrite(register: Register, value: u32, time: i32): void {
  const change = value ^ written(register);
  // prettier-ignore
  switch (register) {
    case Register.Grp0: return writeGraphics(0, value, time + GRAPHICS_DELAY);
    case Register.Grp1: return writeGraphics(1, value, time + GRAPHICS_DELAY);
    case Register.Colup0: case Register.Colup1: case Register.Colupf: case Register.Colubk:
      if (isPainting && change) beforeChange(time);
      return setWritten(register, value);
    case Register.Pf0: case Register.Pf1: case Register.Pf2:
      if (change) writePlayfield(register, value, time + PLAYFIELD_DELAY);
      return;
    case Register.Enam0: case Register.Enam1:
      setWritten(register, value);
      return showMissile(register - Register.Enam0, time + GRAPHICS_DELAY);
    case Register.Enabl:
      setWritten(register, value);
      return showBall(time + GRAPHICS_DELAY);
    case Register.Refp0: case Register.Refp1:
      setWritten(register, value);
      return showPlayer(register - Register.Refp0, time + GRAPHICS_DELAY);
    case Register.Vdelp0: case Register.Vdelp1:
      setWritten(register, value);
      return showPlayer(register - Register.Vdelp0, time);
    case Register.Vdelbl:
      setWritten(register, value);
      return showBall(time);
    case Register.Hmp0: case Register.Hmp1: case Register.Hmm0: case Register.Hmm1: case Register.Hmbl:
      return writeMotion(register, value, time + MOTION_DELAY);
    case Register.Hmclr:
      if (!movers()) return;
      for (let each = Register.Hmp0; each <= Register.Hmbl; each++) writeMotion(each, 0, time + MOTION_DELAY);
      return;
    case Register.Cxclr:
      beforeChange(time);
      if (!video.collisions) return;
      video.collisions = 0;
      return afterChange(time);
    case Register.Vblank:
      if (change & Vblank.Blanks) writeInPlace(register, value, time + GRAPHICS_DELAY);
      return;
    case Register.Nusiz0: case Register.Nusiz1: case Register.Ctrlpf:
      if (change) writeInPlace(register, value, time);
      return;
    case Register.Resmp0: case Register.Resmp1:
      if (change & 2) writeInPlace(register, value, time);
      return;
    case Register.Resp0: case Register.Resp1: case Register.Resm0: case Register.Resm1: case Register.Resbl:
    case Register.Rsync:
      return writeInPlace(register, value, time);
    case Register.Hmove: return writeInPlace(register, value, time + HMOVE_DELAY);
  }
}
