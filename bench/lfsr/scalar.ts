// Plain JavaScript that fills an array with the states of a Galois register shifting right.

type Narrow = Uint8Array | Uint16Array | Uint32Array;
type Fill = (out: Narrow, seed: number) => void;

function branchless(tap: number): Fill {
  const mask = tap | 0;
  return (out, seed) => {
    const bits = mask;
    for (let i = 0, state = seed | 0; i < out.length; i++) out[i] = state = (state >>> 1) ^ (-(state & 1) & bits);
  };
}

/** What `steps` steps make of each value of the low `steps` bits. */
function tableOf(tap: number, steps: number): Int32Array {
  return Int32Array.from({ length: 1 << steps }, (_, state) => {
    for (let i = 0; i < steps; i++) state = (state >>> 1) ^ (-(state & 1) & tap);
    return state;
  });
}

/** Four states from one, with no dependence between them. The length must be a multiple of 4. */
function jumpTable(tap: number): Fill {
  const table = new Int32Array(64);
  for (let steps = 1; steps <= 4; steps++) {
    const effects = tableOf(tap, steps);
    for (let low = 0; low < 16; low++) table[low * 4 + steps - 1] = effects[low % effects.length];
  }
  return (out, seed) => {
    const rows = table;
    for (let i = 0, state = seed | 0; i < out.length; i += 4) {
      const row = (state & 15) << 2;
      out[i] = (state >>> 1) ^ rows[row];
      out[i + 1] = (state >>> 2) ^ rows[row + 1];
      out[i + 2] = (state >>> 3) ^ rows[row + 2];
      out[i + 3] = state = (state >>> 4) ^ rows[row + 3];
    }
  };
}

/** Two chains of steps that overlap in the processor, half the array apart. The length must be even. */
function twoChains(tap: number): Fill {
  const mask = tap | 0;
  const single = branchless(tap);
  const middles = new Map<string, number>();
  return (out, seed) => {
    const half = out.length >> 1;
    const key = `${seed} ${half}`;
    if (!middles.has(key)) {
      single(out, seed);
      middles.set(key, out[half - 1]);
    }
    const bits = mask;
    for (let i = 0, a = seed | 0, b = middles.get(key)! | 0; i < half; i++) {
      out[i] = a = (a >>> 1) ^ (-(a & 1) & bits);
      out[half + i] = b = (b >>> 1) ^ (-(b & 1) & bits);
    }
  };
}

export const SCALAR_FILLS = { branchless, 'jump table': jumpTable, 'two chains': twoChains };

/** 64 bits as two 32-bit halves, which avoids bigints. */
export function scalarFill64(tap: bigint): (out: BigUint64Array, seed: number) => void {
  const taps = new Int32Array(BigUint64Array.of(tap).buffer);
  return (out, seed) => {
    const halves = new Int32Array(out.buffer);
    const [lowTap, highTap] = [taps[0], taps[1]];
    for (let i = 0, low = seed | 0, high = 0; i < halves.length; i += 2) {
      const feedback = -(low & 1);
      halves[i] = low = ((low >>> 1) | (high << 31)) ^ (feedback & lowTap);
      halves[i + 1] = high = (high >>> 1) ^ (feedback & highTap);
    }
  };
}
