// dasm's syntax, with the usual names for the undocumented opcodes.
import { hex } from '../core/format.ts';
import type { Decoder } from './addressable.ts';

const MNEMONICS = `
  brk ora jam slo nop ora asl slo php ora asl anc nop ora asl slo  bpl ora jam slo nop ora asl slo clc ora nop slo nop ora asl slo
  jsr and jam rla bit and rol rla plp and rol anc bit and rol rla  bmi and jam rla nop and rol rla sec and nop rla nop and rol rla
  rti eor jam sre nop eor lsr sre pha eor lsr asr jmp eor lsr sre  bvc eor jam sre nop eor lsr sre cli eor nop sre nop eor lsr sre
  rts adc jam rra nop adc ror rra pla adc ror arr jmp adc ror rra  bvs adc jam rra nop adc ror rra sei adc nop rra nop adc ror rra
  nop sta nop sax sty sta stx sax dey nop txa ane sty sta stx sax  bcc sta jam sha sty sta stx sax tya sta txs shs shy sta shx sha
  ldy lda ldx lax ldy lda ldx lax tay lda tax lxa ldy lda ldx lax  bcs lda jam lax ldy lda ldx lax clv lda tsx las ldy lda ldx lax
  cpy cmp nop dcp cpy cmp dec dcp iny cmp dex sbx cpy cmp dec dcp  bne cmp jam dcp nop cmp dec dcp cld cmp nop dcp nop cmp dec dcp
  cpx sbc nop isb cpx sbc inc isb inx sbc nop sbc cpx sbc inc isb  beq sbc jam isb nop sbc inc isb sed sbc nop isb nop sbc inc isb`
  .trim()
  .split(/\s+/);

/** By an opcode's low five bits. I is an immediate byte, Z and W are addresses, R is a branch, and - is nothing. */
const OPERANDS = `
  I (Z,x) I (Z,x) Z   Z   Z   Z   - I   - I   W   W   W   W
  R (Z),y - (Z),y Z,x Z,x Z,x Z,x - W,y - W,y W,x W,x W,x W,x`
  .trim()
  .split(/\s+/);

/** The stores, and the instructions that change memory in place. */
const WRITERS = /^(st.|sh.|sax|asl|lsr|ro.|inc|dec|slo|rla|sre|rra|dcp|isb)$/;

function operandOf(opcode: number): string {
  const mnemonic = MNEMONICS[opcode];
  if (opcode === 0x6c) return '(W)';
  if (mnemonic === 'jsr') return 'W';
  if (['brk', 'rti', 'rts', 'jam'].includes(mnemonic)) return '-';
  const operand = OPERANDS[opcode & 0x1f];
  // The opcodes that load or store X index with Y.
  return (opcode & 0xd6) === 0x96 ? operand.replace('x', 'y') : operand;
}

export const decodeMos6502: Decoder = (next, address, name) => {
  const opcode = next();
  const isWrite = WRITERS.test(MNEMONICS[opcode]);
  const operand = operandOf(opcode).replace(/[-IZWR]/, (kind) => {
    if (kind === '-') return '';
    if (kind === 'I') return `#$${hex(next())}`;
    if (kind === 'R') return name((address + 2 + ((next() << 24) >> 24)) & 0xffff, 4);
    return kind === 'Z' ? name(next(), 2, isWrite) : name(next() | (next() << 8), 4, isWrite);
  });
  return `${MNEMONICS[opcode]} ${operand}`.trim();
};
