// OAM DMA takes 160 M-cycles. The CPU can neither see OAM nor change the source in that time, so the bytes move at once.
import { noteWrite } from '../shared/baseline';
import { now } from '../shared/clock';
import { MEMORY, NEVER } from '../shared/state';
import { M_CYCLE } from '../sm83/cycles';
import { changeVideo, storeVideo } from './journal';
import { dma, DMA_PHASE, DmaPhase, isCopying, OAM, OAM_ADDRESS, OAM_SIZE, plain, Port } from './video';

/** The top two pages of the address space are out of its reach, and give work RAM. */
@inline
function sourceAddress(): u32 {
  const page = plain(Port.Dma);
  return (page >= 0xe0 ? page - 0x20 : page) << 8;
}

/** It starts after one idle M-cycle, through which an earlier copy goes on. */
export function beginDma(): void {
  if (!isCopying()) dma.startsAt = now() + 2 * M_CYCLE;
  dma.endsAt = now() + (2 + OAM_SIZE) * M_CYCLE;
  storeVideo(DMA_PHASE, DmaPhase.Starting);
}

function copy(): void {
  storeVideo(DMA_PHASE, DmaPhase.Copying);
  noteWrite(OAM - MEMORY);
  const source = sourceAddress();
  const location = Board.locate(source);
  for (let offset: u32 = 0; offset < OAM_SIZE; offset += 4) {
    const bits = load<u32>(OAM + offset) ^ (location ? load<u32>(location + offset) : peekWord(source + offset));
    if (bits) changeVideo(OAM + offset, bits);
  }
}

function peekWord(address: u32): u32 {
  let word: u32 = 0;
  for (let byte: u32 = 0; byte < 4; byte++) word |= Board.peek(address + byte) << (8 * byte);
  return word;
}

@inline
export function dmaEvent(): i64 {
  if (!isCopying()) return NEVER;
  return load<u8>(DMA_PHASE) == DmaPhase.Starting ? dma.endsAt - OAM_SIZE * M_CYCLE : dma.endsAt;
}

@inline
export function syncDma(): void {
  if (dmaEvent() > now()) return;
  if (load<u8>(DMA_PHASE) == DmaPhase.Starting) copy();
  if (dma.endsAt <= now()) storeVideo(DMA_PHASE, DmaPhase.Idle);
}

@inline
export function hasBuses(): bool {
  return now() < dma.endsAt && now() >= dma.startsAt;
}

/** Video RAM has a bus of its own, and the cartridge and work RAM share the other. */
@inline
export function sharesBus(address: u32): bool {
  return address < OAM_ADDRESS && hasBuses() && (address >> 13 == 4) == (sourceAddress() >> 13 == 4);
}

export function byteInTransit(): u32 {
  return Board.peek(sourceAddress() + ((OAM_SIZE - <u32>(dma.endsAt - now()) / M_CYCLE) & 0xff));
}
