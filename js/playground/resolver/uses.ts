// Cuts the engine's events into the moves that were used, and files each move's events under the Pokémon concerned.
import { narrateEvent, type Gen9Event, type Player, type PokemonRef, type TargetFlag } from '../../gen9/index.ts';
import type { Health } from '../charts/health.ts';

export type Outcome = Pick<TargetFlag, 'flag' | 'category'>;

/** What one move did to one Pokémon. */
export interface Column {
  player: Player;
  name: string;
  role: 'target' | 'user' | 'bystander';
  outcome?: Outcome;
  messages: string[];
  /** The HP that each hit took, or null where a substitute took it. */
  blows: (number | null)[];
  remarks: string[];
  effects: string[];
  faints: string[];
}

export interface Standing {
  player: Player;
  name: string;
  /** Before the move, and after each event of it that changed anyone's HP. */
  history: Health[];
}

export interface Use {
  turn: number;
  user: PokemonRef;
  move: string;
  /** The flag of a move that had no Pokémon as its target, or was stopped for all of them at once. */
  outcome?: Outcome;
  columns: Column[];
  field: Standing[];
  /** The first and last of its events. */
  span: [number, number];
}

type Field = Map<string, { pokemon: PokemonRef } & Health>;

const REMARKS: Partial<Record<Gen9Event['type'], string>> = {
  crit: 'critical hit',
  superEffective: 'super effective',
  resisted: 'not very effective',
};

const idOf = ({ player, member }: PokemonRef): string => `${player}:${member}`;
const placeOf = ({ player, position }: PokemonRef): string => `${player}:${position}`;

/** The Pokémon on the field after each event, by their ids. An event that changes none keeps the same object. */
function fieldsAfter(events: readonly Gen9Event[]): Field[] {
  let field: Field = new Map();
  const update = (pokemon: PokemonRef, { hp, maxHp }: Health, enters = false): void => {
    if (pokemon.position === null) return;
    const others = [...field].filter(([, other]) => !enters || placeOf(other.pokemon) !== placeOf(pokemon));
    field = new Map(others).set(idOf(pokemon), { pokemon, hp, maxHp });
  };
  return events.map((event) => {
    const known = 'pokemon' in event && field.get(idOf(event.pokemon));
    if (event.type === 'impact') for (const blow of event.blows) update(blow.target, blow);
    else if ('hp' in event) update(event.pokemon, event, !known);
    else if (event.type === 'faint' && known && known.hp) update(known.pokemon, { ...known, hp: 0 });
    else if (event.type === 'swap' && known) field = swapped(field, event.pokemon.player);
    return field;
  });
}

function swapped(field: Field, player: Player): Field {
  return new Map(
    [...field].map(([id, { pokemon, ...health }]) => {
      const position = pokemon.player === player ? 1 - pokemon.position! : pokemon.position;
      return [id, { pokemon: { ...pokemon, position }, ...health }];
    }),
  );
}

function standings(fields: readonly Field[]): Standing[] {
  const beats = [...new Set(fields)];
  const present = [...beats[0]].sort(([, a], [, b]) => placeOf(a.pokemon).localeCompare(placeOf(b.pokemon)));
  return present.map(([id, first]) => {
    let last = first;
    const history = beats.map((beat) => (last = beat.get(id) ?? last)).map(({ hp, maxHp }) => ({ hp, maxHp }));
    return { player: first.pokemon.player, name: first.pokemon.name, history };
  });
}

/** A sentence under a Pokémon's own name need not repeat it. */
function caption(event: Gen9Event, { player, name }: PokemonRef): string {
  const sentence = narrateEvent(event);
  const subject = `${player}'s ${name}`;
  return sentence.startsWith(subject) ? sentence.slice(subject.length).replace(/^('s)? /, '') : sentence;
}

function columnsOf(user: PokemonRef, flags: readonly TargetFlag[], events: readonly Gen9Event[]): Column[] {
  const columns = new Map<string, Column>();
  const column = (pokemon: PokemonRef): Column => {
    const { player, name } = pokemon;
    const role = idOf(pokemon) === idOf(user) ? 'user' : 'bystander';
    const empty = { messages: [], blows: [], remarks: [], effects: [], faints: [] };
    if (!columns.has(idOf(pokemon))) columns.set(idOf(pokemon), { player, name, role, ...empty });
    return columns.get(idOf(pokemon))!;
  };
  for (const { target, flag, category } of flags) {
    if (target && category !== 0) Object.assign(column(target), { role: 'target', outcome: { flag, category } });
  }
  if (!columns.size) column(user);
  const allFailed = flags.every(({ category }) => category !== null);
  let hasFaint = false;
  for (const event of events) {
    if (event.type === 'impact') {
      for (const { target, substitute, damage } of event.blows) column(target).blows.push(substitute ? null : damage);
    } else if (event.type !== 'move' && event.type !== 'flag' && narrateEvent(event)) {
      const subject = (event.type === 'miss' && event.other) || ('pokemon' in event ? event.pokemon : user);
      const { outcome, messages, remarks, effects, faints } = column(subject);
      const remark = REMARKS[event.type];
      hasFaint ||= event.type === 'faint';
      const list = hasFaint ? faints : allFailed || outcome?.category != null ? messages : effects;
      if (!remark) list.push(caption(event, subject));
      else if (!remarks.includes(remark)) remarks.push(remark);
    }
  }
  return [...columns.values()];
}

/** A move that is stopped at once, or that lands turns later, starts at the event that names its hindrance or itself. */
function unannouncedStart(events: readonly Gen9Event[], flagAt: number): number {
  const { pokemon, move } = events[flagAt] as TargetFlag;
  for (let index = flagAt - 1; index > 0 && events[index].type !== 'flag'; index--) {
    const event = events[index];
    const isHindrance = (event.type === 'cant' || event.type === 'activate') && idOf(event.pokemon) === idOf(pokemon);
    if (isHindrance || (event.type === 'end' && event.effect.name === move)) return index;
  }
  return flagAt;
}

/** A move's events run from its announcement to its flags. A move that another calls lies inside that one. */
function spans(events: readonly Gen9Event[]): [number, number][] {
  const open = new Map<string, number>();
  const found: [number, number][] = [];
  let previous: string | undefined;
  events.forEach((event, index) => {
    const key = event.type === 'move' || event.type === 'flag' ? `${idOf(event.pokemon)} ${event.move}` : undefined;
    if (event.type === 'move') open.set(key!, index);
    if (event.type === 'flag' && key === previous) found.at(-1)![1] = index;
    else if (event.type === 'flag') found.push([open.get(key!) ?? unannouncedStart(events, index), index]);
    if (event.type === 'flag') open.delete(key!);
    previous = event.type === 'flag' ? key : undefined;
  });
  return found.sort(([a], [b]) => a - b);
}

export function usesIn(events: readonly Gen9Event[]): Use[] {
  const fields = fieldsAfter(events);
  return spans(events).map(([first, last]) => {
    const own = events.slice(first, last + 1);
    const { pokemon: user, move } = events[last] as TargetFlag;
    const flags = own
      .filter((event) => event.type === 'flag')
      .filter((flag) => flag.move === move && idOf(flag.pokemon) === idOf(user));
    const whole = flags.find(({ target, category }) => !target || category === 0 || category === 1);
    return {
      turn: events.slice(0, first).findLast((event) => event.type === 'turn')?.turn ?? 0,
      user,
      move,
      outcome: whole && { flag: whole.flag, category: whole.category },
      columns: columnsOf(user, flags, own),
      field: standings(fields.slice(first - 1, last + 1)),
      span: [first, last],
    };
  });
}
