import { PASS, SWITCH } from '../../../assembly/gen9/choice-codes.ts';
import { Request } from '../../../assembly/gen9/terms.ts';
import { Mon } from '../../../build/gen9.layout.ts';
import type { Audience } from '../../battle/audience.ts';
import { policyRandom } from '../../battle/playouts.ts';
import type { Gen9Battle } from '../../gen9/battle.ts';
import { choiceText, GIMMICK_WORDS, TARGETS } from '../../gen9/choice-text.ts';
import { requestOf } from '../../gen9/choices.ts';
import { monId } from '../../gen9/details.ts';
import type { Gen9 } from '../../gen9/engine.ts';
import { previewLines } from '../../gen9/log/protocol-header.ts';
import type { HeldLines } from '../../gen9/log/protocol-order.ts';
import { widthOf } from '../../gen9/settings.ts';
import { movesOf } from '../../gen9/snapshot.ts';
import type { RawSet } from '../../teams/raw-set.ts';
import type { Action } from './decision.ts';
import { Gen9Debuts } from './gen9-debuts.ts';
import { Gen9Menus } from './gen9-menus.ts';
import { Gen9Party } from './gen9-party.ts';
import { packSets } from './packing.ts';
import type { Prompt, Slot } from './prompt.ts';
import type { Officials, Referee, Seating } from './referee.ts';

/** Far from the streams on which teams are dealt. */
const GENDER_STREAM = 2 ** 20;
/** What lets a Pokémon move first acts as the choices are taken in. */
const HASTE = /^\|-(enditem|activate)\|[^|]*\|(item: |ability: )?(Custap Berry|Quick Claw|Quick Draw)/;
const GIMMICK_CODES = Object.fromEntries(Object.entries(GIMMICK_WORDS).map(([code, word]) => [word, Number(code)]));

export function gen9Officials(engine: Gen9): Officials {
  const menus = new Gen9Menus(engine.core);
  return {
    validate(team, { named }) {
      const levels = engine.battle(team, team, { format: named.id }).team('p1');
      return team.map((set, member) => set.with({ level: levels[member].level }));
    },
    seat(seating) {
      const { format, teams, seed } = seating;
      const random = policyRandom(seed, GENDER_STREAM);
      const [p1, p2] = teams.map((team) => team.map((set) => withGender(engine, set, random)));
      return new Gen9Referee(engine.battle(p1, p2, { ...format.options, seed }), seating, menus);
    },
  };
}

/** As on Pokémon Showdown, chance settles a gender that neither the set nor the species does. */
function withGender({ core: { dex } }: Gen9, set: RawSet, random: () => number): RawSet {
  const { gender, species } = set.fields;
  const number = !gender && dex.species.find(String(species));
  return number && !dex.facts(number).gender ? set.with({ gender: random() < 0.5 ? 'M' : 'F' }) : set;
}

class Gen9Referee implements Referee {
  readonly battle: Gen9Battle;
  private readonly seating: Seating;
  private readonly audience: Audience;
  private readonly menus: Gen9Menus;
  private readonly parties: Gen9Party[];
  private readonly width: number;
  private readonly debuts: Gen9Debuts | undefined;
  private readonly held: HeldLines[] = [];

  constructor(battle: Gen9Battle, seating: Seating, menus: Gen9Menus) {
    const { core, details, settings } = battle;
    const { format, teams, audience } = seating;
    this.battle = battle;
    this.seating = seating;
    this.audience = { ...audience, illusionLevel: format.illusionLevel };
    this.menus = menus;
    this.parties = teams.map((team, side) => new Gen9Party(core, details, side, team, !format.options.game));
    this.width = widthOf(settings.format);
    this.debuts = settings.game === 'champions' ? new Gen9Debuts() : undefined;
  }

  opening(): string[] {
    const { battle } = this;
    if (!battle.settings.teamPreview) return battle.opening().linesTo(this.audience);
    return previewLines(battle.details, this.seating.format.bring);
  }

  prompt(side: number): Prompt {
    const { battle, menus, width } = this;
    const { core } = battle;
    battle.enter();
    const party = this.parties[side].members(width);
    const request = requestOf(core);
    const slots: Slot[] = [];
    if (request === Request.TeamPreview) return { kind: 'teampreview', slots, party };
    if (!core.options(2 * side)) return { kind: 'wait', slots, party };
    const { suspectedTraps } = this.seating.format;
    for (let slot = 2 * side; slot < 2 * side + width; slot++) {
      const hadActed = this.debuts?.hasActed[slot] ?? false;
      slots.push(request === Request.Move ? menus.moving(slot, suspectedTraps, hadActed) : menus.replacing(slot));
    }
    return { kind: request === Request.Move ? 'move' : 'switch', slots, party };
  }

  words(_side: number, actions: readonly Action[]): string {
    if (!actions.length) return '';
    if (actions[0].verb === 'team') return `team ${actions[0].positions.join('')}`;
    return choiceText(codeOf(actions[0]) | (actions.length > 1 ? codeOf(actions[1]) << 8 : 0), this.width);
  }

  play(p1: string, p2: string): string[] {
    const lines = this.battle.trace(p1, p2).linesTo(this.audience, this.held);
    this.debuts?.hear(lines);
    return lines;
  }

  pauseAt(lines: readonly string[]): number {
    let at = 0;
    while (lines[at]?.[1] === '-' && HASTE.test(lines[at])) at++;
    return at;
  }

  teamSheet(side: number): string {
    const { battle } = this;
    const { core, settings } = battle;
    battle.enter();
    const sets = battle.details.teams[side].map(({ item, ability, gender, level, nature, teraType }, member) => {
      // A crowned Zacian shows as what it will be in battle.
      const mon = core.mon(monId(side, member));
      return {
        species: core.dex.species.names[core.u16(mon + Mon.baseSpecies)],
        moves: movesOf(core, mon).map((move) => core.dex.moves.names[move]),
        item,
        ability,
        level,
        gender: gender === 'N' ? '' : gender,
        ...(this.seating.format.options.game === 'champions' && { nature }),
        ...(settings.terastallization && { teraType }),
      };
    });
    return packSets(sets);
  }
}

function codeOf(action: Action): number {
  if (action.verb === 'switch') return SWITCH + action.index;
  if (action.verb !== 'move') return action.verb === 'forced' ? 0 : PASS;
  return action.index + 4 * TARGETS.indexOf(action.target) + (action.gimmick ? GIMMICK_CODES[action.gimmick] : 0);
}
