// prettier-ignore
import {
  adc, add, addHl, and, bitOperation, cp, cpl, daa, dec, inc, isBitTest, offsetSp, or, rl, rlc, rotateA, rr, rrc, sbc,
  setCarry, sub, xor,
} from './arithmetic';
import { call, ei, halt, jp, jr, lockUp, ret, reti, retIf, rst, stop } from './control';
import { fetch, fetchSigned, fetchWord, idle, pop, push, read, stepHl, stepWord, write, writeWord } from './cycles';
import { cpu, Reg } from './registers';

const HIGH_PAGE: u32 = 0xff00;

/** The 256 opcodes after $CB, whose low three bits name the operand. */
@inline
function executePrefixed<B>(opcode: u32): void {
  // prettier-ignore
  switch (opcode & 7) {
    case 0: Reg.b = bitOperation(opcode, Reg.b); break;
    case 1: Reg.c = bitOperation(opcode, Reg.c); break;
    case 2: Reg.d = bitOperation(opcode, Reg.d); break;
    case 3: Reg.e = bitOperation(opcode, Reg.e); break;
    case 4: Reg.h = bitOperation(opcode, Reg.h); break;
    case 5: Reg.l = bitOperation(opcode, Reg.l); break;
    case 7: Reg.a = bitOperation(opcode, Reg.a); break;
    default: {
      const value = bitOperation(opcode, read<B>(Reg.hl));
      if (!isBitTest(opcode)) write<B>(Reg.hl, value);
    }
  }
}

/** Everything after the opcode's fetch. */
@inline
export function execute<B>(opcode: u32): void {
  // prettier-ignore
  switch (opcode) {
    // NOP, and each register loaded from itself
    case 0x00: case 0x40: case 0x49: case 0x52: case 0x5b: case 0x64: case 0x6d: case 0x7f: break;

    // 8-bit loads
    case 0x41: Reg.b = Reg.c; break;
    case 0x42: Reg.b = Reg.d; break;
    case 0x43: Reg.b = Reg.e; break;
    case 0x44: Reg.b = Reg.h; break;
    case 0x45: Reg.b = Reg.l; break;
    case 0x46: Reg.b = read<B>(Reg.hl); break;
    case 0x47: Reg.b = Reg.a; break;
    case 0x06: Reg.b = fetch<B>(); break;
    case 0x48: Reg.c = Reg.b; break;
    case 0x4a: Reg.c = Reg.d; break;
    case 0x4b: Reg.c = Reg.e; break;
    case 0x4c: Reg.c = Reg.h; break;
    case 0x4d: Reg.c = Reg.l; break;
    case 0x4e: Reg.c = read<B>(Reg.hl); break;
    case 0x4f: Reg.c = Reg.a; break;
    case 0x0e: Reg.c = fetch<B>(); break;
    case 0x50: Reg.d = Reg.b; break;
    case 0x51: Reg.d = Reg.c; break;
    case 0x53: Reg.d = Reg.e; break;
    case 0x54: Reg.d = Reg.h; break;
    case 0x55: Reg.d = Reg.l; break;
    case 0x56: Reg.d = read<B>(Reg.hl); break;
    case 0x57: Reg.d = Reg.a; break;
    case 0x16: Reg.d = fetch<B>(); break;
    case 0x58: Reg.e = Reg.b; break;
    case 0x59: Reg.e = Reg.c; break;
    case 0x5a: Reg.e = Reg.d; break;
    case 0x5c: Reg.e = Reg.h; break;
    case 0x5d: Reg.e = Reg.l; break;
    case 0x5e: Reg.e = read<B>(Reg.hl); break;
    case 0x5f: Reg.e = Reg.a; break;
    case 0x1e: Reg.e = fetch<B>(); break;
    case 0x60: Reg.h = Reg.b; break;
    case 0x61: Reg.h = Reg.c; break;
    case 0x62: Reg.h = Reg.d; break;
    case 0x63: Reg.h = Reg.e; break;
    case 0x65: Reg.h = Reg.l; break;
    case 0x66: Reg.h = read<B>(Reg.hl); break;
    case 0x67: Reg.h = Reg.a; break;
    case 0x26: Reg.h = fetch<B>(); break;
    case 0x68: Reg.l = Reg.b; break;
    case 0x69: Reg.l = Reg.c; break;
    case 0x6a: Reg.l = Reg.d; break;
    case 0x6b: Reg.l = Reg.e; break;
    case 0x6c: Reg.l = Reg.h; break;
    case 0x6e: Reg.l = read<B>(Reg.hl); break;
    case 0x6f: Reg.l = Reg.a; break;
    case 0x2e: Reg.l = fetch<B>(); break;
    case 0x70: write<B>(Reg.hl, Reg.b); break;
    case 0x71: write<B>(Reg.hl, Reg.c); break;
    case 0x72: write<B>(Reg.hl, Reg.d); break;
    case 0x73: write<B>(Reg.hl, Reg.e); break;
    case 0x74: write<B>(Reg.hl, Reg.h); break;
    case 0x75: write<B>(Reg.hl, Reg.l); break;
    case 0x77: write<B>(Reg.hl, Reg.a); break;
    case 0x36: write<B>(Reg.hl, fetch<B>()); break;
    case 0x78: Reg.a = Reg.b; break;
    case 0x79: Reg.a = Reg.c; break;
    case 0x7a: Reg.a = Reg.d; break;
    case 0x7b: Reg.a = Reg.e; break;
    case 0x7c: Reg.a = Reg.h; break;
    case 0x7d: Reg.a = Reg.l; break;
    case 0x7e: Reg.a = read<B>(Reg.hl); break;
    case 0x3e: Reg.a = fetch<B>(); break;
    case 0x02: write<B>(Reg.bc, Reg.a); break;
    case 0x0a: Reg.a = read<B>(Reg.bc); break;
    case 0x12: write<B>(Reg.de, Reg.a); break;
    case 0x1a: Reg.a = read<B>(Reg.de); break;
    case 0x22: write<B>(stepHl(1), Reg.a); break;
    case 0x2a: Reg.a = read<B>(stepHl(1)); break;
    case 0x32: write<B>(stepHl(-1), Reg.a); break;
    case 0x3a: Reg.a = read<B>(stepHl(-1)); break;
    case 0xea: write<B>(fetchWord<B>(), Reg.a); break;
    case 0xfa: Reg.a = read<B>(fetchWord<B>()); break;
    case 0xe0: write<B>(HIGH_PAGE | fetch<B>(), Reg.a); break;
    case 0xf0: Reg.a = read<B>(HIGH_PAGE | fetch<B>()); break;
    case 0xe2: write<B>(HIGH_PAGE | Reg.c, Reg.a); break;
    case 0xf2: Reg.a = read<B>(HIGH_PAGE | Reg.c); break;

    // 16-bit loads
    case 0x01: Reg.bc = fetchWord<B>(); break;
    case 0x11: Reg.de = fetchWord<B>(); break;
    case 0x21: Reg.hl = fetchWord<B>(); break;
    case 0x31: Reg.sp = fetchWord<B>(); break;
    case 0x08: writeWord<B>(fetchWord<B>(), Reg.sp); break;
    case 0xf9: Reg.sp = Reg.hl; idle(); break;
    case 0xf8: Reg.hl = offsetSp(fetchSigned<B>()); break;
    case 0xc5: push<B>(Reg.bc); break;
    case 0xc1: Reg.bc = pop<B>(); break;
    case 0xd5: push<B>(Reg.de); break;
    case 0xd1: Reg.de = pop<B>(); break;
    case 0xe5: push<B>(Reg.hl); break;
    case 0xe1: Reg.hl = pop<B>(); break;
    case 0xf5: push<B>(Reg.af); break;
    case 0xf1: Reg.af = pop<B>(); break;

    // 8-bit arithmetic
    case 0x80: add(Reg.b); break;
    case 0x81: add(Reg.c); break;
    case 0x82: add(Reg.d); break;
    case 0x83: add(Reg.e); break;
    case 0x84: add(Reg.h); break;
    case 0x85: add(Reg.l); break;
    case 0x86: add(read<B>(Reg.hl)); break;
    case 0x87: add(Reg.a); break;
    case 0xc6: add(fetch<B>()); break;
    case 0x88: adc(Reg.b); break;
    case 0x89: adc(Reg.c); break;
    case 0x8a: adc(Reg.d); break;
    case 0x8b: adc(Reg.e); break;
    case 0x8c: adc(Reg.h); break;
    case 0x8d: adc(Reg.l); break;
    case 0x8e: adc(read<B>(Reg.hl)); break;
    case 0x8f: adc(Reg.a); break;
    case 0xce: adc(fetch<B>()); break;
    case 0x90: sub(Reg.b); break;
    case 0x91: sub(Reg.c); break;
    case 0x92: sub(Reg.d); break;
    case 0x93: sub(Reg.e); break;
    case 0x94: sub(Reg.h); break;
    case 0x95: sub(Reg.l); break;
    case 0x96: sub(read<B>(Reg.hl)); break;
    case 0x97: sub(Reg.a); break;
    case 0xd6: sub(fetch<B>()); break;
    case 0x98: sbc(Reg.b); break;
    case 0x99: sbc(Reg.c); break;
    case 0x9a: sbc(Reg.d); break;
    case 0x9b: sbc(Reg.e); break;
    case 0x9c: sbc(Reg.h); break;
    case 0x9d: sbc(Reg.l); break;
    case 0x9e: sbc(read<B>(Reg.hl)); break;
    case 0x9f: sbc(Reg.a); break;
    case 0xde: sbc(fetch<B>()); break;
    case 0xa0: and(Reg.b); break;
    case 0xa1: and(Reg.c); break;
    case 0xa2: and(Reg.d); break;
    case 0xa3: and(Reg.e); break;
    case 0xa4: and(Reg.h); break;
    case 0xa5: and(Reg.l); break;
    case 0xa6: and(read<B>(Reg.hl)); break;
    case 0xa7: and(Reg.a); break;
    case 0xe6: and(fetch<B>()); break;
    case 0xa8: xor(Reg.b); break;
    case 0xa9: xor(Reg.c); break;
    case 0xaa: xor(Reg.d); break;
    case 0xab: xor(Reg.e); break;
    case 0xac: xor(Reg.h); break;
    case 0xad: xor(Reg.l); break;
    case 0xae: xor(read<B>(Reg.hl)); break;
    case 0xaf: xor(Reg.a); break;
    case 0xee: xor(fetch<B>()); break;
    case 0xb0: or(Reg.b); break;
    case 0xb1: or(Reg.c); break;
    case 0xb2: or(Reg.d); break;
    case 0xb3: or(Reg.e); break;
    case 0xb4: or(Reg.h); break;
    case 0xb5: or(Reg.l); break;
    case 0xb6: or(read<B>(Reg.hl)); break;
    case 0xb7: or(Reg.a); break;
    case 0xf6: or(fetch<B>()); break;
    case 0xb8: cp(Reg.b); break;
    case 0xb9: cp(Reg.c); break;
    case 0xba: cp(Reg.d); break;
    case 0xbb: cp(Reg.e); break;
    case 0xbc: cp(Reg.h); break;
    case 0xbd: cp(Reg.l); break;
    case 0xbe: cp(read<B>(Reg.hl)); break;
    case 0xbf: cp(Reg.a); break;
    case 0xfe: cp(fetch<B>()); break;
    case 0x04: Reg.b = inc(Reg.b); break;
    case 0x0c: Reg.c = inc(Reg.c); break;
    case 0x14: Reg.d = inc(Reg.d); break;
    case 0x1c: Reg.e = inc(Reg.e); break;
    case 0x24: Reg.h = inc(Reg.h); break;
    case 0x2c: Reg.l = inc(Reg.l); break;
    case 0x34: write<B>(Reg.hl, inc(read<B>(Reg.hl))); break;
    case 0x3c: Reg.a = inc(Reg.a); break;
    case 0x05: Reg.b = dec(Reg.b); break;
    case 0x0d: Reg.c = dec(Reg.c); break;
    case 0x15: Reg.d = dec(Reg.d); break;
    case 0x1d: Reg.e = dec(Reg.e); break;
    case 0x25: Reg.h = dec(Reg.h); break;
    case 0x2d: Reg.l = dec(Reg.l); break;
    case 0x35: write<B>(Reg.hl, dec(read<B>(Reg.hl))); break;
    case 0x3d: Reg.a = dec(Reg.a); break;
    case 0x27: daa(); break;
    case 0x2f: cpl(); break;
    case 0x37: setCarry(1); break;
    case 0x3f: setCarry(Reg.carry ^ 1); break;
    case 0x07: rotateA(rlc(Reg.a)); break;
    case 0x0f: rotateA(rrc(Reg.a)); break;
    case 0x17: rotateA(rl(Reg.a)); break;
    case 0x1f: rotateA(rr(Reg.a)); break;
    case 0xcb: executePrefixed<B>(fetch<B>()); break;

    // 16-bit arithmetic
    case 0x03: Reg.bc = stepWord(Reg.bc, 1); break;
    case 0x13: Reg.de = stepWord(Reg.de, 1); break;
    case 0x23: Reg.hl = stepWord(Reg.hl, 1); break;
    case 0x33: Reg.sp = stepWord(Reg.sp, 1); break;
    case 0x0b: Reg.bc = stepWord(Reg.bc, -1); break;
    case 0x1b: Reg.de = stepWord(Reg.de, -1); break;
    case 0x2b: Reg.hl = stepWord(Reg.hl, -1); break;
    case 0x3b: Reg.sp = stepWord(Reg.sp, -1); break;
    case 0x09: addHl(Reg.bc); break;
    case 0x19: addHl(Reg.de); break;
    case 0x29: addHl(Reg.hl); break;
    case 0x39: addHl(Reg.sp); break;
    case 0xe8: Reg.sp = offsetSp(fetchSigned<B>()); idle(); break;

    // Jumps: always, then on NZ, Z, NC and C
    case 0x18: jr<B>(true); break;
    case 0x20: jr<B>(Reg.result != 0); break;
    case 0x28: jr<B>(Reg.result == 0); break;
    case 0x30: jr<B>(Reg.carry == 0); break;
    case 0x38: jr<B>(Reg.carry != 0); break;
    case 0xc3: jp<B>(true); break;
    case 0xc2: jp<B>(Reg.result != 0); break;
    case 0xca: jp<B>(Reg.result == 0); break;
    case 0xd2: jp<B>(Reg.carry == 0); break;
    case 0xda: jp<B>(Reg.carry != 0); break;
    case 0xcd: call<B>(true); break;
    case 0xc4: call<B>(Reg.result != 0); break;
    case 0xcc: call<B>(Reg.result == 0); break;
    case 0xd4: call<B>(Reg.carry == 0); break;
    case 0xdc: call<B>(Reg.carry != 0); break;
    case 0xc9: ret<B>(); break;
    case 0xc0: retIf<B>(Reg.result != 0); break;
    case 0xc8: retIf<B>(Reg.result == 0); break;
    case 0xd0: retIf<B>(Reg.carry == 0); break;
    case 0xd8: retIf<B>(Reg.carry != 0); break;
    case 0xd9: reti<B>(); break;
    case 0xe9: Reg.pc = Reg.hl; break;
    case 0xc7: case 0xcf: case 0xd7: case 0xdf: case 0xe7: case 0xef: case 0xf7: case 0xff:
      rst<B>(opcode & 0x38); break;

    // Interrupts and sleep
    case 0xf3: cpu.ime = false; break;
    case 0xfb: ei(); break;
    case 0x76: halt(); break;
    case 0x10: stop(); break;

    default: lockUp();
  }
}
