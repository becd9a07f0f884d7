// What a log's first lines say: the game, its rules and its players.
import { PLAYERS, type Player } from '../../battle/types.ts';
import { checkString } from '../../core/check.ts';
import { badInput, CartwrightError, quote } from '../../core/errors.ts';
import { toId } from '../../core/nearest.ts';
import { findFormat, listFormats } from '../../formats/formats.ts';
import type { NamedFormat } from '../../formats/types.ts';

export interface Header {
  format: NamedFormat;
  /** For the engine. */
  options: Record<string, unknown>;
  /** p1's and p2's. */
  names: string[];
}

const CLAUSES = { sleepClause: 'Sleep Clause Mod', freezeClause: 'Freeze Clause Mod' };

export function readHeader(lines: readonly string[], formatName?: string): Header {
  const field = (name: string): string | undefined =>
    lines.find((line) => line.startsWith(`|${name}|`))?.slice(name.length + 2);
  const [gen, tier, gameType = 'singles'] = ['gen', 'tier', 'gametype'].map(field);
  if (!gen) badInput('this log does not start where its battle does: it has no |gen| line');
  const refuse = (reason: string): never => {
    throw new CartwrightError('unsupported', `this is a log of ${quote(tier ?? `Gen ${gen}`)}, ${reason}`);
  };
  if (gen !== '1' && gen !== '9') refuse(`which is of Gen ${gen.slice(0, 2)}, and Cartwright has Gen 1 and Gen 9`);
  if (gameType !== 'singles' && (gameType !== 'doubles' || gen === '1'))
    refuse(`and Cartwright does not play ${quote(gameType)} in it`);
  const name = formatName ?? tier ?? `gen${gen}${gameType === 'doubles' ? 'doubles' : ''}customgame`;
  if (!formatName && !listFormats().some(({ id }) => id === toId(name))) {
    refuse('a format that Cartwright does not know; name one with the same rules as the format');
  }
  const format = findFormat(name);
  if (format.gen !== Number(gen) || (format.options.format ?? 'singles') !== gameType)
    refuse(`which ${format.name} does not fit`);
  const clauses = Object.entries(CLAUSES).filter(
    ([clause, rule]) =>
      (gen === '1' || clause === 'sleepClause') && lines.some((line) => line.startsWith(`|rule|${rule}`)),
  );
  return {
    format,
    options: {
      format: format.id,
      adjustLevel: false,
      ...Object.fromEntries(clauses.map(([clause]) => [clause, true])),
    },
    names: PLAYERS.map((player) => field(`player|${player}`)?.split('|')[0] || player),
  };
}

/** `given` is a side or a player's name. A player's own stream says whose it is. */
export function findPlayer({ names }: Header, lines: readonly string[], given: unknown): Player {
  const asked = PLAYERS.filter((player) =>
    lines.some((line) => line.startsWith('|request|') && line.includes(`"${player}: `)),
  );
  const sides = `"p1" (${quote(names[0])}) or "p2" (${quote(names[1])})`;
  if (given === undefined && asked.length === 1) return asked[0];
  const id = given === undefined ? '' : toId(checkString(given, 'player'));
  const player = PLAYERS.find((side) => side === id) ?? (id && PLAYERS[names.map(toId).indexOf(id)]);
  if (!player) throw new CartwrightError('argument', `player must be ${sides}, not ${quote(given)}`);
  if (asked.length === 1 && asked[0] !== player)
    badInput(`this is ${asked[0]}'s own stream, with secrets that ${player} never saw`);
  return player;
}
