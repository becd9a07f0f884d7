// What decides a battle's random numbers to come, which a position leaves out.
import { Battle as BattleAt, Mon } from '../../../build/gen9.layout.ts';
import { checkList, checkObject } from '../../core/check.ts';
import type { Gen9Core } from '../core.ts';
import { count, hex, readFields, writeFields, type Fields } from '../position/codecs.ts';

export type Luck = {
  /** The states of the battle's generator and of the built-in policies', in hexadecimal. */
  battle: string;
  policies: string;
  /** Only until a step has been played: the generator before the leads entered, or 0 if they took no draw. */
  opening?: string;
  /** Each slot's Speed as last ranked, which says whether a tie is drawn before the next ranking. */
  speeds: number[];
};

const GENERATORS: Fields = { battle: [BattleAt.seed, hex], policies: [BattleAt.policySeed, hex] };
const OPENING: Fields = { opening: [BattleAt.openingSeed, hex] };
const SPEED = count(65535);
const SLOTS = [0, 1, 2, 3];

export function readLuck(core: Gen9Core): Luck {
  return {
    ...readFields(core, core.battle, GENERATORS),
    ...(!core.u8[core.battle + BattleAt.underWay] && readFields(core, core.battle, OPENING)),
    speeds: SLOTS.map((slot) => core.occupant(slot)).map((id) => id && core.u16(core.mon(id) + Mon.speed)),
  } as Luck;
}

export function writeLuck(core: Gen9Core, luck: unknown): void {
  const json = checkObject(luck, 'luck', ['battle', 'policies', 'opening', 'speeds']);
  writeFields(core, core.battle, { ...GENERATORS, ...OPENING }, json, 'luck.');
  core.u8[core.battle + BattleAt.underWay] = Number(json.opening === undefined);
  for (const [slot, speed] of checkList(json.speeds, 'luck.speeds', 4, 4).entries()) {
    if (core.occupant(slot)) SPEED.write(core, core.mon(core.occupant(slot)) + Mon.speed, speed, 'luck.speeds');
  }
}
