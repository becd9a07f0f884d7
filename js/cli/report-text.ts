import {
  addCounts,
  FEWEST_FOR_A_RATE,
  totalOf,
  type Appearances,
  type Counts,
  type PokemonReport,
  type Report,
} from '../battle/report.ts';
import { winRate } from '../battle/tally.ts';
import { PLAYERS, type Player } from '../battle/types.ts';
import { grouped, percent, table } from '../core/format.ts';

const MOST_NAMED = 3;
const MOST_MOVES = 5;

/** A table for each side, and the moves that each Pokémon used. */
export function reportText(report: Report, ofBattles: number): string {
  const scope = report.battles < ofBattles ? `, in ${grouped(report.battles)} of the battles` : '';
  return PLAYERS.map((player) => `${player}'s Pokémon${scope}:\n${sideText(report, player)}`).join('\n\n');
}

function sideText({ battles, ...teams }: Report, player: Player): string {
  const team = teams[player];
  // With no team preview, everyone comes and the first leads.
  const varies = (['brought', 'led'] as const).filter((kind) =>
    team.some((pokemon) => pokemon.brought.battles < battles || pokemon[kind].battles % battles !== 0),
  );
  const appearances = (own: Appearances): string[] => {
    const { rate, decided } = winRate(own, player);
    return [percent(own.battles / battles, 0), decided < FEWEST_FOR_A_RATE ? '-' : percent(rate!, 0)];
  };
  const row = (pokemon: PokemonReport): string[] => {
    const { name, brought, knockouts, fellTo, otherFaints } = pokemon;
    const faints = addCounts(fellTo, otherFaints);
    const each = (counts: Counts): string => (brought.battles ? (totalOf(counts) / brought.battles).toFixed(2) : '-');
    const lineUp = varies.flatMap((kind) => appearances(pokemon[kind]));
    return [name, ...lineUp, each(knockouts), each(faints), shares(faints, MOST_NAMED)];
  };
  const heads = ['', ...varies.flatMap((kind) => [kind, 'won then']), 'KOs a battle', 'faints', 'fell to'];
  const moves = team
    .filter(({ brought }) => brought.battles)
    .map(({ name, moves }) => [name, shares(moves, MOST_MOVES) || 'no move']);
  const align = `l${'r'.repeat(heads.length - 2)}l`;
  return [table([heads, ...team.map(row)], align), table([['', 'used'], ...moves], 'll')]

    .join('\n\n')
    .replace(/^(?=.)/gm, '  ');
}

function shares(counts: Counts, most: number): string {
  const total = totalOf(counts);
  const largest = Object.entries(counts)
    .sort(([, a], [, b]) => b - a)
    .slice(0, most);
  return largest.map(([name, count]) => `${name} ${percent(count / total, 0)}`).join(', ');
}
