// prettier-ignore
import {
  absolute, absoluteX, absoluteXEarly, absoluteY, absoluteYEarly, dummyRead, fetch, implied, indirect, indirectX,
  indirectY, indirectYEarly, pull, push, putBack, read, readPointer, take, write, zeroPage, zeroPageX, zeroPageY,
} from './addressing';
// prettier-ignore
import {
  adc, alr, anc, and, ane, arr, asl, bit, cmp, compare, dec, eor, inc, las, lax, lda, ldx, ldy, lsr, lxa, ora, rol, ror,
  sbc, sbx,
} from './arithmetic';
import { beginPull, branch, brk, jam, jsr, plp, rti, rts, setMode, storeMasked } from './control';
import { Flag, hasOverflow, isNegative, isZero, Reg, status } from './registers';

/** Everything after the opcode's fetch. */
@inline
export function execute<B>(opcode: u32): void {
  // prettier-ignore
  switch (opcode) {
    // Loads
    case 0xa9: lda(fetch<B>()); break;
    case 0xa5: lda(read<B>(zeroPage<B>())); break;
    case 0xb5: lda(read<B>(zeroPageX<B>())); break;
    case 0xad: lda(read<B>(absolute<B>())); break;
    case 0xbd: lda(read<B>(absoluteXEarly<B>())); break;
    case 0xb9: lda(read<B>(absoluteYEarly<B>())); break;
    case 0xa1: lda(read<B>(indirectX<B>())); break;
    case 0xb1: lda(read<B>(indirectYEarly<B>())); break;
    case 0xa2: ldx(fetch<B>()); break;
    case 0xa6: ldx(read<B>(zeroPage<B>())); break;
    case 0xb6: ldx(read<B>(zeroPageY<B>())); break;
    case 0xae: ldx(read<B>(absolute<B>())); break;
    case 0xbe: ldx(read<B>(absoluteYEarly<B>())); break;
    case 0xa0: ldy(fetch<B>()); break;
    case 0xa4: ldy(read<B>(zeroPage<B>())); break;
    case 0xb4: ldy(read<B>(zeroPageX<B>())); break;
    case 0xac: ldy(read<B>(absolute<B>())); break;
    case 0xbc: ldy(read<B>(absoluteXEarly<B>())); break;

    // Stores
    case 0x85: write<B>(zeroPage<B>(), Reg.a); break;
    case 0x95: write<B>(zeroPageX<B>(), Reg.a); break;
    case 0x8d: write<B>(absolute<B>(), Reg.a); break;
    case 0x9d: write<B>(absoluteX<B>(), Reg.a); break;
    case 0x99: write<B>(absoluteY<B>(), Reg.a); break;
    case 0x81: write<B>(indirectX<B>(), Reg.a); break;
    case 0x91: write<B>(indirectY<B>(), Reg.a); break;
    case 0x86: write<B>(zeroPage<B>(), Reg.x); break;
    case 0x96: write<B>(zeroPageY<B>(), Reg.x); break;
    case 0x8e: write<B>(absolute<B>(), Reg.x); break;
    case 0x84: write<B>(zeroPage<B>(), Reg.y); break;
    case 0x94: write<B>(zeroPageX<B>(), Reg.y); break;
    case 0x8c: write<B>(absolute<B>(), Reg.y); break;

    // TAX, TAY, TXA, TYA, TSX, TXS
    case 0xaa: implied<B>(); ldx(Reg.a); break;
    case 0xa8: implied<B>(); ldy(Reg.a); break;
    case 0x8a: implied<B>(); lda(Reg.x); break;
    case 0x98: implied<B>(); lda(Reg.y); break;
    case 0xba: implied<B>(); ldx(Reg.s); break;
    case 0x9a: implied<B>(); Reg.s = Reg.x; break;

    // PHA, PHP, PLA, PLP
    case 0x48: implied<B>(); push<B>(Reg.a); break;
    case 0x08: implied<B>(); push<B>(status() | Flag.Break); break;
    case 0x68: beginPull<B>(); lda(pull<B>()); break;
    case 0x28: plp<B>(); break;

    // Logic and arithmetic
    case 0x09: ora(fetch<B>()); break;
    case 0x05: ora(read<B>(zeroPage<B>())); break;
    case 0x15: ora(read<B>(zeroPageX<B>())); break;
    case 0x0d: ora(read<B>(absolute<B>())); break;
    case 0x1d: ora(read<B>(absoluteXEarly<B>())); break;
    case 0x19: ora(read<B>(absoluteYEarly<B>())); break;
    case 0x01: ora(read<B>(indirectX<B>())); break;
    case 0x11: ora(read<B>(indirectYEarly<B>())); break;
    case 0x29: and(fetch<B>()); break;
    case 0x25: and(read<B>(zeroPage<B>())); break;
    case 0x35: and(read<B>(zeroPageX<B>())); break;
    case 0x2d: and(read<B>(absolute<B>())); break;
    case 0x3d: and(read<B>(absoluteXEarly<B>())); break;
    case 0x39: and(read<B>(absoluteYEarly<B>())); break;
    case 0x21: and(read<B>(indirectX<B>())); break;
    case 0x31: and(read<B>(indirectYEarly<B>())); break;
    case 0x49: eor(fetch<B>()); break;
    case 0x45: eor(read<B>(zeroPage<B>())); break;
    case 0x55: eor(read<B>(zeroPageX<B>())); break;
    case 0x4d: eor(read<B>(absolute<B>())); break;
    case 0x5d: eor(read<B>(absoluteXEarly<B>())); break;
    case 0x59: eor(read<B>(absoluteYEarly<B>())); break;
    case 0x41: eor(read<B>(indirectX<B>())); break;
    case 0x51: eor(read<B>(indirectYEarly<B>())); break;
    case 0x69: adc(fetch<B>()); break;
    case 0x65: adc(read<B>(zeroPage<B>())); break;
    case 0x75: adc(read<B>(zeroPageX<B>())); break;
    case 0x6d: adc(read<B>(absolute<B>())); break;
    case 0x7d: adc(read<B>(absoluteXEarly<B>())); break;
    case 0x79: adc(read<B>(absoluteYEarly<B>())); break;
    case 0x61: adc(read<B>(indirectX<B>())); break;
    case 0x71: adc(read<B>(indirectYEarly<B>())); break;
    case 0xe9: sbc(fetch<B>()); break;
    case 0xe5: sbc(read<B>(zeroPage<B>())); break;
    case 0xf5: sbc(read<B>(zeroPageX<B>())); break;
    case 0xed: sbc(read<B>(absolute<B>())); break;
    case 0xfd: sbc(read<B>(absoluteXEarly<B>())); break;
    case 0xf9: sbc(read<B>(absoluteYEarly<B>())); break;
    case 0xe1: sbc(read<B>(indirectX<B>())); break;
    case 0xf1: sbc(read<B>(indirectYEarly<B>())); break;
    case 0xc9: cmp(fetch<B>()); break;
    case 0xc5: cmp(read<B>(zeroPage<B>())); break;
    case 0xd5: cmp(read<B>(zeroPageX<B>())); break;
    case 0xcd: cmp(read<B>(absolute<B>())); break;
    case 0xdd: cmp(read<B>(absoluteXEarly<B>())); break;
    case 0xd9: cmp(read<B>(absoluteYEarly<B>())); break;
    case 0xc1: cmp(read<B>(indirectX<B>())); break;
    case 0xd1: cmp(read<B>(indirectYEarly<B>())); break;
    case 0xe0: compare(Reg.x, fetch<B>()); break;
    case 0xe4: compare(Reg.x, read<B>(zeroPage<B>())); break;
    case 0xec: compare(Reg.x, read<B>(absolute<B>())); break;
    case 0xc0: compare(Reg.y, fetch<B>()); break;
    case 0xc4: compare(Reg.y, read<B>(zeroPage<B>())); break;
    case 0xcc: compare(Reg.y, read<B>(absolute<B>())); break;
    case 0x24: bit(read<B>(zeroPage<B>())); break;
    case 0x2c: bit(read<B>(absolute<B>())); break;

    // Shifts, increments and decrements
    case 0x0a: implied<B>(); Reg.a = asl(Reg.a); break;
    case 0x06: putBack<B>(asl(take<B>(zeroPage<B>()))); break;
    case 0x16: putBack<B>(asl(take<B>(zeroPageX<B>()))); break;
    case 0x0e: putBack<B>(asl(take<B>(absolute<B>()))); break;
    case 0x1e: putBack<B>(asl(take<B>(absoluteX<B>()))); break;
    case 0x2a: implied<B>(); Reg.a = rol(Reg.a); break;
    case 0x26: putBack<B>(rol(take<B>(zeroPage<B>()))); break;
    case 0x36: putBack<B>(rol(take<B>(zeroPageX<B>()))); break;
    case 0x2e: putBack<B>(rol(take<B>(absolute<B>()))); break;
    case 0x3e: putBack<B>(rol(take<B>(absoluteX<B>()))); break;
    case 0x4a: implied<B>(); Reg.a = lsr(Reg.a); break;
    case 0x46: putBack<B>(lsr(take<B>(zeroPage<B>()))); break;
    case 0x56: putBack<B>(lsr(take<B>(zeroPageX<B>()))); break;
    case 0x4e: putBack<B>(lsr(take<B>(absolute<B>()))); break;
    case 0x5e: putBack<B>(lsr(take<B>(absoluteX<B>()))); break;
    case 0x6a: implied<B>(); Reg.a = ror(Reg.a); break;
    case 0x66: putBack<B>(ror(take<B>(zeroPage<B>()))); break;
    case 0x76: putBack<B>(ror(take<B>(zeroPageX<B>()))); break;
    case 0x6e: putBack<B>(ror(take<B>(absolute<B>()))); break;
    case 0x7e: putBack<B>(ror(take<B>(absoluteX<B>()))); break;
    case 0xe6: putBack<B>(inc(take<B>(zeroPage<B>()))); break;
    case 0xf6: putBack<B>(inc(take<B>(zeroPageX<B>()))); break;
    case 0xee: putBack<B>(inc(take<B>(absolute<B>()))); break;
    case 0xfe: putBack<B>(inc(take<B>(absoluteX<B>()))); break;
    case 0xc6: putBack<B>(dec(take<B>(zeroPage<B>()))); break;
    case 0xd6: putBack<B>(dec(take<B>(zeroPageX<B>()))); break;
    case 0xce: putBack<B>(dec(take<B>(absolute<B>()))); break;
    case 0xde: putBack<B>(dec(take<B>(absoluteX<B>()))); break;
    case 0xe8: implied<B>(); Reg.x = inc(Reg.x); break;
    case 0xc8: implied<B>(); Reg.y = inc(Reg.y); break;
    case 0xca: implied<B>(); Reg.x = dec(Reg.x); break;
    case 0x88: implied<B>(); Reg.y = dec(Reg.y); break;

    // BPL, BMI, BVC, BVS, BCC, BCS, BNE, BEQ
    case 0x10: branch<B>(!isNegative()); break;
    case 0x30: branch<B>(isNegative()); break;
    case 0x50: branch<B>(!hasOverflow()); break;
    case 0x70: branch<B>(hasOverflow()); break;
    case 0x90: branch<B>(Reg.carry == 0); break;
    case 0xb0: branch<B>(Reg.carry != 0); break;
    case 0xd0: branch<B>(!isZero()); break;
    case 0xf0: branch<B>(isZero()); break;

    // Jumps
    case 0x4c: Reg.pc = absolute<B>(); break;
    case 0x6c: Reg.pc = readPointer<B>(absolute<B>()); break;
    case 0x20: jsr<B>(); break;
    case 0x60: rts<B>(); break;
    case 0x00: brk<B>(); break;
    case 0x40: rti<B>(); break;

    // CLC, SEC, CLV, CLI, SEI, CLD, SED
    case 0x18: implied<B>(); Reg.carry = 0; break;
    case 0x38: implied<B>(); Reg.carry = 1; break;
    case 0xb8: implied<B>(); Reg.overflow = 0; break;
    case 0x58: implied<B>(); setMode(Flag.Mask, false); break;
    case 0x78: implied<B>(); setMode(Flag.Mask, true); break;
    case 0xd8: implied<B>(); setMode(Flag.Decimal, false); break;
    case 0xf8: implied<B>(); setMode(Flag.Decimal, true); break;

    // NOP, of which only $EA is documented
    case 0xea: case 0x1a: case 0x3a: case 0x5a: case 0x7a: case 0xda: case 0xfa: implied<B>(); break;
    case 0x80: case 0x82: case 0x89: case 0xc2: case 0xe2: fetch<B>(); break;
    case 0x04: case 0x44: case 0x64: dummyRead<B>(zeroPage<B>()); break;
    case 0x14: case 0x34: case 0x54: case 0x74: case 0xd4: case 0xf4: dummyRead<B>(zeroPageX<B>()); break;
    case 0x0c: dummyRead<B>(absolute<B>()); break;
    case 0x1c: case 0x3c: case 0x5c: case 0x7c: case 0xdc: case 0xfc: dummyRead<B>(absoluteXEarly<B>()); break;

    // SLO, RLA, SRE, RRA, ISC, DCP: a read-modify-write whose result goes on to a second operation
    case 0x07: ora(putBack<B>(asl(take<B>(zeroPage<B>())))); break;
    case 0x17: ora(putBack<B>(asl(take<B>(zeroPageX<B>())))); break;
    case 0x0f: ora(putBack<B>(asl(take<B>(absolute<B>())))); break;
    case 0x1f: ora(putBack<B>(asl(take<B>(absoluteX<B>())))); break;
    case 0x1b: ora(putBack<B>(asl(take<B>(absoluteY<B>())))); break;
    case 0x03: ora(putBack<B>(asl(take<B>(indirectX<B>())))); break;
    case 0x13: ora(putBack<B>(asl(take<B>(indirectY<B>())))); break;
    case 0x27: and(putBack<B>(rol(take<B>(zeroPage<B>())))); break;
    case 0x37: and(putBack<B>(rol(take<B>(zeroPageX<B>())))); break;
    case 0x2f: and(putBack<B>(rol(take<B>(absolute<B>())))); break;
    case 0x3f: and(putBack<B>(rol(take<B>(absoluteX<B>())))); break;
    case 0x3b: and(putBack<B>(rol(take<B>(absoluteY<B>())))); break;
    case 0x23: and(putBack<B>(rol(take<B>(indirectX<B>())))); break;
    case 0x33: and(putBack<B>(rol(take<B>(indirectY<B>())))); break;
    case 0x47: eor(putBack<B>(lsr(take<B>(zeroPage<B>())))); break;
    case 0x57: eor(putBack<B>(lsr(take<B>(zeroPageX<B>())))); break;
    case 0x4f: eor(putBack<B>(lsr(take<B>(absolute<B>())))); break;
    case 0x5f: eor(putBack<B>(lsr(take<B>(absoluteX<B>())))); break;
    case 0x5b: eor(putBack<B>(lsr(take<B>(absoluteY<B>())))); break;
    case 0x43: eor(putBack<B>(lsr(take<B>(indirectX<B>())))); break;
    case 0x53: eor(putBack<B>(lsr(take<B>(indirectY<B>())))); break;
    case 0x67: adc(putBack<B>(ror(take<B>(zeroPage<B>())))); break;
    case 0x77: adc(putBack<B>(ror(take<B>(zeroPageX<B>())))); break;
    case 0x6f: adc(putBack<B>(ror(take<B>(absolute<B>())))); break;
    case 0x7f: adc(putBack<B>(ror(take<B>(absoluteX<B>())))); break;
    case 0x7b: adc(putBack<B>(ror(take<B>(absoluteY<B>())))); break;
    case 0x63: adc(putBack<B>(ror(take<B>(indirectX<B>())))); break;
    case 0x73: adc(putBack<B>(ror(take<B>(indirectY<B>())))); break;
    case 0xe7: sbc(putBack<B>(inc(take<B>(zeroPage<B>())))); break;
    case 0xf7: sbc(putBack<B>(inc(take<B>(zeroPageX<B>())))); break;
    case 0xef: sbc(putBack<B>(inc(take<B>(absolute<B>())))); break;
    case 0xff: sbc(putBack<B>(inc(take<B>(absoluteX<B>())))); break;
    case 0xfb: sbc(putBack<B>(inc(take<B>(absoluteY<B>())))); break;
    case 0xe3: sbc(putBack<B>(inc(take<B>(indirectX<B>())))); break;
    case 0xf3: sbc(putBack<B>(inc(take<B>(indirectY<B>())))); break;
    case 0xc7: cmp(putBack<B>(dec(take<B>(zeroPage<B>())))); break;
    case 0xd7: cmp(putBack<B>(dec(take<B>(zeroPageX<B>())))); break;
    case 0xcf: cmp(putBack<B>(dec(take<B>(absolute<B>())))); break;
    case 0xdf: cmp(putBack<B>(dec(take<B>(absoluteX<B>())))); break;
    case 0xdb: cmp(putBack<B>(dec(take<B>(absoluteY<B>())))); break;
    case 0xc3: cmp(putBack<B>(dec(take<B>(indirectX<B>())))); break;
    case 0xd3: cmp(putBack<B>(dec(take<B>(indirectY<B>())))); break;

    // LAX, LAS, SAX
    case 0xa7: lax(read<B>(zeroPage<B>())); break;
    case 0xb7: lax(read<B>(zeroPageY<B>())); break;
    case 0xaf: lax(read<B>(absolute<B>())); break;
    case 0xbf: lax(read<B>(absoluteYEarly<B>())); break;
    case 0xa3: lax(read<B>(indirectX<B>())); break;
    case 0xb3: lax(read<B>(indirectYEarly<B>())); break;
    case 0xbb: las(read<B>(absoluteYEarly<B>())); break;
    case 0x87: write<B>(zeroPage<B>(), Reg.a & Reg.x); break;
    case 0x97: write<B>(zeroPageY<B>(), Reg.a & Reg.x); break;
    case 0x8f: write<B>(absolute<B>(), Reg.a & Reg.x); break;
    case 0x83: write<B>(indirectX<B>(), Reg.a & Reg.x); break;

    // The undocumented immediates
    case 0x0b: case 0x2b: anc(fetch<B>()); break;
    case 0x4b: alr(fetch<B>()); break;
    case 0x6b: arr(fetch<B>()); break;
    case 0x8b: ane(fetch<B>()); break;
    case 0xab: lxa(fetch<B>()); break;
    case 0xcb: sbx(fetch<B>()); break;
    case 0xeb: sbc(fetch<B>()); break;

    // SHA (twice), SHX, SHY, TAS
    case 0x93: storeMasked<B>(indirect<B>(), Reg.y, Reg.a & Reg.x); break;
    case 0x9f: storeMasked<B>(absolute<B>(), Reg.y, Reg.a & Reg.x); break;
    case 0x9e: storeMasked<B>(absolute<B>(), Reg.y, Reg.x); break;
    case 0x9c: storeMasked<B>(absolute<B>(), Reg.x, Reg.y); break;
    case 0x9b: storeMasked<B>(absolute<B>(), Reg.y, (Reg.s = Reg.a & Reg.x)); break;

    default: jam<B>();
  }
}
