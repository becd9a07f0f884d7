import { messageOf } from '../../core/errors.ts';
import { createGen1, RNG_MODELS, type Combatant, type Condition, type Damage, type Gen1 } from '../../gen1/index.ts';
import { answer, lazy } from '../shell/answer.ts';
import type { Values } from '../shell/form.ts';
import { blame, Problem, typedNumber, wholeNumber } from '../shell/problem.ts';
import type { OddsKey } from './inputs.ts';

const USES = 6;

const load = lazy(createGen1);

/** Adds one input's part at a time, so that a refusal is laid beside the input that caused it. */
function combatant(gen1: Gen1, parts: readonly [OddsKey, object][]): Combatant {
  const source = { species: '' };
  const add = ([key, part]: [OddsKey, object]): Combatant => {
    try {
      return gen1.combatant(Object.assign(source, part));
    } catch (error) {
      throw new Problem(messageOf(error).replace(/^combatant: /, ''), key);
    }
  };
  return parts.map(add).at(-1)!;
}

const methods = {
  /** One answer for each RNG model. */
  async damage(values: Values<OddsKey>): Promise<Damage[]> {
    const blank = (['attacker', 'move', 'defender'] as const).find((key) => !values[key].trim());
    if (blank) throw new Problem('type a name', blank);
    const gen1 = await load();
    const attacker = combatant(gen1, [
      ['attacker', { species: values.attacker }],
      ['attackerLevel', { level: typedNumber(values.attackerLevel) }],
      ['attack', { stages: { atk: Number(values.attack), spc: Number(values.attackerSpecial) } }],
      ['status', { status: values.status as Condition['status'], focusEnergy: Boolean(values.focusEnergy) }],
    ]);
    const defender = combatant(gen1, [
      ['defender', { species: values.defender }],
      ['defenderLevel', { level: typedNumber(values.defenderLevel) }],
      ['defense', { stages: { def: Number(values.defense), spc: Number(values.defenderSpecial) } }],
      ['hp', { hp: values.hp.trim() ? typedNumber(values.hp) : undefined }],
      ['reflect', { reflect: Boolean(values.reflect), lightScreen: Boolean(values.lightScreen) }],
    ]);
    const query = { attacker, defender, move: values.move, uses: USES, place: wholeNumber(values, 'place', 0, 1e9) };
    return blame('move', () => RNG_MODELS.map((rng) => gen1.damage({ ...query, rng })));
  },
};

export type OddsApi = typeof methods;
answer(methods);
