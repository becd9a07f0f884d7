import { mkdirSync, readFileSync } from 'node:fs';
import { main as compile } from 'assemblyscript/asc';
import { WEIGHT_SCALE } from '../../js/search/networks.ts';

const MODULE = `build/training/trainer-${process.pid}.wasm`;
/** In pages: room for a million lessons. */
const MEMORY = 17_000;

interface TrainerExports {
  memory: WebAssembly.Memory;
  inputsAddress(): number;
  inputCount(): number;
  meansAddress(): number;
  begin(seed: number): void;
  keepLesson(): number;
  setLessonValue(lesson: number, value: number): void;
  learn(size: number, window: number, rate: number): void;
  takeValueLoss(): number;
  takePriorLoss(): number;
}

/** The module of assembly/search/training, with views of its inputs and of the weights that it has arrived at. */
export interface Learner extends TrainerExports {
  inputs: Float32Array;
  weights: Float32Array;
}

export async function createLearner(weightCount: number): Promise<Learner> {
  mkdirSync('build/training', { recursive: true });
  const flags = ['--target', 'release', '--initialMemory', `${MEMORY}`, '--outFile', MODULE];
  const { error } = await compile(['assembly/search/training/trainer.ts', ...flags], { stderr: process.stderr });
  if (error) throw error;
  const wasm = (await WebAssembly.instantiate(readFileSync(MODULE))).instance.exports as unknown as TrainerExports;
  return {
    ...wasm,
    inputs: new Float32Array(wasm.memory.buffer, wasm.inputsAddress(), wasm.inputCount()),
    weights: new Float32Array(wasm.memory.buffer, wasm.meansAddress(), weightCount),
  };
}

export function encodeWeights(weights: Float32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * weights.length));
  weights.forEach((weight, index) => {
    view.setInt16(2 * index, Math.max(-32767, Math.min(Math.round(weight * WEIGHT_SCALE), 32767)), true);
  });
  return new Uint8Array(view.buffer);
}
