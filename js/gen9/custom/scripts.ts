// Checks the callbacks of a definition, and keeps them by the cause that names their ability, item, move or field.
import { Phase } from '../../../assembly/gen9/custom/constants.ts';
import { CUSTOM_EXCUSED, CUSTOM_FLAG } from '../../../assembly/gen9/hit-flags.ts';
import { checkBoolean, checkInteger, checkList, checkObject, checkString, refuse } from '../../core/check.ts';
import { badInput, CartwrightError } from '../../core/errors.ts';
import type { Gen9Core } from '../core.ts';
import { HIT_FLAGS } from '../hit-flags.ts';
import { listensForChanges } from './fields.ts';
import type { Entry } from './names.ts';
import type { Callbacks } from './types.ts';

export type CallbackName = Exclude<keyof Callbacks, 'checks'>;
export type Callback = (context: never) => unknown;

const USER_PHASES = {
  modifyType: [Phase.Type],
  modifyPriority: [Phase.Priority],
  modifyAccuracy: [Phase.Accuracy],
  modifyPower: [Phase.Power],
  modifyDamage: [Phase.Damage],
  modifyCritStage: [Phase.CritStage],
  modifyEffectiveness: [Phase.Effectiveness],
  onHit: [Phase.Hit],
  onAfterMove: [Phase.AfterMove],
};

const PHASES: Record<CallbackName, Phase[]> = {
  ...USER_PHASES,
  modifyAccuracyTaken: [Phase.Accuracy],
  modifyPowerTaken: [Phase.Power],
  modifyDamageTaken: [Phase.Damage],
  modifyCritStageTaken: [Phase.CritStage],
  modifyEffectivenessTaken: [Phase.Effectiveness],
  onHitTaken: [Phase.Hit],
  modifyStat: [Phase.Attack, Phase.Defense, Phase.Speed],
  onSwitchIn: [Phase.SwitchIn],
  onSwitchOut: [Phase.SwitchOut],
  onStatus: [Phase.Status],
  onFaint: [Phase.Faint],
  onEndOfTurn: [Phase.EndOfTurn],
};

export const MOVE_CALLBACKS = [...Object.keys(USER_PHASES), 'checks'];
export const CALLBACKS = [...Object.keys(PHASES), 'checks'];

export interface Check {
  path: string;
  category: number;
  flag: number;
  fails: Callback;
}

export interface Script {
  path: string;
  cause: number;
  callbacks: Partial<Record<CallbackName, Callback>>;
  checks: Check[];
}

/** Switches on the phases that the entry needs, and adds its hit flags to `flagNames`. Undefined if it has no callback. */
export function readScript(
  core: Gen9Core,
  { json, path }: Entry,
  cause: number,
  flagNames: string[],
  borrowed?: Script,
): Script | undefined {
  const callbacks = { ...borrowed?.callbacks };
  for (const name of Object.keys(PHASES) as CallbackName[]) {
    if (json[name] !== undefined) callbacks[name] = checkCallback(json[name], `${path}.${name}`);
  }

  const own = Array.from(checkList(json.checks ?? [], `${path}.checks`), (check, index) =>
    readCheck(check, `${path}.checks[${index}]`, flagNames),
  );
  const checks = [...(borrowed?.checks ?? []), ...own];
  const phases = [
    ...Object.keys(callbacks).flatMap((name) => PHASES[name as CallbackName]),
    ...checks.map(({ category }) => Phase.Category0 + category),
    ...(listensForChanges(json) ? [Phase.AfterMove] : []),
  ];
  for (const phase of phases) core.wasm.enablePhase(phase);
  return phases.length ? { path, cause, callbacks, checks } : undefined;
}

function checkCallback(value: unknown, name: string): Callback {
  return typeof value === 'function' ? (value as Callback) : refuse(name, 'a function', value);
}

function readCheck(check: unknown, path: string, flagNames: string[]): Check {
  const json = checkObject(check, path, ['category', 'flag', 'doublesTantrum', 'fails']);
  const category = checkInteger(json.category, `${path}.category`, 0, 3);
  const name = checkString(json.flag, `${path}.flag`);
  if (!/^[a-z][\w ]{0,39}$/i.test(name)) refuse(`${path}.flag`, 'a name of up to 40 letters, digits and spaces', name);
  if (HIT_FLAGS.includes(name as never)) badInput(`${path}.flag: "${name}" is a built-in flag`);
  const doubles = checkBoolean(json.doublesTantrum ?? category < 3, `${path}.doublesTantrum`);

  const first = (category << 5) | (doubles ? 0 : CUSTOM_EXCUSED);
  let index = first;
  while (index < first + CUSTOM_EXCUSED && (flagNames[index] ?? name) !== name) index++;
  if (index === first + CUSTOM_EXCUSED) {
    throw new CartwrightError(
      'limit',
      `${path}.flag: a category has room for ${CUSTOM_EXCUSED} flags that double Stomping Tantrum and as many that do not`,
    );
  }
  flagNames[index] = name;
  return {
    path: `${path}.fails`,
    category,
    flag: CUSTOM_FLAG | index,
    fails: checkCallback(json.fails, `${path}.fails`),
  };
}
