import { InvalidArgumentError } from 'commander';

/** A parser for an option that is a whole number, typed as 10000, 10,000, 10_000, 1e4, 0x2710 or $2710. */
export function integer(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const plain = /^\d{1,3}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, '') : text.replace(/^\$/, '0x');
    const value = plain.trim() ? Number(plain) : NaN;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

/** A parser for an option that may be given more than once. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
