// Files each act's events under the Pokémon concerned and the phase in which they came.
import { narrateEvent, type Gen9Event, type Player, type PokemonRef, type TargetFlag } from '../../gen9/index.ts';
import { contains, cutIntoActs, idOf, type Cut, type Span } from './acts.ts';
import { fieldsAfter, standingsIn, type Standing } from './standings.ts';

export type Outcome = Pick<TargetFlag, 'flag' | 'category'>;
export type Row = 'before' | 'failures' | 'damage' | 'effects' | 'reactions' | 'aftermath' | 'switching' | 'endOfTurn';

/** What one act did to one Pokémon, or to the field. */
export interface Column {
  player?: Player;
  name: string;
  role: 'target' | 'user' | 'bystander' | 'field';
  outcome?: Outcome;
  /** The HP that each hit took, or null where a substitute took it. */
  blows: (number | null)[];
  told: Partial<Record<Row, string[]>>;
}

export interface Act {
  kind: Cut['kind'];
  turn: number;
  /** The move's name, or what else the act is. */
  title: string;
  user?: PokemonRef;
  /** The flag of a move that had no Pokémon as its target, or was stopped for all of them at once. */
  outcome?: Outcome;
  columns: Column[];
  field: Standing[];
  span: Span;
}

/** The phases that are not listed come before the move is under way. */
const ROWS: Partial<Record<Gen9Event['phase'], Row>> = {
  failures: 'failures',
  hits: 'damage',
  damage: 'damage',
  impact: 'damage',
  effects: 'effects',
  reactions: 'reactions',
  aftermath: 'aftermath',
  between: 'aftermath',
  switch: 'switching',
  entry: 'switching',
  endOfTurn: 'endOfTurn',
};

const REMARKS: Partial<Record<Gen9Event['type'], string>> = {
  crit: 'critical hit',
  superEffective: 'super effective',
  resisted: 'not very effective',
};

const TITLES = {
  start: 'The leads enter',
  switch: 'Switch',
  preparation: 'Before the moves',
  endOfTurn: 'End of turn',
};

/** A sentence under a Pokémon's own name need not repeat it. */
function caption(event: Gen9Event, subject: PokemonRef | undefined): string {
  if (event.type === 'switch') return `comes in, at ${event.hp}/${event.maxHp}`;
  const sentence = REMARKS[event.type] ?? narrateEvent(event);
  const own = subject && `${subject.player}'s ${subject.name}`;
  return own && sentence.startsWith(own) ? sentence.slice(own.length).replace(/^('s)? /, '') : sentence;
}

class Columns {
  readonly #columns = new Map<string, Column>();
  readonly #user: PokemonRef | undefined;

  constructor(user: PokemonRef | undefined, flags: readonly TargetFlag[]) {
    this.#user = user;
    for (const { target, flag, category } of flags) {
      if (target && category !== 0) Object.assign(this.#of(target), { role: 'target', outcome: { flag, category } });
    }
    if (user && !this.#columns.size) this.#of(user);
  }

  get all(): Column[] {
    return [...this.#columns.values()];
  }

  add(event: Gen9Event, row = ROWS[event.phase] ?? 'before'): void {
    if (event.type === 'impact') {
      for (const { target, substitute, damage } of event.blows) this.#of(target).blows.push(substitute ? null : damage);
    } else if (event.type !== 'flag' && event.type !== 'result' && narrateEvent(event)) {
      const subject = (event.type === 'miss' && event.other) || ('pokemon' in event ? event.pokemon : this.#user);
      // The count is told after the last hit, and is about the damage.
      const told = (this.#of(subject).told[event.type === 'hitCount' ? 'damage' : row] ??= []);
      const text = caption(event, subject);
      if (!(event.type in REMARKS && told.includes(text))) told.push(text);
    }
  }

  #of(pokemon: PokemonRef | undefined): Column {
    const id = pokemon ? idOf(pokemon) : 'field';
    const role = !pokemon ? 'field' : this.#user && id === idOf(this.#user) ? 'user' : 'bystander';
    if (!this.#columns.has(id)) {
      this.#columns.set(id, { player: pokemon?.player, name: pokemon?.name ?? 'The field', role, blows: [], told: {} });
    }
    return this.#columns.get(id)!;
  }
}

/** A move that this one calls has a grid of its own, and here only its announcement. */
function describe(cut: Cut, inner: readonly Cut[], events: readonly Gen9Event[]): Pick<Act, 'outcome' | 'columns'> {
  const [first, last] = cut.span;
  const isCalled = (index: number): boolean => inner.some(({ span }) => span[0] <= index && index <= span[1]);
  const own = events.slice(first, last + 1).map((event, offset) => ({ event, isCalled: isCalled(first + offset) }));
  const flags = own.flatMap(({ event, isCalled }) => (event.type === 'flag' && !isCalled ? event : []));
  const columns = new Columns(cut.flag?.pokemon, flags);
  const isBounced = flags.some(({ flag }) => flag === 'bounced');
  for (const { event, isCalled } of own) {
    if (isCalled && event.type === 'move') columns.add(event, isBounced ? 'failures' : 'effects');
    else if (!isCalled && event.type !== 'move') columns.add(event);
  }
  const whole = flags.find(({ target, category }) => !target || category === 0 || category === 1);
  return { outcome: whole && { flag: whole.flag, category: whole.category }, columns: columns.all };
}

/** Leaves out the acts in which nothing shows. */
export function actsIn(events: readonly Gen9Event[]): Act[] {
  const fields = fieldsAfter(events);
  const cuts = cutIntoActs(events);
  const acts = cuts.map((cut): Act => {
    const { kind, span, flag } = cut;
    return {
      kind,
      turn: events.slice(0, span[0] + 1).findLast((event) => event.type === 'turn')?.turn ?? 0,
      title: kind === 'move' ? flag!.move : TITLES[kind],
      user: flag?.pokemon,
      ...describe(
        cut,
        cuts.filter((other) => contains(cut, other)),
        events,
      ),
      field: standingsIn(fields, span),
      span,
    };
  });
  return acts.filter(({ columns }) => columns.length);
}
