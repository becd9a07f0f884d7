// Parties as the game holds them. Species numbers, types, stats and PP all come from the ROM, never from the engine.

import { badInput } from '../core/errors.ts';
import type { GameBoy } from '../cpu/index.ts';
import { MOVE_NAMES, SPECIES_NAMES, type Gen1Set } from '../gen1/index.ts';
import { ALL_STATS } from '../gen1/names.ts';
import { mapStats } from '../gen1/sets.ts';
import { writeParty, type PartyMember } from '../random/index.ts';
import type { Game, Label } from './game.ts';
import type { Draft } from './teams.ts';

export const NAME_LENGTH = 11;
const LETTER_A = 0x80;
const END_OF_TEXT = 0x50;
const INTERNAL_SPECIES = 190;
const MOVE_LENGTH = 6;
const MOVE_PP = 5;
const THREE_PP_UPS = 0xc0;
export const PP_MASK = 0x3f;

/** Two places in the party's own memory, which is free while a member is being made. */
const STAT_EXP = 17;
const STATS = 34;
/** CalcStats finds the DVs this far after the stat experience. */
const DVS = STAT_EXP + 10;

export interface Party {
  sets: Gen1Set[];
  /** The trainer's name, and then everything from the party's count on. */
  data: Uint8Array;
}

function nameOf(letter: number): number[] {
  return Array.from({ length: NAME_LENGTH }, (_, i) => (i ? END_OF_TEXT : LETTER_A + letter));
}

/** Calls one of the game's routines with interrupts off, as its own far calls would. */
export function callRoutine(machine: GameBoy, game: Game, label: Label, inputs: Record<string, number> = {}): number {
  const place = game.places[label];
  machine.poke(game.at.hLoadedROMBank, place.bank || machine.bank);
  const { reason, registers } = machine.call(place, { inputs: { ...inputs, ime: 0 } });
  return reason === 'target' ? registers.a : badInput(`${label} does not return; is the symbol file this ROM's?`);
}

function makeMember(machine: GameBoy, game: Game, draft: Draft, slot: number): PartyMember {
  const { at, places } = game;
  const species = machine.read(places.PokedexOrder, INTERNAL_SPECIES).indexOf(SPECIES_NAMES.indexOf(draft.species)) + 1;
  if (!species) badInput(`PokedexOrder has no ${draft.species}; is the symbol file this ROM's?`);
  const statExp = ALL_STATS.map((stat) => draft.statExp[stat]);
  const { atk, def, spe, spc } = draft.dvs;
  const dvs = (atk << 12) | (def << 8) | (spe << 4) | spc;

  machine.poke(at.wCurSpecies, species);
  machine.poke(at.wCurEnemyLevel, draft.level);
  machine.write(
    at.wPartyMons + STAT_EXP,
    statExp.flatMap((value) => [value >> 8, value & 0xff]),
  );
  machine.write(at.wPartyMons + DVS, [dvs >> 8, dvs & 0xff]);
  callRoutine(machine, game, 'GetMonHeader');
  callRoutine(machine, game, 'CalcStats', { b: 1, de: at.wPartyMons + STATS, hl: at.wPartyMons + STAT_EXP - 1 });
  const stats = ALL_STATS.map((_, i) => machine.peek(`${at.wPartyMons + STATS + 2 * i}:2be`));
  const [type1, type2, catchRate] = machine.read(at.wMonHType1, 3);

  const moves = [0, 1, 2, 3].map((i) => MOVE_NAMES.indexOf(draft.moves[i] ?? ''));
  const pp = moves.map((move, i) => {
    if (!move) return 0;
    const [base] = machine.read({ ...places.Moves, address: at.Moves + (move - 1) * MOVE_LENGTH + MOVE_PP }, 1);
    return THREE_PP_UPS | Math.min(base + 3 * Math.min(Math.floor(base / 5), 7), draft.ppLimits[i]);
  });
  const { level } = draft;
  const rest = { status: 0, trainerId: 0, experience: 0, trainerName: nameOf(0), nickname: nameOf(slot) };
  return {
    species,
    hp: stats[0],
    boxLevel: level,
    types: [type1, type2],
    catchRate,
    moves,
    statExp,
    dvs,
    pp,
    level,
    stats,
    ...rest,
  };
}

/** Uses `machine` as a workbench, and leaves its memory changed. */
export function makeParty(machine: GameBoy, game: Game, drafts: Draft[], side: number): Party {
  const members = drafts.map((draft, slot) => makeMember(machine, game, draft, slot));
  const sets = drafts.map(({ species, level, dvs, statExp, moves }, slot): Gen1Set => {
    const { stats, pp } = members[slot];
    const byName = mapStats(ALL_STATS, (_, i) => stats[i]);
    return { species, level, dvs, statExp, stats: byName, moves, pp: moves.map((_, i) => pp[i] & PP_MASK) };
  });
  return { sets, data: writeParty({ name: nameOf(side), members }) };
}
