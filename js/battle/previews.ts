// Team preview in a fleet, where an action is one small number. Each step, each slot picks one Pokémon with a `switch`.
import type { Numeric, NumericPreview } from './numeric.ts';
import { PLAYERS } from './types.ts';

/** A side's picks so far are its positions from 1, four bits each, the first lowest: the core's own code for a team. */
const countOf = (picks: number): number => (35 - Math.clz32(picks)) >> 2;
const nth = (picks: number, index: number): number => (picks >> (4 * index)) & 15;
const append = (picks: number, position: number): number => picks | (position << (4 * countOf(picks)));

function has(picks: number, position: number): boolean {
  for (let rest = picks; rest; rest >>= 4) if ((rest & 15) === position) return true;
  return false;
}

/** Each method is about the resident battle, which is number `index` of the fleet. */
export class Previews {
  private readonly preview: NumericPreview;
  private readonly slots: number;
  private readonly actionCount: number;
  private readonly firstSwitch: number;
  private readonly pass: number;
  /** By side and position: the feature that tells when it was picked. */
  private readonly pickedFeatures: number[][];
  /** By battle and side. */
  private readonly picks: Uint32Array;

  constructor({ slots, actions, features }: Numeric, preview: NumericPreview, size: number) {
    this.preview = preview;
    this.slots = slots;
    this.actionCount = actions.length;
    this.firstSwitch = actions.indexOf('switch 1');
    this.pass = actions.indexOf('pass');
    this.pickedFeatures = PLAYERS.map((player) =>
      features.flatMap((name, at) => (name.startsWith(player) && name.endsWith('.picked') ? at : [])),
    );
    this.picks = new Uint32Array(2 * size);
  }

  get isOn(): boolean {
    return this.preview.isOn();
  }

  clear(index: number): void {
    this.picks.fill(0, 2 * index, 2 * index + 2);
  }

  /** A side that brings everyone picks only its leads. */
  private picksLeft(index: number, side: number): number {
    const brought = this.preview.brought(side);
    return (brought < this.preview.size(side) ? brought : this.slots) - countOf(this.picks[2 * index + side]);
  }

  writeMasks(index: number, side: number, masks: Uint8Array): void {
    const { slots, actionCount } = this;
    const picks = this.picks[2 * index + side];
    masks.fill(0, side * slots * actionCount, (side + 1) * slots * actionCount);
    for (let slot = 0; slot < slots; slot++) {
      const at = (side * slots + slot) * actionCount;
      if (slot >= this.picksLeft(index, side)) masks[at + this.pass] = 1;
      else
        for (let position = 0; position < this.preview.size(side); position++) {
          masks[at + this.firstSwitch + position] = Number(!has(picks, position + 1));
        }
    }
  }

  writePicks(index: number, side: number, observation: Int32Array): void {
    const picks = this.picks[2 * index + side];
    for (let order = 0; order < countOf(picks); order++) {
      observation[this.pickedFeatures[side][nth(picks, order) - 1]] = order + 1;
    }
  }

  fitTogether(actions: number): boolean {
    return (actions & 255) === this.pass || (actions & 255) !== actions >> 8;
  }

  /** Takes each side's actions, a byte a slot. Returns the core's two choices, once both sides have picked enough. */
  take(index: number, actions: readonly number[]): number[] | undefined {
    const { picks } = this;
    actions.forEach((own, side) => {
      for (let slot = 0; slot < this.slots && this.picksLeft(index, side); slot++) {
        picks[2 * index + side] = append(picks[2 * index + side], ((own >> (8 * slot)) & 255) - this.firstSwitch + 1);
      }
    });
    if (this.picksLeft(index, 0) || this.picksLeft(index, 1)) return undefined;
    return [0, 1].map((side) => {
      let team = picks[2 * index + side];
      for (let position = 1; countOf(team) < this.preview.brought(side); position++) {
        if (!has(team, position)) team = append(team, position);
      }
      return team;
    });
  }

  /** The actions, a byte a slot, that go on with one of the core's choices of a team. */
  actionsToward(index: number, side: number, team: number): number {
    const positions = Array.from({ length: countOf(team) }, (_, order) => nth(team, order));
    const wanted = positions.filter((position) => !has(this.picks[2 * index + side], position));
    const action = (slot: number): number =>
      slot < this.picksLeft(index, side) ? this.firstSwitch + wanted[slot] - 1 : this.pass;
    return action(0) | (action(1) << 8);
  }
}
