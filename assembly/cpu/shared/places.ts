// A place is a register, one of its flags, or one to four bytes of memory.
import { Place } from '../protocol';

@inline
function sizeOf(place: u32): u32 {
  return (place >> Place.BytesShift) & Place.BytesMask;
}

/** The address of a place's byte, counted from the least significant. */
@inline
function addressOf(place: u32, byte: u32): u32 {
  return (place + (place & Place.BigEndian ? sizeOf(place) - 1 - byte : byte)) & 0xffff;
}

export function readPlace(place: u32): u32 {
  const flag = place >> Place.FlagShift;
  if (flag) return u32((Core.getRegister(place & 0xffff) & flag) != 0);
  if (place & Place.Register) return Core.getRegister(place & 0xffff);
  let value: u32 = 0;
  for (let byte: u32 = 0; byte < sizeOf(place); byte++) value |= Board.peek(addressOf(place, byte)) << (byte * 8);
  return value;
}

export function writePlace(place: u32, value: u32): void {
  const flag = place >> Place.FlagShift;
  if (flag) value = (Core.getRegister(place & 0xffff) & ~flag) | (value ? flag : 0);
  if (place & Place.Register) return Core.setRegister(place & 0xffff, value);
  for (let byte: u32 = 0; byte < sizeOf(place); byte++)
    Board.poke(addressOf(place, byte), (value >> (byte * 8)) & 0xff);
}
