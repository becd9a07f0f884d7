// Takes the disguise off a Pokémon under an Illusion, where a player could tell who it was.
import type { Game } from '../view/game.ts';
import { appearancesIn, TERA, type Appearance, type Identity, type Places } from './appearances.ts';
import { requestsWith } from './moment.ts';
import type { Member } from './roster.ts';

const USUAL_HIDER = 'Zoroark';
const speciesIn = (details: string): string => details.split(',', 1)[0];
const levelIn = (details: string): string => /, L\d+/.exec(details)?.[0] ?? '';

/** The lines as if `player`'s Illusions had not been there. Each line keeps its index. `team` is what is known of its sets. */
export function withoutIllusions(
  game: Game,
  lines: readonly string[],
  player: string,
  team: readonly Member[],
): readonly string[] {
  if (game.gen === 1) return lines;
  const { stays, onField } = appearancesIn(lines, player);
  noteRequests(lines, player, onField);
  new Unmasking(game, lines, player, team, stays).run();
  return stays.some(({ real }) => real) ? lines.map((line, index) => renamed(line, player, onField[index])) : lines;
}

function noteRequests(lines: readonly string[], player: string, onField: readonly Places[]): void {
  for (const { request, after } of requestsWith(lines, '"illusion"')) {
    if (request.side?.id !== player) continue;
    ['a', 'b'].forEach((place, index) => {
      const [stay, mon] = [onField[after][place], request.side!.pokemon[index]];
      if (stay && mon?.baseAbility === 'illusion' && mon.name !== stay.name)
        stay.real = { name: mon.name, details: mon.details };
    });
  }
}

/** Works out the Illusions that no line or request has named. */
class Unmasking {
  private readonly game: Game;
  private readonly team: readonly Member[];
  private readonly stays: readonly Appearance[];
  /** Only one of a side terastallizes, so these are all the same Pokémon. */
  private readonly teras: readonly Appearance[];
  /** The details that team preview listed, and of those the ones of a species that can only have Illusion. */
  private readonly preview: readonly string[];
  private readonly listedHider: string | undefined;
  private readonly hasSpeciesClause: boolean;

  constructor(
    game: Game,
    lines: readonly string[],
    player: string,
    team: readonly Member[],
    stays: readonly Appearance[],
  ) {
    this.game = game;
    this.team = team;
    this.stays = stays;
    this.teras = stays.filter(({ isTera }) => isTera);
    this.preview = lines.filter((line) => line.startsWith(`|poke|${player}|`)).map((line) => line.split('|')[3]);
    this.listedHider = this.preview.find((each) => game.abilitiesOf(speciesIn(each)).join() === 'illusion');
    this.hasSpeciesClause = lines.some((line) => line.startsWith('|rule|Species Clause'));
  }

  run(): void {
    const { stays, teras } = this;
    for (const stay of stays) if (this.usesHidersMove(stay) || this.hasHidersLevel(stay)) this.unmask(stay);
    if (teras.some(({ real, name }) => real || name !== teras[0].name)) this.unmask(teras[0]);
    for (const stay of stays) {
      const { double } = stay;
      if (double && !double.real && !stay.real && this.isOneOfAKind(stay))
        this.unmask(this.isGenuine(double) ? stay : double);
    }
  }

  private get toldHider(): Member['clues'] | undefined {
    return this.team.find(({ clues }) => clues.ability === 'illusion')?.clues;
  }

  private isKin(a: string, b: string): boolean {
    return this.game.familyOf(speciesIn(a)) === this.game.familyOf(speciesIn(b));
  }

  private listedLike({ details }: Appearance): string[] {
    return this.preview.filter((each) => this.isKin(each, details));
  }

  private sameAs(stay: Appearance): readonly Appearance[] {
    return stay.isTera ? this.teras : [stay];
  }

  private isOneOfAKind(stay: Appearance): boolean {
    return this.preview.length ? this.listedLike(stay).length === 1 : this.hasSpeciesClause;
  }

  private isGenuine(stay: Appearance): boolean {
    return this.sameAs(stay).some(({ wasHit, partners }) => wasHit || partners.some(({ real }) => real));
  }

  private usesHidersMove({ details, moves }: Appearance): boolean {
    const hider = this.toldHider;
    const seeming = hider && this.team.find(({ clues }) => this.isKin(clues.species!, details))?.clues;
    return Boolean(seeming?.hasAllMoves && moves.some((move) => hider!.moves.has(move) && !seeming.moves.has(move)));
  }

  /** In most formats an Illusion shows its own level. */
  private hasHidersLevel(stay: Appearance): boolean {
    const isAsShown = (listed: string): boolean => levelIn(listed) === levelIn(stay.details);
    if (this.listedHider === undefined || !isAsShown(this.listedHider)) return false;
    const listed = this.listedLike(stay);
    return listed.length > 0 && !listed.some(isAsShown);
  }

  private unmask(fake: Appearance): void {
    const real = this.hiderBehind(fake);
    for (const stay of this.sameAs(fake)) if (!this.isKin(stay.details, real.details)) stay.real ??= real;
  }

  private hiderBehind({ details: seeming }: Appearance): Identity {
    const { stays, preview } = this;
    const known = stays.find(({ real }) => real)?.real;
    if (known) return known;
    const species =
      this.toldHider?.species ??
      this.listedHider ??
      preview.findLast((each) => !stays.some(({ details }) => this.isKin(each, details))) ??
      USUAL_HIDER;
    // With no team preview, the level that it shows is the best guess at its own.
    const details = preview.find((each) => this.isKin(each, species)) ?? speciesIn(species) + levelIn(seeming);
    return stays.find((stay) => this.isKin(stay.details, species)) ?? { name: speciesIn(details), details };
  }
}

function renamed(line: string, player: string, places: Places): string {
  const fields = line
    .replace(/(?<=\||\] )(p[12])([ab]): [^|]*/g, (ident, side: string, place: string) => {
      const real = side === player && places[place]?.real;
      return real ? `${player}${place}: ${real.name}` : ident;
    })
    .split('|');
  const [, kind, ident = '', details] = fields;
  if (!ident.startsWith(player)) return fields.join('|');
  if (kind === 'replace') return `|-ability|${ident}|Illusion`;
  const real = places[ident[2]]?.real;
  if (!real) return fields.join('|');
  // Types that are shown with no word are those of the Pokémon that it imitates.
  if (details === 'typechange' && fields.includes('[silent]')) return '|';
  if (kind === 'switch' || kind === 'drag') fields[3] = real.details.replace(TERA, '') + (TERA.exec(details) ?? '');
  return fields.join('|');
}
