// Finishes a CPU module from the compiler's text output: see assembly/cpu/README.md.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import binaryen from 'assemblyscript/binaryen';
import { TEMPLATE_SECTION } from '../../js/cpu/compiler/operations.ts';
import { extractTemplate, TEMPLATE_EXPORTS } from './cpu-template.ts';
import { FEATURES } from './features.ts';

const REGISTER = /\bglobal\.([gs]et) (\$\S+\/(?:Reg|Slice)\.\w+)/g;
const FUNCTION = /^ \(func (\S+)[^\n]*\n[^]*?^ \)$/gm;

/** A function that the interpreter calls would see stale registers. */
function checkCallees(root: string, functions: Map<string, string>): void {
  const reached = new Set([root]);
  for (const name of reached) {
    const body = functions.get(name) ?? '';
    if (name !== root && body.search(REGISTER) >= 0) throw new Error(`${name} uses a register, but ${root} calls it`);
    for (const [, callee] of body.matchAll(/\bcall (\$[^\s)]+)/g)) reached.add(callee);
  }
}

/** V8 keeps locals in machine registers, and globals in memory. */
function localiseRegisters(text: string, name: string): string {
  const functions = new Map([...text.matchAll(FUNCTION)].map(([body, functionName]) => [functionName, body]));
  checkCallees(name, functions);
  const body = functions.get(name)!;
  const registers = new Set([...body.matchAll(REGISTER)].map((match) => match[2]));
  if (!registers.size) throw new Error(`${name} uses no register`);
  const locals = [...registers].map((register) => `\n  (local ${register} i32)`).join('');
  const rewritten = body.replace(REGISTER, 'local.$1 $2').replace('\n', () => `${locals}\n`);
  return text.replace(body, () => rewritten);
}

export function finishCpuModule(textFile: string, output: string): void {
  const text = readFileSync(textFile, 'utf8');
  const exportedAs = (name: string): string => new RegExp(`\\(export "${name}" \\(func (\\S+)\\)\\)`).exec(text)![1];
  const module = binaryen.parseText(localiseRegisters(text, exportedAs('interpret')));
  module.setFeatures(FEATURES);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  // No address is out of bounds, so a dummy read of plain memory can go.
  binaryen.setTrapsNeverHappen(true);
  for (const name of ['interpret', 'templateStep']) module.optimizeFunction(exportedAs(name).slice(1));
  binaryen.setTrapsNeverHappen(false);
  const template = extractTemplate(module.emitStackIR());
  for (const name of TEMPLATE_EXPORTS) module.removeExport(name);
  module.runPasses(['remove-unused-module-elements']);
  module.addCustomSection(TEMPLATE_SECTION, Buffer.from(JSON.stringify(template)));
  if (!module.validate()) throw new Error(`${output} is not valid`);
  writeFileSync(output, module.emitBinary());
  module.dispose();
  rmSync(textFile);
}
