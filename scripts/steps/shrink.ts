// Makes a module smaller to download, and leaves its code as it is.
import { bytes, constant, unsigned, type Code } from '../../js/cpu/compiler/encoding.ts';

const HEADER_SIZE = 8;
const [CUSTOM_SECTION, DATA_SECTION, DATA_COUNT_SECTION, END] = [0, 11, 12, 0x0b];
/** Zeros past this many are still left out. */
const LONGEST_GAP = 1024;

interface Segment {
  address: number;
  data: Code;
}

class Reader {
  private readonly code: Code;
  private at = 0;

  constructor(code: Code) {
    this.code = code;
  }

  get isDone(): boolean {
    return this.at === this.code.length;
  }

  /** A LEB128 number that is not negative. */
  number(): number {
    const byte = this.code.charCodeAt(this.at++);
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  sized(): Code {
    const size = this.number();
    return this.code.slice(this.at, (this.at += size));
  }
}

const sized = (code: Code): Code => unsigned(code.length) + code;

/** Binaryen cuts the data at every run of nine zeros. Thousands of headers do not compress, where the zeros would. */
function readJoined(section: Code): Segment[] {
  const reader = new Reader(section);
  const segments: Segment[] = [];
  for (let left = reader.number(); left; left--) {
    const [kind, , address] = [reader.number(), reader.number(), reader.number(), reader.number()];
    const last = segments.at(-1);
    const gap = last ? address - last.address - last.data.length : Infinity;
    if (kind !== 0 || gap < 0) throw new Error('data segments must be active, and in the order of their addresses');
    if (gap > LONGEST_GAP) segments.push({ address, data: reader.sized() });
    else last!.data += bytes(0).repeat(gap) + reader.sized();
  }
  return segments;
}

/** The same module, without its functions' names and with neighbouring data segments joined. Its memory must start as zeros. */
export function shrink(binary: Uint8Array): Uint8Array {
  const code = Buffer.from(binary).toString('latin1');
  const reader = new Reader(code.slice(HEADER_SIZE));
  let joined = code.slice(0, HEADER_SIZE);
  while (!reader.isDone) {
    const id = reader.number();
    let section = reader.sized();
    if (id === DATA_SECTION) {
      const segments = readJoined(section);
      const write = ({ address, data }: Segment): Code => bytes(0) + constant(address) + bytes(END) + sized(data);
      section = unsigned(segments.length) + segments.map(write).join('');
    }
    if (id === CUSTOM_SECTION && section.startsWith(sized('name'))) continue;
    // Only code that names a segment needs their count, and such a module would now be refused.
    if (id !== DATA_COUNT_SECTION) joined += bytes(id) + sized(section);
  }
  return Buffer.from(joined, 'latin1');
}
