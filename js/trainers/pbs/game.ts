import { badInput, quote } from '../../core/errors.ts';
import type { ItemDefinition } from '../../gen9/custom/types.ts';
import { heldItem } from '../items.ts';
import { GameNames, titleOf } from './names.ts';
import type { Section } from './sections.ts';

/** Something whose behaviour is in the game's scripts, where it cannot be read. */
export interface Unknown {
  kind: 'move' | 'ability' | 'item';
  /** As the game's files have it. */
  id: string;
  /** The file and line where it is defined or first used. */
  place: string;
  reason: string;
}

export interface Form {
  name: string;
  /** With all that it takes from its species. */
  section: Section;
}

/** What has been learnt of one game from its files so far. With none read, it is the stock game as far as names go. */
export class Game {
  readonly species = new GameNames('species');
  readonly moves = new GameNames('moves');
  readonly types = new GameNames('types');
  readonly unknowns = new Map<string, Unknown>();
  /** Each species' and each trainer type's place in its file, which decide a nature that is not given. */
  readonly speciesOrder = new Map<string, number>();
  readonly trainerTypes = new Map<string, { order: number; isMale: boolean }>();
  private readonly tables = { move: this.moves, ability: new GameNames('abilities'), item: new GameNames('items') };
  /** The stones of the game's own Mega formes, as content. */
  readonly stones: Record<string, ItemDefinition> = {};
  private readonly forms = new Map<string, Form>();

  addForm(id: string, number: number, form: Form): void {
    if (!number) this.speciesOrder.set(id.toUpperCase(), this.speciesOrder.size);
    this.forms.set(`${id.toUpperCase()} ${number}`, form);
  }

  /** A number that its species does not have is the species itself, as in the game. */
  form(id: string, number: number): Form | undefined {
    return this.forms.get(`${id.toUpperCase()} ${number}`) ?? this.forms.get(`${id.toUpperCase()} 0`);
  }

  addMega(stoneId: string, holder: string, mega: string): void {
    const { item } = this.tables;
    const stone = item.find(stoneId) ?? item.add(stoneId, [titleOf(stoneId)]);
    this.stones[stone] = { megaEvolves: { ...this.stones[stone]?.megaEvolves, [holder]: mega } };
  }

  typeNamed(id: string): string {
    return this.types.find(id) ?? badInput(`${quote(id)} is not in types.txt`);
  }

  /** Nothing if its behaviour is not known, which is then noted. */
  named(kind: Unknown['kind'], id: string, place: string): string | undefined {
    if (this.unknowns.has(`${kind} ${id}`)) return undefined;
    const name = this.tables[kind].find(kind === 'item' ? heldItem(id) : id);
    if (!name) this.cannotTell(kind, id, place, "it is the game's own");
    return name;
  }

  cannotTell(kind: Unknown['kind'], id: string, place: string, reason: string): void {
    this.unknowns.set(`${kind} ${id}`, { kind, id, place, reason });
  }
}
