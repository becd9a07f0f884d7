// Has the core count what each Pokémon does, and puts names to the counts.
import { Counted, REPORT_ROWS, SIDE_STRIDE } from '../../assembly/battle/report-terms.ts';
import { ReportRow } from '../../build/gen1.layout.ts';
import { CartwrightError } from '../core/errors.ts';
import { distinctNames } from '../core/format.ts';
import type { Battle, Core } from './battle.ts';
import { sumCounts, type Appearances, type Counts, type PokemonReport, type Report } from './report.ts';
import { PLAYERS, RESULTS } from './types.ts';

interface Row {
  pokemon: number;
  counted: Counted;
  subject: number;
  count: number;
}

/** A module has one table of counts. */
const gathering = new WeakSet<Core>();

/** Runs `play`, which plays that many battles from `battle` with the core's reporting calls. */
export function gatherReport(battle: Battle, battles: number, play: () => void): Report {
  const { core } = battle;
  if (gathering.has(core)) throw new CartwrightError('argument', 'a policy cannot ask for a report within a report');
  gathering.add(core);
  try {
    const address = core.wasm.openReport();
    play();
    return { battles, ...nameRows(battle, readRows(new DataView(core.wasm.memory.buffer, address))) };
  } finally {
    gathering.delete(core);
  }
}

function readRows(table: DataView): Row[] {
  const rows: Row[] = [];
  for (let at = 0; at < REPORT_ROWS * ReportRow.SIZE; at += ReportRow.SIZE) {
    const counted = table.getUint16(at + ReportRow.counted, true);
    if (!counted) continue;
    const [pokemon, subject] = [
      table.getUint16(at + ReportRow.pokemon, true),
      table.getUint32(at + ReportRow.subject, true),
    ];
    rows.push({ pokemon, counted, subject, count: table.getFloat64(at + ReportRow.count, true) });
  }
  return rows;
}

function nameRows(battle: Battle, rows: Row[]): Omit<Report, 'battles'> {
  const { core } = battle;
  const teams = PLAYERS.map((player) => distinctNames(battle.team(player).map(({ species }) => species)));
  const sideOf = (pokemon: number): number => Math.floor(pokemon / SIDE_STRIDE);
  const nameOf = (pokemon: number): string => teams[sideOf(pokemon)][pokemon % SIDE_STRIDE];
  const falls = rows.filter((row) => row.counted === Counted.FellToPokemon);

  const describe = (pokemon: number): PokemonReport => {
    const itsRows = rows.filter((row) => row.pokemon === pokemon);
    const own = (kind: Counted): Row[] => itsRows.filter((row) => row.counted === kind);
    const named = (kind: Counted, name: (subject: number) => string): Counts =>
      sumCounts(own(kind).map(({ subject, count }) => [name(subject), count]));
    const isAlly = (other: number): boolean => sideOf(other) === sideOf(pokemon);
    const victims = falls.filter((row) => row.subject === pokemon && !isAlly(row.pokemon));
    return {
      name: nameOf(pokemon),
      brought: appearancesIn(own(Counted.Brought)),
      led: appearancesIn(own(Counted.Led)),
      knockouts: sumCounts(victims.map((row) => [nameOf(row.pokemon), row.count])),
      fellTo: named(Counted.FellToPokemon, (other) => `${isAlly(other) ? 'ally ' : ''}${nameOf(other)}`),
      otherFaints: named(Counted.FellToCause, (cause) => (cause ? core.causeName(cause) : 'other effects')),
      moves: named(Counted.Used, (move) => core.moveName(move)),
    };
  };
  const [p1, p2] = teams.map((team, side) => team.map((_, member) => describe(side * SIDE_STRIDE + member)));
  return { p1, p2 };
}

function appearancesIn(rows: Row[]): Appearances {
  const appearances = { battles: 0, p1: 0, p2: 0, tie: 0 };
  for (const { subject, count } of rows) {
    const result = RESULTS[subject];
    appearances.battles += count;
    if (result === 'p1' || result === 'p2' || result === 'tie') appearances[result] += count;
  }
  return appearances;
}
