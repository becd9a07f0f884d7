// moves.txt as custom content. A move's numbers are in the file, but its behaviour is only named there.
import { badInput, quote } from '../../core/errors.ts';
import type { MoveDefinition } from '../../gen9/custom/types.ts';
import { PLAIN_MOVES } from '../data.generated.ts';
import { behaviourOf } from './function-codes.ts';
import type { Game } from './game.ts';
import type { Section } from './sections.ts';

const TARGETS: Record<string, MoveDefinition['target']> = {
  NearOther: 'normal',
  Other: 'any',
  NearFoe: 'adjacentFoe',
  Foe: 'adjacentFoe',
  RandomNearFoe: 'randomNormal',
  AllNearFoes: 'allAdjacentFoes',
  AllFoes: 'allAdjacentFoes',
  AllNearOthers: 'allAdjacent',
  User: 'self',
  NearAlly: 'adjacentAlly',
  UserOrNearAlly: 'adjacentAllyOrSelf',
  UserAndAllies: 'allies',
};
const FLAGS = {
  Contact: 'contact',
  Sound: 'sound',
  Punching: 'punch',
  Biting: 'bite',
  Bomb: 'bullet',
  Pulse: 'pulse',
  Powder: 'powder',
  Dance: 'dance',
  ThawsUser: 'defrost',
  TramplesMinimize: 'minimize',
};
/** Essentials 21 has no such flags, so their absence says nothing. */
const LATER_FLAGS = { Slicing: 'slicing', Wind: 'wind' };

/** Built-in moves that have more to them than a simple function code says, and yet have one in Essentials. */
const MORE_THAN_THEIR_CODE: readonly string[] = [
  'Scale Shot',
  'Clanging Scales',
  'Diamond Storm',
  'Triple Arrows',
  'Dark Void',
];

const isPlain = (name: string): boolean => PLAIN_MOVES.includes(`|${name}|`);
const codeOf = (section: Section): string => section.text('functioncode') ?? 'None';

export function readMoves(game: Game, sections: readonly Section[]): Record<string, MoveDefinition> {
  // A code that is not spelt out is known by a built-in move that has it in this game.
  const models = new Map<string, Section[]>();
  for (const section of sections) {
    const name = game.moves.builtIn(section.name[0]);
    if (name && !isPlain(name)) models.set(codeOf(section), [...(models.get(codeOf(section)) ?? []), section]);
  }
  const defined = sections.flatMap((section): [string, MoveDefinition][] => {
    const definition = define(game, section, models.get(codeOf(section)) ?? []);
    if (definition) return [[game.moves.of(section), definition]];
    game.cannotTell('move', section.name[0], section.place, `its function code ${codeOf(section)} is not known`);
    return [];
  });
  // A move that copies another must do so after that one has its changes.
  return Object.fromEntries(
    defined.toSorted(([, a], [, b]) => Number(a.like !== undefined) - Number(b.like !== undefined)),
  );
}

function define(game: Game, section: Section, models: readonly Section[]): MoveDefinition | undefined {
  const builtIn = game.moves.builtIn(section.name[0]);
  const numbers = numbersOf(game, section);
  const isAttack = numbers.category !== 'status';
  const target = TARGETS[section.text('target') ?? ''];
  const [chance = 0] = section.numbers('effectchance');
  const behaviour = target && behaviourOf(codeOf(section), isAttack, chance);
  const isOwn = builtIn && !isPlain(builtIn) && (!behaviour || MORE_THAN_THEIR_CODE.includes(builtIn));
  if (isOwn) return numbers;
  if (behaviour) {
    const isAimed = target !== 'self' && target !== 'allies';
    const flags = { ...numbers.flags, protect: section.list('flags').includes('CanProtect') };
    const fresh = { ignoreImmunity: !isAttack, reflectable: !isAttack && isAimed, bypassSub: flags.sound };
    if (builtIn && isPlain(builtIn)) return { ...numbers, ...behaviour, target, flags };
    return {
      ...(builtIn && { like: 'Pound' }),
      power: 0,
      ...numbers,
      ...behaviour,
      target,
      flags: { ...flags, ...fresh },
    };
  }
  const model = models.find(
    (other) =>
      ['target', 'effectchance'].every((key) => other.text(key) === section.text(key)) &&
      (other.text('category') === 'Status') !== isAttack,
  );
  return model && { like: game.moves.builtIn(model.name[0]), ...numbers };
}

function numbersOf(game: Game, section: Section): MoveDefinition {
  const given = section.list('flags');
  const [power = 0] = [...section.numbers('power'), ...section.numbers('basedamage')];
  const category = section.text('category')?.toLowerCase() ?? 'status';
  if (category !== 'physical' && category !== 'special' && category !== 'status') {
    return section.at('category', () => badInput(`${quote(category)} is not Physical, Special or Status`));
  }
  const flags = [
    ...Object.entries(FLAGS).map(([flag, name]) => [name, given.includes(flag)]),
    ...Object.entries(LATER_FLAGS).flatMap(([flag, name]) => (given.includes(flag) ? [[name, true]] : [])),
  ];
  return {
    type: section.at('type', () => game.typeNamed(section.text('type') ?? 'QMARKS')),
    category,
    // A power of 1 stands for one that the move works out.
    ...(power > 1 && { power }),
    accuracy: (section.numbers('accuracy')[0] ?? 100) || true,
    pp: section.numbers('totalpp')[0] ?? 5,
    priority: section.numbers('priority')[0] ?? 0,
    critStage: Number(given.includes('HighCriticalHitRate')),
    flags: Object.fromEntries(flags),
  };
}
