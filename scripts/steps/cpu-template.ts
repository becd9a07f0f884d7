// Turns a CPU module's three template functions from Binaryen's stack form into the flat form that the compiler reads.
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

export function extractTemplate(text: string): Template {
  const lines = text.split('\n').map((line) => line.trim());
  const find = (start: string): number => lines.findIndex((line) => line.startsWith(start));
  const registers = ['Reg.pc', 'Slice.left'];
  const called: string[] = [];
  const tables: number[][] = [];

  function flatten(exportName: string): number[] {
    const name = /\(func (\S+)\)\)/.exec(lines[find(`(export "${exportName}"`)])![1];
    const code: number[] = [];
    const locals: string[] = [];
    const blocks: Block[] = [];
    const jump = (op: number): Patch => {
      const at = code.push(op, 0) - 1;
      return (target) => (code[at] = target);
    };
    const patchesOf = (label: string): Patch[] => blocks.findLast((block) => block.label === label)!.patches;

    for (
      let at = lines.findIndex((line) => line.split(' ', 2)[1] === name && line.startsWith('(func')) + 1;
      lines[at] !== ')';
      at++
    ) {
      const [op, ...operands] = lines[at].split(' ');
      const [first = ''] = operands;
      if (op === '(local' || op === 'nop' || op === 'unreachable') continue;
      if (op === 'block') blocks.push({ label: first, patches: [] });
      else if (op === 'if') blocks.push({ patches: [], otherwise: jump(Op.if) });
      else if (op === 'else') {
        const { otherwise } = blocks.pop()!;
        blocks.push({ patches: [jump(Op.br)] });
        otherwise!(code.length);
      } else if (op === 'end') {
        const { patches, otherwise } = blocks.pop()!;
        for (const patch of [...patches, otherwise]) patch?.(code.length);
      } else if (op === 'br' || op === 'br_if') patchesOf(first).push(jump(Op[op]));
      else if (op === 'br_table') {
        const table: number[] = [];
        operands.forEach((label, index) => patchesOf(label).push((target) => (table[index] = target)));
        code.push(Op.br_table, tables.push(table) - 1);
      } else if (op === 'call') code.push(Op.call, indexOf(called, first));
      else if (op === 'loop' || !(op in Op)) throw new Error(`a template cannot use ${lines[at]}`);
      else code.push(Op[op as keyof typeof Op], argumentOf(op, first, locals));
    }
    return [...code, Op.return, 0];
  }

  function argumentOf(op: string, operand: string, locals: string[]): number {
    if (op.startsWith('local.')) return indexOf(locals, operand);
    if (!op.startsWith('global.')) return Number(/^(?:offset=)?(-?\d+)$/.exec(operand)?.[1] ?? 0);
    const register = /\/((?:Reg|Slice)\.\w+)$/.exec(operand);
    if (!register) throw new Error(`a template cannot use the global ${operand}`);
    return indexOf(registers, register[1]);
  }

  function describe(name: string): Callee {
    const mentions = lines.filter((line) => line.includes(`(func ${name} `) || line.includes(`(func ${name})`));
    const known = /\((?:export|import "compiler") "(\w+)"/.exec(mentions.join());
    if (!known) throw new Error(`a template calls ${name}, so the module must export it`);
    const signature = mentions.find((line) => !line.startsWith('(export'))!;
    const [parameters, results = ''] = signature
      .slice(signature.indexOf(name) + name.length)
      .replace(/\(type \S+\)/, '')
      .split('(result');
    return {
      name: known[1],
      isQuestion: known[0].includes('import'),
      parameters: parameters.split('i32').length - 1,
      results: results ? 1 : 0,
    };
  }

  const [enter, step, leave] = TEMPLATE_EXPORTS.map(flatten);
  return { enter, step, leave, tables, callees: called.map(describe), registers: registers.length };
}
