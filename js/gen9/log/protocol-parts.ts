// The parts from which a line of Pokémon Showdown's protocol is put together, for the event under the cursor.
import { EventKind } from '../../../assembly/gen9/event-kinds.ts';
import { CauseKind } from '../../../assembly/gen9/terms.ts';
import type { Audience } from '../../battle/audience.ts';
import { idOf, kindOf } from '../causes.ts';
import { playerOf, setOf, sideOf, type Details } from '../details.ts';
import type { Dex } from '../dex.ts';
import { PLACES } from '../places.ts';
import type { PokemonSet } from '../sets.ts';
import { idsOf, STATUSES } from '../vocabulary.ts';
import { bareName, fromTag } from './protocol-names.ts';
import { EventReader } from './reader.ts';

const MAJOR = [
  EventKind.Switch,
  EventKind.Drag,
  EventKind.Replace,
  EventKind.DetailsChange,
  EventKind.Swap,
  EventKind.Move,
  EventKind.Cant,
  EventKind.Faint,
];
/** By kind: how its line starts. */
const HEADS = idsOf(EventKind).map((id, kind) => (MAJOR.includes(kind) ? `|${id}` : `|-${id}`));
export const STATUS_SUFFIXES = STATUSES.map((status) => status && ` ${status}`);

/** Nothing shows that a Greninja or a Rockruff is of the special forme. */
export function describeSet(forme: string, { level, gender, shiny }: PokemonSet, shownLevel = level): string {
  const species = forme === 'Greninja-Bond' ? 'Greninja' : forme === 'Rockruff-Dusk' ? 'Rockruff' : forme;
  return `${species}${shownLevel === 100 ? '' : `, L${shownLevel}`}${gender === 'N' ? '' : `, ${gender}`}${shiny ? ', shiny' : ''}`;
}

export class LineParts extends EventReader {
  readonly dex: Dex;
  readonly details: Details;
  readonly audience: Audience;

  constructor(bytes: Uint8Array, dex: Dex, details: Details, audience: Audience) {
    super(bytes);
    this.dex = dex;
    this.details = details;
    this.audience = audience;
  }

  get ident(): string {
    return `${PLACES[this.monSlot] ?? playerOf(this.mon)}: ${this.details.names[this.monShown]}`;
  }

  get otherIdent(): string {
    return this.other
      ? `${PLACES[this.otherSlot] ?? playerOf(this.other)}: ${this.details.names[this.otherShown]}`
      : '';
  }

  get head(): string {
    return this.mon ? `${HEADS[this.kind]}|${this.ident}` : HEADS[this.kind];
  }

  get subjectName(): string {
    return this.subject ? bareName(this.dex, this.subject) : '';
  }

  get fromName(): string {
    return this.from ? bareName(this.dex, this.from) : '';
  }

  /** The line `before|HP after`. */
  withHealth(before: string, after: string): string {
    const { hp } = this;
    return this.audience.withHealth(
      sideOf(this.mon),
      before,
      hp,
      this.maxHp,
      hp ? (STATUS_SUFFIXES[this.status] ?? ` ${this.dex.statuses[this.status]}`) + after : after,
    );
  }

  get looks(): string {
    const { level } = setOf(this.details, this.audience.illusionLevel ? this.monShown : this.mon);
    const looks = describeSet(this.dex.causeName(this.subject), setOf(this.details, this.monShown), level);
    return this.value && this.kind !== EventKind.Replace ? `${looks}, tera:${this.dex.types.names[this.value]}` : looks;
  }

  /** The species that the event names, without its forme; under an Illusion, the one that is seen. */
  get familyShown(): string {
    const { dex, details, mon, monShown } = this;
    return monShown === mon
      ? dex.species.names[dex.facts(idOf(this.subject)).family]
      : setOf(details, monShown).species;
  }

  get fromTag(): string {
    return fromTag(this.dex, this.from);
  }

  /** A Pokémon is named as the source of what befalls itself only for its ability. */
  get ofTag(): string {
    const shown = this.other && (this.other !== this.mon || kindOf(this.from) === CauseKind.Ability);
    return shown ? `|[of] ${this.otherIdent}` : '';
  }

  get tags(): string {
    return this.fromTag + this.ofTag;
  }

  /** Most lines leave out a move as their cause, since its own line is just above. */
  get tagsUnlessMove(): string {
    return !this.from || kindOf(this.from) === CauseKind.Move ? '' : this.tags;
  }
}
