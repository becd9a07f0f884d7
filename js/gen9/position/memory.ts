// What each ability and item remembers while its holder is on the field. The classes lie beside the effects.
import { ItemFlag } from '../../../assembly/gen9/terms.ts';
import * as At from '../../../build/gen9.layout.ts';
import { checkObject } from '../../core/check.ts';
import { badInput } from '../../core/errors.ts';
import type { Gen9Core } from '../core.ts';
import { BOOSTS } from '../vocabulary.ts';
import * as as from './codecs.ts';
import { count, readFields, writeFields, yesOrNo, type Codec, type Fields } from './codecs.ts';
import type { Json } from './shape.ts';

const berry: Codec = {
  ...as.item,
  write(core, address, value, name) {
    as.item.write(core, address, value, name);
    const flags = core.u16(core.wasm.itemData(core.u16(address)) + At.ItemData.flags);
    if (value && !(flags & ItemFlag.IsBerry)) badInput(`${name} must be a Berry`);
  },
};

const ANGER: Fields = { berryWaits: [At.AngerMemory.berryWaits, yesOrNo] };
const MASK: Fields = { struck: [At.MaskMemory.struck, yesOrNo] };
const UNNERVE: Fields = { noticed: [At.UnnerveMemory.noticed, yesOrNo] };
const EMBODY: Fields = { raised: [At.EmbodyMemory.raised, yesOrNo] };
const PROTEAN: Fields = { changed: [At.ProteanMemory.changed, yesOrNo] };
const COPYING: Fields = { rises: [At.CopyingMemory.rises, as.stages(0, 127)] };
const PARADOX: Fields = {
  stat: [At.ParadoxMemory.stat, as.word(BOOSTS.slice(0, 5))],
  fromBooster: [At.ParadoxMemory.fromBooster, yesOrNo],
};

export const ABILITY_MEMORIES: Record<string, Fields> = {
  'Anger Shell': ANGER,
  'As One (Glastrier)': UNNERVE,
  'As One (Spectrier)': UNNERVE,
  Berserk: ANGER,
  'Cud Chew': { berry: [At.CudChewMemory.berry, berry], waits: [At.CudChewMemory.waits, count(2)] },
  Disguise: MASK,
  'Embody Aspect (Cornerstone)': EMBODY,
  'Embody Aspect (Hearthflame)': EMBODY,
  'Embody Aspect (Teal)': EMBODY,
  'Embody Aspect (Wellspring)': EMBODY,
  Gluttony: { whetted: [At.GluttonyMemory.whetted, yesOrNo] },
  'Gorilla Tactics': { move: [At.GorillaTacticsMemory.move, as.moveOrNone] },
  'Ice Face': MASK,
  Libero: PROTEAN,
  Opportunist: COPYING,
  Protean: PROTEAN,
  Protosynthesis: PARADOX,
  'Quark Drive': PARADOX,
  Ripen: { guarding: [At.RipenMemory.guarding, yesOrNo] },
  'Slow Start': { turns: [At.SlowStartMemory.turns, count(5)] },
  'Supreme Overlord': { fallen: [At.OverlordMemory.fallen, count(5)] },
  'Tera Shell': { resisting: [At.TeraShellMemory.resisting, yesOrNo] },
  Trace: { seeking: [At.TraceMemory.seeking, yesOrNo] },
  Unnerve: UNNERVE,
};

export const ITEM_MEMORIES: Record<string, Fields> = {
  'Booster Energy': { ready: [At.BoosterMemory.ready, yesOrNo] },
  'Eject Pack': { due: [At.EjectPackMemory.due, yesOrNo] },
  Metronome: {
    ticking: [At.MetronomeMemory.ticking, yesOrNo],
    move: [At.MetronomeMemory.move, as.moveOrNone],
    repeats: [At.MetronomeMemory.repeats, count(5)],
  },
  'Mirror Herb': COPYING,
};

/** The built-in ability and item whose behaviour a Pokémon's have. */
export function behavioursOf(core: Gen9Core, mon: number): { ability: string; item: string } {
  const { dex, wasm } = core;
  return {
    ability: dex.abilities.names[core.u16(wasm.abilityData(core.u16(mon + At.Mon.ability)) + At.AbilityData.actsAs)],
    item: dex.items.names[core.u16(wasm.itemData(core.u16(mon + At.Mon.item)) + At.ItemData.actsAs)],
  };
}

export const MEMORY_KEYS = ['abilityMemory', 'itemMemory'] as const;

function memoriesOf(core: Gen9Core, mon: number): Record<(typeof MEMORY_KEYS)[number], Fields | undefined> {
  const { ability, item } = behavioursOf(core, mon);
  return { abilityMemory: ABILITY_MEMORIES[ability], itemMemory: ITEM_MEMORIES[item] };
}

export function readMemories(core: Gen9Core, mon: number): Json {
  const memories = memoriesOf(core, mon);
  const json: Json = {};
  for (const key of MEMORY_KEYS) {
    const [address, fields] = [mon + At.Mon[key], memories[key]];
    if (fields && core.view.getBigUint64(address)) json[key] = readFields(core, address, fields);
  }
  return json;
}

export function writeMemories(core: Gen9Core, mon: number, json: Json, path: string): void {
  for (const key of MEMORY_KEYS) {
    if (json[key] === undefined) continue;
    const fields = memoriesOf(core, mon)[key] ?? badInput(`${path}${key} is for one that remembers something`);
    writeFields(
      core,
      mon + At.Mon[key],
      fields,
      checkObject(json[key], path + key, Object.keys(fields)),
      `${path}${key}.`,
    );
  }
}
