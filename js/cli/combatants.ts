import type { NameTable } from '../teams/names.ts';

/** A species' name wins over a file of the same name, which `./` in front would pick. */
export function namesFile(source: string, species: NameTable): boolean {
  const looksLikeFile = /^-$|\.(txt|json|gz)$/i.test(source) || process.getBuiltinModule('node:fs').existsSync(source);
  return /[/\\]/.test(source) || (looksLikeFile && !species.find(source));
}
