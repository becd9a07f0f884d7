// The report on each Pokémon, as bars.
import {
  addCounts,
  FEWEST_FOR_A_RATE,
  totalOf,
  type Appearances,
  type PokemonReport,
  type Report,
} from '../../battle/report.ts';
import { winRate } from '../../battle/tally.ts';
import { PLAYERS, type Player } from '../../battle/types.ts';
import { grouped, percent } from '../../core/format.ts';
import { bar, shareBar } from '../charts/bars.ts';
import { facts, keyed } from '../shell/controls.ts';
import { html, type Child } from '../shell/dom.ts';

function knockoutsABattle({ knockouts, brought }: PokemonReport): number {
  return totalOf(knockouts) / (brought.battles || 1);
}

function pokemonView(pokemon: PokemonReport, player: Player, report: Report, hasPreview: boolean): HTMLElement {
  const { name, brought, led, moves, fellTo, otherFaints } = pokemon;
  const measure = (share: number, text: string): Child => html('span', 'measure', bar(share), text);
  const appearances = (own: Appearances): Child => {
    const { rate, decided } = winRate(own, player);
    const share = own.battles / report.battles;
    return measure(share, `${percent(share, 0)}${decided < FEWEST_FOR_A_RATE ? '' : `, and won ${percent(rate!, 0)}`}`);
  };
  const mostKnockouts = Math.max(1, ...[...report.p1, ...report.p2].map(knockoutsABattle));
  const faints = addCounts(fellTo, otherFaints);
  const faintsABattle = totalOf(faints) / brought.battles;
  const came = brought.battles > 0;
  const isEverLeft = report[player].some((other) => other.brought.battles < report.battles);
  const entries = [
    isEverLeft && (['Brought', appearances(brought)] as const),
    came && hasPreview && (['Led', appearances(led)] as const),
    came &&
      ([
        'Knockouts',
        measure(knockoutsABattle(pokemon) / mostKnockouts, `${knockoutsABattle(pokemon).toFixed(2)} a battle`),
      ] as const),
    came && (['Fainted', measure(faintsABattle, `${faintsABattle.toFixed(2)} a battle`)] as const),
    faintsABattle > 0 && (['Fell to', shareBar(faints)] as const),
    totalOf(moves) > 0 && (['Used', shareBar(moves)] as const),
  ];
  return html('li', `pokemon ${player}`, html('h4', {}, name), facts(entries, 'measures'));
}

export function reportView(report: Report, hasPreview: boolean): Child {
  const side = (player: Player): Child =>
    html(
      'div',
      {},
      html('h3', {}, keyed(player, `Team ${player}`)),
      html(
        'ul',
        'report',
        report[player].map((pokemon) => pokemonView(pokemon, player, report, hasPreview)),
      ),
    );
  return [html('div', 'columns', PLAYERS.map(side)), html('p', 'note', `Over ${grouped(report.battles)} battles.`)];
}
