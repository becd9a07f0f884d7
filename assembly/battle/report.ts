// The counts behind the report on each Pokémon. Each generation feeds them from the events of a step.
import { Counted, REPORT_ROWS, SIDE_STRIDE } from './report-terms';

/** A row of a hash table; `counted` is 0 while it is free. */
@unmanaged
export class ReportRow {
  count: f64;
  subject: u32;
  pokemon: u16;
  counted: u16;
}

const EVERYONE = 2 * SIDE_STRIDE;
const ROWS = memory.data(REPORT_ROWS * offsetof<ReportRow>(), 8);
/** For each Pokémon, what took its last HP: a `Counted` and its subject. */
const BLAME = memory.data(EVERYONE * 8, 4);

/** A bit for each Pokémon of the battle being played. */
@lazy let brought = 0;
@lazy let led = 0;

/** Empties the table, and returns its address. */
export function openReport(): usize {
  memory.fill(ROWS, 0, REPORT_ROWS * offsetof<ReportRow>());
  forgetBattle();
  return ROWS;
}

function forgetBattle(): void {
  brought = led = 0;
  memory.fill(BLAME, 0, EVERYONE * 8);
}

export function count(pokemon: u32, counted: Counted, subject: u32): void {
  const hash = (((subject << 8) | (pokemon << 4) | counted) * 0x9e3779b1) >> 16;
  for (let probe: u32 = 0; probe < <u32>REPORT_ROWS; probe++) {
    const row = changetype<ReportRow>(ROWS + ((hash + probe) % REPORT_ROWS) * offsetof<ReportRow>());
    if (row.counted && (row.subject != subject || row.pokemon != pokemon || row.counted != counted)) continue;
    row.subject = subject;
    row.pokemon = <u16>pokemon;
    row.counted = <u16>counted;
    row.count++;
    return;
  }
}

@inline
export function isLinedUp(): bool {
  return brought != 0;
}

export function lineUp(pokemon: i32, leads: bool): void {
  brought |= 1 << pokemon;
  led |= i32(leads) << pokemon;
}

export function blame(pokemon: u32, counted: Counted, subject: u32): void {
  store<u32>(BLAME + pokemon * 8, counted);
  store<u32>(BLAME + pokemon * 8, subject, 4);
}

export function countFaint(pokemon: u32): void {
  const counted = load<u32>(BLAME + pokemon * 8);
  count(pokemon, counted ? counted : Counted.FellToCause, load<u32>(BLAME + pokemon * 8, 4));
  // It may be revived, and faint again.
  blame(pokemon, Counted.FellToCause, 0);
}

export function countResult(result: u32): void {
  for (let pokemon = 0; pokemon < EVERYONE; pokemon++) {
    if ((brought >> pokemon) & 1) count(pokemon, Counted.Brought, result);
    if ((led >> pokemon) & 1) count(pokemon, Counted.Led, result);
  }
  forgetBattle();
}
