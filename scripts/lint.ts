// oxlint cannot parse decorators on functions and constants, so AssemblyScript is linted on a copy without them.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { filesIn } from './files.ts';
import { layerFaults } from './layers.ts';

const DECORATOR =
  /@(?:inline|hot|specialised|lazy|unsafe|unmanaged|final|global|external|operator)\b(?:\.\w+)?(?:\([^)]*\))? ?/g;

function oxlint(cwd: string, ...args: string[]): boolean {
  const program = resolve('node_modules/oxlint/bin/oxlint');
  return spawnSync(process.execPath, [program, '--deny-warnings', ...args], { cwd, stdio: 'inherit' }).status === 0;
}

function lintAssembly(): boolean {
  const copy = mkdtempSync(join(tmpdir(), 'cartwright-lint-'));
  try {
    copyFileSync('.oxlintrc.json', join(copy, '.oxlintrc.json'));
    const specs = filesIn('test').filter((file) => file.endsWith('.spec.ts'));
    for (const file of [...filesIn('assembly'), ...specs]) {
      mkdirSync(dirname(join(copy, file)), { recursive: true });
      writeFileSync(join(copy, file), readFileSync(file, 'utf8').replace(DECORATOR, ''));
    }
    return oxlint(copy);
  } finally {
    rmSync(copy, { recursive: true });
  }
}

const faults = layerFaults();
for (const fault of faults) console.error(fault);
const passed = [oxlint('.', '--ignore-pattern', '/assembly/', '--ignore-pattern', '*.spec.ts'), lintAssembly()];
process.exitCode = passed.every(Boolean) && !faults.length ? 0 : 1;
