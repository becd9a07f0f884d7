const isOrdinaryInstance = Function.prototype[Symbol.hasInstance];

/**
 * In a page with no bundler each subpath is one file, with its own copy of the classes that they share. This makes
 * `instanceof` hold between the copies of a class whose objects pass from one subpath to another.
 */
export function brand(kind: { prototype: object }, name: string): void {
  const mark = Symbol.for(`cartwright.${name}`);
  Object.defineProperty(kind.prototype, mark, { value: true });
  Object.defineProperty(kind, Symbol.hasInstance, {
    value(this: object, value: Record<symbol, true> | undefined): boolean {
      // A subclass inherits this method, but not the right to every object with the mark.
      return this === kind ? value?.[mark] === true : isOrdinaryInstance.call(this, value);
    },
  });
}
