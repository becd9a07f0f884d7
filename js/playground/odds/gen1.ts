// In a worker: one Red/Blue attack under each model, and why it comes out oddly if it does.
import { createGen1, RNG_MODELS, type CombatantSource, type Damage, type Gen1 } from '../../gen1/index.ts';
import { lazy } from '../shell/answer.ts';
import { wholeNumber } from '../shell/problem.ts';
import type { Attack, Role } from './inputs.ts';
import { assemble, blameField, conditionParts, identityParts, stagesOf } from './parts.ts';

export interface Gen1Odds {
  /** One for each RNG model. */
  answers: Damage[];
  note?: string;
}

type Source = Exclude<CombatantSource, string>;
type Vary = (attacker: object, defender: object) => Damage;

const USES = 6;
const load = lazy(createGen1);

function sourceOf(gen1: Gen1, values: Attack, role: Role): Source {
  const own =
    role === 'attacker'
      ? { focusEnergy: Boolean(values.focusEnergy) }
      : { reflect: Boolean(values.reflect), lightScreen: Boolean(values.lightScreen) };
  const source = assemble([...identityParts(values, role), ...conditionParts(values, role)], (whole) => {
    gen1.combatant(whole as Source);
    return whole;
  });
  return { ...source, ...own, stages: stagesOf(values, role, 1) } as Source;
}

/** Each cause is found by asking again without it, so no rule is written twice. */
function whyNoDamage({ attacker, defender, move }: Damage, vary: Vary): string {
  const hitsIf = (...changes: Parameters<Vary>): boolean => vary(...changes).outcomes.length > 0;
  if (hitsIf({}, { status: 'slp' }))
    return `${move} works only on a sleeping target. Set the defender’s status to Asleep.`;
  if (hitsIf({ battleStats: { spe: 999 } }, { battleStats: { spe: 1 } })) {
    return `${move} always misses a faster target, and ${defender} is faster than ${attacker}. Paralysis or a Speed stage can change that.`;
  }
  if (
    hitsIf({ level: 100, hp: undefined, battleStats: { atk: 255, spc: 255 } }, { battleStats: { def: 50, spc: 50 } })
  ) {
    return `${move} is so weak here that its damage rounds to 0, which the game counts as a miss.`;
  }
  return `${defender}’s type makes it immune to ${move}.`;
}

function noteOn(plain: Damage, vary: Vary): string | undefined {
  if (!plain.outcomes.length && !plain.freezeChance) return whyNoDamage(plain, vary);
  const bare = vary({}, { reflect: false, lightScreen: false });
  if (plain.rolls.at(-1)! <= bare.rolls.at(-1)! && plain.freezeChance <= bare.freezeChance) return undefined;
  return (
    `The screen backfires. It doubles ${plain.defender}’s defending stat to 1,024 or more, and the game keeps only one byte ` +
    `of a quarter of that, so the stat wraps round to a small number. Without the screen, ${plain.move} does ` +
    `${bare.rolls[0]} to ${bare.rolls.at(-1)}.`
  );
}

export async function gen1Odds(values: Attack): Promise<Gen1Odds> {
  const gen1 = await load();
  const [attacker, defender] = [sourceOf(gen1, values, 'attacker'), sourceOf(gen1, values, 'defender')];
  const { move } = values;
  const query = { attacker, defender, move, uses: USES, place: wholeNumber<string>(values, 'place', 0, 1e9) };
  const answers = blameField('move', () => RNG_MODELS.map((rng) => gen1.damage({ ...query, rng })));
  const vary: Vary = (one, other) =>
    gen1.damage({ attacker: { ...attacker, ...one }, defender: { ...defender, ...other }, move, uses: 1 });
  return { answers, note: noteOn(vary({}, {}), vary) };
}
