// Turns a CPU module's template from Binaryen's stack form into the flat form that the compiler reads.
import { type Callee, Op, type Template } from '../../js/cpu/compiler/operations.ts';

export const TEMPLATE_EXPORTS = ['templateEnter', 'templateStep', 'templateLeave'];

/** Fills in a jump once its block has ended. */
type Patch = (target: number) => void;

interface Block {
  label?: string;
  patches: Patch[];
  /** The jump that an `if` makes when its condition fails, until an `else` claims it. */
  otherwise?: Patch;
}

function indexOf(names: string[], name: string): number {
  return names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
}

class Flattener {
  readonly tables: number[][] = [];
  readonly registers = ['Reg.pc', 'Slice.left'];
  readonly called: string[] = [];
  readonly #lines: string[];

  constructor(text: string) {
    this.#lines = text.split('\n').map((line) => line.trim());
  }

  exportedAs(name: string): string {
    return /\(func (\S+)\)\)/.exec(this.#lines.find((line) => line.startsWith(`(export "${name}"`))!)![1];
  }

  /** A function that the module exports stays a call; any other becomes part of the template. */
  describe(name: string): Callee {
    const mentions = this.#lines.filter((line) => line.includes(`(func ${name} `) || line.includes(`(func ${name})`));
    const [, kind, known] = /\((export|import "compiler") "(\w+)"/.exec(mentions.join()) ?? [];
    const [parameters, results] = mentions.find((line) => !line.startsWith('(export'))!.split('(result');
    const signature = { parameters: parameters.split(' i32').length - 1, results: results ? 1 : 0 };
    return kind
      ? { ...signature, name: known, isExport: kind === 'export' }
      : { ...signature, code: this.flatten(name) };
  }

  flatten(name: string): number[] {
    const start = this.#lines.findIndex((line) => `${line} `.startsWith(`(func ${name} `));
    if (start < 0) throw new Error(`a template cannot call the import ${name}`);
    const locals = [...this.#lines[start].matchAll(/\(param (\S+)/g)].map((match) => match[1]);
    const code: number[] = [];
    const blocks: Block[] = [];
    const jump = (op: number): Patch => {
      const at = code.push(op, 0) - 1;
      return (target) => (code[at] = target);
    };
    const patchesOf = (label: string): Patch[] => blocks.findLast((block) => block.label === label)!.patches;

    for (const line of this.#lines.slice(start + 1, this.#lines.indexOf(')', start))) {
      const [op, ...operands] = line.split(' ');
      const [first = ''] = operands;
      if (op === '(local' || op === 'nop' || op === 'unreachable') continue;
      if (op === 'block') {
        blocks.push({ label: first, patches: [] });
      } else if (op === 'if') {
        blocks.push({ patches: [], otherwise: jump(Op.if) });
      } else if (op === 'else') {
        const { otherwise } = blocks.pop()!;
        blocks.push({ patches: [jump(Op.br)] });
        otherwise!(code.length);
      } else if (op === 'end') {
        const { patches, otherwise } = blocks.pop()!;
        for (const patch of [...patches, otherwise]) patch?.(code.length);
      } else if (op === 'br' || op === 'br_if') {
        patchesOf(first).push(jump(Op[op]));
      } else if (op === 'br_table') {
        const table: number[] = [];
        operands.forEach((label, index) => patchesOf(label).push((target) => (table[index] = target)));
        code.push(Op.br_table, this.tables.push(table) - 1);
      } else if (op in Op && op !== 'loop') {
        code.push(Op[op as keyof typeof Op], this.#argumentOf(op, first, locals));
      } else {
        throw new Error(`a template cannot use ${line}, as ${name} does`);
      }
    }
    return [...code, Op.return, 0];
  }

  #argumentOf(op: string, operand: string, locals: string[]): number {
    if (op === 'call') return indexOf(this.called, operand);
    if (op.startsWith('local.')) return indexOf(locals, operand);
    if (!op.startsWith('global.')) return Number(/^(?:offset=)?(-?\d+)$/.exec(operand)?.[1] ?? 0);
    const register = /\/((?:Reg|Slice|Held)\.\w+)$/.exec(operand);
    if (!register) throw new Error(`a template cannot use the global ${operand}`);
    return indexOf(this.registers, register[1]);
  }
}

export function extractTemplate(text: string): Template {
  const flattener = new Flattener(text);
  const [enter, step, leave] = TEMPLATE_EXPORTS.map((name) => flattener.flatten(flattener.exportedAs(name)));
  const callees: Callee[] = [];
  // The list grows as the callees are flattened.
  for (const name of flattener.called) callees.push(flattener.describe(name));
  return { enter, step, leave, tables: flattener.tables, callees, registers: flattener.registers.length };
}
