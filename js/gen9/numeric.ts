import { GIMMICK, PASS, SWITCH, TERASTALLIZE } from '../../assembly/gen9/choice-codes.ts';
import { Request, SideCondition, Status, Terrain, Volatile, Weather } from '../../assembly/gen9/terms.ts';
import { Battle, SeenBattle, SeenMember, SeenSide, Side } from '../../build/gen9.layout.ts';
import { featureNames, type Numeric } from '../battle/numeric.ts';
import { CartwrightError } from '../core/errors.ts';
import { choiceText } from './choice-text.ts';
import { requestOf } from './choices.ts';
import type { Gen9Core } from './core.ts';
import { gimmickOf } from './gimmicks.ts';
import { idsOf } from './vocabulary.ts';

/** The engine's code for each action. The last twenty are the moves with whichever gimmick the slot is offered. */
const CODES = [...Array(PASS + 1).keys(), ...Array.from({ length: SWITCH }, (_, code) => code + TERASTALLIZE)];
const actionOf = (code: number): number => (code & GIMMICK ? PASS + 1 + (code & ~GIMMICK) : code);
const PASSES = PASS | (PASS << 8);

/** For the resident battle, which has `slots` Pokémon a side. */
export function numericOf(core: Gen9Core, slots: number): Numeric {
  if (core.u8[core.battle + Battle.story])
    throw new CartwrightError(
      'argument',
      'a fleet has no actions for a bag, a wild battle, two trainers or a side alone',
    );
  const { dex, wasm } = core;
  const waits = (side: number): boolean => !core.options(2 * side);
  const codeOf = (slot: number, action: number): number =>
    action > PASS ? action - PASS - 1 + (gimmickOf(core.options(slot)) || TERASTALLIZE) : action;
  const isPreviewing = (): boolean => requestOf(core) === Request.TeamPreview;
  const size = (side: number): number => core.u8[core.side(side) + Side.registered];
  const isLegal = (side: number, actions: number): boolean => Boolean(wasm.isLegal(side, toCode(side, actions)));
  const seemsLegal = (side: number, actions: number): boolean => {
    wasm.wearAppearances(side);
    const seems = isLegal(side, actions);
    wasm.dropAppearances(side);
    return seems;
  };
  // A team is chosen by the core's own code.
  const toCode = (side: number, actions: number): number =>
    waits(side)
      ? isPreviewing()
        ? actions
        : 0
      : codeOf(2 * side, actions & 255) | (codeOf(2 * side + 1, actions >> 8) << 8);
  return {
    slots,
    actions: CODES.map((code) => choiceText(code, 1)),
    features: featureNames(SeenBattle, SeenSide, SeenMember),
    legend: {
      species: [...dex.species.names],
      move: [...dex.moves.names],
      ability: [...dex.abilities.names],
      item: [...dex.items.names],
      types: [...dex.types.names],
      status: idsOf(Status),
      weather: idsOf(Weather),
      terrain: idsOf(Terrain),
      conditions: idsOf(SideCondition),
      volatiles: idsOf(Volatile),
    },
    fitTogether:
      slots === 1
        ? undefined
        : (side, actions, mayHide) => isLegal(side, actions) || (mayHide && seemsLegal(side, actions)),
    step: (p1, p2) => void wasm.play(toCode(0, p1), toCode(1, p2)),
    stepWatched: (p1, p2) => wasm.playWatched(toCode(0, p1), toCode(1, p2)),
    isCaughtOut: (side, actions) => !isLegal(side, actions) && Boolean(wasm.findOut(side)),
    preview: { isOn: isPreviewing, size, brought: (side) => Math.min(size(side), core.u8[core.battle + Battle.bring]) },
    toActions: (side, code) => (waits(side) ? PASSES : actionOf(code & 255) | (actionOf(code >> 8) << 8)),
  };
}
