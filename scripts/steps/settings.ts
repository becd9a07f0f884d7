// Binaryen's settings are global, and one module's must not reach the next that the process builds.

type Accessors = Record<string, (value?: unknown) => unknown>;

export async function withOwnSettings(work: () => Promise<void>): Promise<void> {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const accessors = binaryen as unknown as Accessors;
  const before = Object.keys(accessors)
    .filter((name) => name.startsWith('set') && accessors[name.replace('s', 'g')]?.length === 0)
    .map((setter) => [setter, accessors[setter.replace('s', 'g')]()] as const);
  await work();
  for (const [setter, value] of before) accessors[setter](value);
  binaryen.clearPassArguments();
}
