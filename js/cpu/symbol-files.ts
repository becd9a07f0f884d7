import { badInput, quote } from '../core/errors.ts';
import type { BankedAddress } from './symbols.ts';

type Definition = [name: string, place: BankedAddress];

interface Format {
  /** Whether a line is a sure sign of this format. */
  sign: RegExp;
  /** The lines, apart from blank ones, that define no address. */
  ignored: RegExp;
  line: RegExp;
  example: string;
}

/** In the order in which their signs are looked for. A file with none is dasm's. */
const FORMATS: Format[] = [
  {
    sign: /^al\s+(?:C:)?[\da-f]+\s+\./i,
    ignored: /^(?:;|break\s)/,
    line: /^al\s+(?:C:)?(?<value>[\da-f]+)\s+\.(?<name>\S+)$/i,
    example: 'an ld65 label, such as "al 00F000 .Main"',
  },
  {
    // A line of one word, and the words after a name, are kept for later versions of the format.
    sign: /^(?:;.*rgblink|(?:[\da-f]+|BOOT):[\da-f]+\s|\d[\da-f]*\s+[a-z_])/i,
    ignored: /^[^\s;]*\s*(?:;|$)/,
    line: /^(?:(?<bank>[\da-f]+):|BOOT:)?(?<value>[\da-f]+)\s+(?<name>[^\s;]+)/i,
    example: 'an RGBDS symbol, such as "01:4A2F Main"',
  },
  {
    // dasm also lists the names that were never defined, and those that stand for text or for an expression.
    sign: /^/,
    ignored: /^(?:---|;|\S+\s+\S+\s+(?:\?{4}|str\b|eqm\b))/,
    line: /^(?<name>\S+)\s+(?<value>[\da-f]+)(?:[\s;]|$)/i,
    example: 'a dasm symbol, such as "Main f000"',
  },
];

/** RGBDS writes a character outside ASCII as its number. */
function unescape(name: string): string {
  return name.replace(/\\(?:u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4}))/g, (_, short, long) =>
    String.fromCodePoint(parseInt(short ?? long, 16)),
  );
}

export function readSymbolFile(text: string, file: string): Definition[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const format = FORMATS.find(({ sign }) => lines.some((line) => sign.test(line)))!;
  return lines.flatMap((line, index): Definition[] => {
    if (!line || format.ignored.test(line)) return [];
    const { name, value, bank } =
      format.line.exec(line)?.groups ?? badInput(`${file}:${index + 1}: ${quote(line)} is not ${format.example}`);
    const address = Number(BigInt.asIntN(64, BigInt(`0x${value}`)));
    return [[unescape(name), bank ? { bank: parseInt(bank, 16), address } : { address }]];
  });
}
