// Runs a template with the program's bytes known and everything else unknown. What can be worked out now is; the rest
// comes out as code. The result is that one instruction, with no fetching or decoding left in it.
import { Mark } from '../../../assembly/cpu/protocol.ts';
import { access, bytes, type Code, constant, getLocal, setLocal } from './encoding.ts';
import { type Callee, CYCLES_LEFT, FOLDS, isLoad, isStore, Op, PC, type Template } from './operations.ts';
import { codeOf, highest, known, lowest, operate, unknown, type Value } from './values.ts';

/** Where one way through an instruction leads. */
export interface Exit {
  /** The next instruction's address. If it is not known, the code has set PC. */
  target?: number;
  /** Absent if a device has had a say, or the slice was ended. */
  cycles?: number;
  /** The instruction has not run, and is left to the interpreter. */
  givesUp?: boolean;
  /** It has run and comes back to itself, which is left to the interpreter too. */
  isTrap?: boolean;
}

/** Whether only the running code knows where it leads, as for a return. */
export const isComputed = ({ target, givesUp, isTrap }: Exit): boolean => target === undefined && !givesUp && !isTrap;

/** Code, and then either an exit or a choice on the condition that the code leaves on the stack. */
export type Tree = { code: Code } & (Exit | { yes: Tree; no: Tree });

/** Addresses among which only those with `Mark.Constant` are code. `marks` is where the marks are kept. */
export interface Span {
  first: number;
  size: number;
  marks: number;
}

/** What the template may ask about the program. */
export interface Program {
  /** Where the byte at an address is kept, or 0 if it cannot be compiled. */
  locate(address: number): number;
  /** The byte at a location, unless it must be read afresh each time. */
  constantAt(location: number): number | undefined;
  /** For a known address, whether a write there changes the compiled code; for any other, the addresses at which it might. */
  holdsCode(address: number | undefined): boolean | Span;
  expectReturn(address: number): void;
  readonly isWatching: boolean;
}

/** Local 0 is the function's parameter. The registers follow, and then each instruction's temporaries. */
export const localOf = (register: number): number => 1 + register;

/** Each access to an unknown address multiplies the paths, so those that go on past a device are rationed. */
const MOST_RARE_FORKS = 6;

const ZERO = known(0);

/** The most that a load can give. */
const boundOfLoad = (op: number): number =>
  op === Op['i32.load8_u'] ? 0xff : op === Op['i32.load16_u'] ? 0xffff : Infinity;

/** The code of an address and of an access to it. A known part that cannot wrap goes into the instruction's offset. */
function addressed(address: Value, op: number, offset: number): [address: Code, access: Code] {
  if (!address.code || highest(address) === Infinity) return [codeOf(address), access(op, offset)];
  return [address.code, access(op, offset + address.plus)];
}

/** Where to go on when a function of the template returns. */
interface Caller {
  operations: number[];
  at: number;
  locals: readonly Value[];
  caller?: Caller;
}

/** One way through an instruction, so far. The registers' locals are not written until it ends. */
class Path {
  code: Code = '';
  constructor(
    readonly stack: Value[],
    public locals: Value[],
    readonly registers: Value[],
    public temporaries: number,
    public caller?: Caller,
    /** It has called a device, or read a byte of its own that it might go on to overwrite. */
    public isCommitted = false,
  ) {}

  fork(): Path {
    return new Path(
      this.stack.slice(),
      this.locals.slice(),
      this.registers.slice(),
      this.temporaries,
      this.caller,
      this.isCommitted,
    );
  }

  /** Leaves the instruction to the interpreter, unless the path has done something that cannot be done twice. */
  giveUp(): Tree | undefined {
    return this.isCommitted || !this.registers[CYCLES_LEFT].code ? undefined : { code: '', givesUp: true };
  }

  pop(): Value {
    return this.stack.pop()!;
  }

  /** Runs code now, and keeps its result. */
  keep(code: Code, most = Infinity, plus = 0): Value {
    const local = this.temporaries++;
    this.code += code + setLocal(local);
    return unknown(getLocal(local), most, plus);
  }

  /** A value that may be used more than once must not repeat its work. */
  share(value: Value): Value {
    return value.code && value.code.length > 2 ? this.keep(value.code, value.most, value.plus) : value;
  }
}

export class Specialiser {
  /** How many locals the code so far needs. */
  locals: number;
  readonly #template: Template;
  readonly #program: Program;
  readonly #initial: Value[];
  #rareForks = 0;
  /** The template's callees that the module really has, in the order of their imports. */
  readonly imports: Template['callees'];

  constructor(template: Template, program: Program) {
    this.#template = template;
    this.#program = program;
    this.locals = localOf(template.registers);
    this.#initial = Array.from({ length: template.registers }, (_, register) => unknown(getLocal(localOf(register))));
    // A register is no wider than the field that it is loaded from.
    const entered = this.#start([...this.#initial]);
    this.#walk(template.enter, 0, entered);
    this.#initial = this.#initial.map(({ code }, register) => unknown(code!, entered.registers[register].most));
    this.imports = template.callees.filter(({ isExport }) => isExport);
  }

  /** Gives nothing for an instruction that cannot be known ahead. */
  instruction(address: number): Tree | undefined {
    this.#rareForks = 0;
    return this.#walk(this.#template.step, 0, this.#start(this.#initial.with(PC, known(address))));
  }

  /** For the template's `enter` and `leave`, which have no branch. */
  straight(operations: number[]): Code {
    return this.#walk(operations, 0, this.#start([...this.#initial]))!.code;
  }

  #start(registers: Value[]): Path {
    return new Path([], [], registers, localOf(registers.length));
  }

  /** Gives nothing if the path cannot be compiled to its end. */
  #walk(operations: number[], at: number, path: Path): Tree | undefined {
    for (;;) {
      const op = operations[at++];
      const argument = operations[at++];
      if (op === Op.return) {
        if (!path.caller) return this.#finish(path);
        ({ operations, at } = path.caller);
        path.locals = path.caller.locals.slice();
        path.caller = path.caller.caller;
      } else if (op === Op.br) {
        at = argument;
      } else if (op === Op.br_table) {
        const index = path.pop();
        const table = this.#template.tables[argument];
        if (index.code) return undefined;
        at = table[index.plus] ?? table.at(-1);
      } else if (op === Op.br_if || op === Op.if) {
        const condition = path.pop();
        const whenTrue = op === Op.br_if ? argument : at;
        const whenFalse = op === Op.br_if ? at : argument;
        if (condition.code) {
          if (path.isCommitted && this.#rareForks++ >= MOST_RARE_FORKS) return undefined;
          const yes = this.#walk(operations, whenTrue, path.fork()) ?? path.giveUp();
          const no = this.#walk(operations, whenFalse, path.fork()) ?? path.giveUp();
          return yes && no && { code: path.code + codeOf(condition), yes, no };
        }
        at = condition.plus ? whenTrue : whenFalse;
      } else if (op === Op.call) {
        const callee = this.#template.callees[argument];
        const operands = path.stack.splice(path.stack.length - callee.parameters);
        if (callee.code) {
          path.caller = { operations, at, locals: path.locals, caller: path.caller };
          path.locals = operands.map((operand) => path.share(operand));
          operations = callee.code;
          at = 0;
        } else if (!this.#call(callee, operands, path)) {
          return undefined;
        }
      } else {
        this.#apply(op, argument, path);
      }
    }
  }

  #apply(op: number, argument: number, path: Path): void {
    const { stack, locals, registers } = path;
    if (op === Op['i32.const']) stack.push(known(argument));
    else if (op === Op['local.get']) stack.push(locals[argument] ?? ZERO);
    else if (op === Op['local.set']) locals[argument] = path.share(path.pop());
    else if (op === Op['local.tee']) stack.push((locals[argument] = path.share(path.pop())));
    else if (op === Op['global.get']) stack.push(registers[argument]);
    else if (op === Op['global.set']) registers[argument] = path.share(path.pop());
    else if (op === Op.drop) stack.pop();
    else if (isLoad(op)) stack.push(path.keep(addressed(path.pop(), op, argument).join(''), boundOfLoad(op)));
    else if (isStore(op)) {
      const value = codeOf(path.pop());
      path.code += addressed(path.pop(), op, argument).join(value);
    } else if (op === Op.select) {
      const choice = stack.splice(-3);
      const most = Math.max(highest(choice[0]), highest(choice[1]));
      stack.push(
        choice[2].code ? unknown(choice.map(codeOf).join('') + bytes(op), most) : choice[choice[2].plus ? 0 : 1],
      );
    } else {
      const second = FOLDS[op].length === 2 ? path.pop() : undefined;
      stack.push(operate(op, path.pop(), second));
    }
  }

  /** Returns whether the call could be dealt with. */
  #call(callee: Callee, operands: Value[], path: Path): boolean {
    if (callee.name === 'giveUp') return false;
    if (callee.name === 'codeByte') return this.#fetch(operands[0].plus, path);
    if (callee.name === 'holdsCode') path.stack.push(this.#holdsCode(operands[0], operands[1], path));
    else if (callee.name === 'isWatching') path.stack.push(known(this.#program.isWatching));
    else if (callee.name === 'expectReturn') this.#program.expectReturn(operands[0].plus);
    else {
      const code = operands.map(codeOf).join('') + bytes(Op.call, this.imports.indexOf(callee));
      path.isCommitted = true;
      if (callee.results) path.stack.push(path.keep(code));
      else path.code += code;
    }
    return true;
  }

  #fetch(address: number, path: Path): boolean {
    const location = this.#program.locate(address);
    if (!location) return false;
    // A path that has ended the slice may have overwritten the rest of its own instruction, as JSR can.
    const byte = path.registers[CYCLES_LEFT].code ? this.#program.constantAt(location) : undefined;
    path.isCommitted ||= byte === undefined;
    path.stack.push(
      byte === undefined ? path.keep(constant(0) + access(Op['i32.load8_u'], location), 0xff) : known(byte),
    );
    return true;
  }

  #holdsCode(address: Value, { plus: size }: Value, path: Path): Value {
    if (!address.code) return known([0, size - 1].some((offset) => this.#program.holdsCode(address.plus + offset)));
    const span = this.#program.holdsCode(undefined) as Span | false;
    if (!span) return ZERO;
    const [first, length] = [span.first - size + 1, span.size + size - 1];
    if (highest(address) < first || lowest(address) >= first + length) return ZERO;
    const isInside = operate(Op['i32.lt_u'], operate(Op['i32.sub'], address, known(first)), known(length));
    const marks = path.keep(addressed(address, Op[size > 1 ? 'i32.load16_u' : 'i32.load8_u'], span.marks).join(''));
    return operate(Op['i32.and'], operate(Op['i32.mul'], isInside, known(Mark.Constant * 0x101)), marks);
  }

  /** The new values all go on the stack before any is stored, since each may depend on the old ones. */
  #finish({ code, registers, temporaries }: Path): Tree {
    const pc = registers[PC];
    const left = registers[CYCLES_LEFT];
    let stores = '';
    registers.forEach((value, register) => {
      if (value === this.#initial[register] || (register === PC && !pc.code)) return;
      code += codeOf(value);
      stores = setLocal(localOf(register)) + stores;
    });
    this.locals = Math.max(this.locals, temporaries);
    return {
      code: code + stores,
      target: pc.code ? undefined : pc.plus,
      cycles: left.code === this.#initial[CYCLES_LEFT].code ? -left.plus : undefined,
    };
  }
}

export function sizeOf(tree: Tree): number {
  return tree.code.length + ('yes' in tree ? sizeOf(tree.yes) + sizeOf(tree.no) : 0);
}

export function exitsOf(tree: Tree): Exit[] {
  return 'yes' in tree ? exitsOf(tree.yes).concat(exitsOf(tree.no)) : [tree];
}
