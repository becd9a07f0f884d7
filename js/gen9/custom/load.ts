import { CUSTOM_FIELD } from '../../../assembly/gen9/custom/constants.ts';
import { CauseKind } from '../../../assembly/gen9/terms.ts';
import { Battle as BattleAt, ItemData, Mon, MoveData } from '../../../build/gen9.layout.ts';
import { contentDigest } from '../../battle/needs.ts';
import { checkInteger, checkObject } from '../../core/check.ts';
import { seedNumber } from '../../core/seed.ts';
import { causeOf } from '../causes.ts';
import { Gen9Core, type Callback, type Scripts } from '../core.ts';
import { Dex } from '../dex.ts';
import { FIRST_COUNTS } from '../stored/version-1.ts';
import type { Wasm } from '../wasm.ts';
import { defineStatus, defineVolatile } from './conditions.ts';
import { Dispatcher } from './dispatch.ts';
import { defineField } from './fields.ts';
import { GuardedResidence } from './guard.ts';
import { defineMove } from './moves.ts';
import { assignIds, SECTIONS, type Entry } from './names.ts';
import { CALLBACKS, MOVE_CALLBACKS, readScript, type Script } from './scripts.ts';
import { defineAbility, defineItem, defineSpecies, defineType } from './tables.ts';

const CONTENT_VERSION = 1;

/** Saved battles hold the digest, so it keeps the first release's order of sections, however they are loaded. */
const DIGEST_ORDER = [...new Set(['types', 'abilities', 'items', 'species', 'fields', 'moves', ...SECTIONS])];

const DEFINERS: Record<Entry['section'], (core: Gen9Core, entry: Entry) => void> = {
  types: defineType,
  statuses: (core, entry) => defineStatus(core, entry, CALLBACKS),
  volatiles: (core, entry) => defineVolatile(core, entry, CALLBACKS),
  species: defineSpecies,
  abilities: (core, entry) => defineAbility(core, entry, CALLBACKS),
  items: (core, entry) => defineItem(core, entry, CALLBACKS),
  fields: (core, entry) => defineField(core, entry, CALLBACKS),
  moves: (core, entry) => defineMove(core, entry, MOVE_CALLBACKS),
};

const SCRIPTED_KINDS: Partial<Record<Entry['section'], CauseKind>> = {
  statuses: CauseKind.Status,
  volatiles: CauseKind.Volatile,
  abilities: CauseKind.Ability,
  items: CauseKind.Item,
  fields: CauseKind.FieldEffect,
  moves: CauseKind.Move,
};

/** Checks a definition and writes it into a fresh module. Returns the engine's core, and what the module must call. */
export function loadContent(wasm: Wasm, content: unknown): [Gen9Core, Callback?] {
  const json = checkObject(content, 'content', ['version', ...SECTIONS]);
  checkInteger(json.version ?? CONTENT_VERSION, 'version', 1, CONTENT_VERSION);
  const { names, entries } = assignIds(json);
  if (names.fields.length > 1) wasm.reserveFields(names.fields.length);
  const dex = new Dex(wasm, names);
  const core = new Gen9Core(wasm, dex);

  const scripts = new Map<number, Script>();
  for (const entry of entries) {
    DEFINERS[entry.section](core, entry);
    const kind = SCRIPTED_KINDS[entry.section];
    if (kind === undefined) continue;
    const { section } = entry;
    const like =
      (section === 'abilities' || section === 'items' || section === 'moves') &&
      dex[section].find(String(entry.json.like ?? ''));
    const script = readScript(
      core,
      entry,
      causeOf(kind, entry.id),
      names.customFlags,
      like ? scripts.get(causeOf(kind, like)) : undefined,
    );
    if (script) scripts.set(script.cause, script);
  }

  // Judged against the first release's names, so that the digest stays the same as the built-in content grows.
  const added = entries.filter(({ section, id }) => id >= (FIRST_COUNTS[section as keyof typeof FIRST_COUNTS] ?? 0));
  const paths = DIGEST_ORDER.flatMap((name) => added.filter(({ section }) => section === name).map(({ path }) => path));
  const meaning = { added, content: paths.length ? String(seedNumber(paths.join())) : '' };
  const definitions = entries.length ? contentDigest(json) : '';
  if (!scripts.size) return [new Gen9Core(wasm, dex, { ...meaning, definitions })];

  const residence = new GuardedResidence(wasm);
  const dispatcher = new Dispatcher(core, scripts);
  // A changed built-in entry can turn up in any battle, through Metronome or a change of forme. So can a status or a
  // condition, which anything may give.
  const always = entries.some(
    ({ isNew, section, id, json }) =>
      (!isNew || section === 'statuses' || section === 'volatiles') &&
      (section === 'species' ? json.ability : scripts.has(causeOf(SCRIPTED_KINDS[section] ?? 0, id))),
  );
  return [
    new Gen9Core(residence.guard(wasm), dex, {
      ...meaning,
      definitions,
      residence,
      scripts: attacher(core, scripts, always),
    }),
    (phase, self, subject) => residence.calling(() => dispatcher.answer(phase, self, subject)),
  ];
}

function attacher(core: Gen9Core, scripts: ReadonlyMap<number, Script>, always: boolean): Scripts {
  const has =
    (kind: CauseKind) =>
    (id: number): boolean =>
      scripts.has(causeOf(kind, id));
  // Any field may turn into any other.
  const fields = core.dex.fields.names.some((_, id) => has(CauseKind.FieldEffect)(id));
  const isScripted = (move: number): boolean =>
    has(CauseKind.Move)(move) || (fields && core.u8[core.wasm.moveData(move) + MoveData.field] >= CUSTOM_FIELD);
  // Its forme may bring a custom ability.
  const isMegaStone = (item: number): boolean => core.u8[core.wasm.itemData(item) + ItemData.firstUnlock] !== 0;
  const involves = (mon: number): boolean => {
    const read = (...fields: number[]): number[] => fields.map((field) => core.u16(mon + field));
    return (
      read(Mon.ability, Mon.baseAbility, Mon.setAbility).some(has(CauseKind.Ability)) ||
      read(Mon.item, Mon.lastItem).some(has(CauseKind.Item)) ||
      read(Mon.item).some(isMegaStone) ||
      read(...[0, 2, 4, 6].flatMap((slot) => [Mon.move0 + slot, Mon.ownMoves + slot])).some(isScripted)
    );
  };
  return {
    attach(moves = []) {
      const members = [...core.order(0), ...core.order(1)].map((id) => core.mon(id));
      const needed =
        always ||
        moves === 'always' ||
        (fields && core.u8[core.battle + BattleAt.fieldEffect]) ||
        moves.some(isScripted) ||
        members.some(involves);
      if (needed) core.wasm.listenToCallbacks();
    },
  };
}
