// A hundred mid-battle states that release 0.1.0 saved, chosen to cover rare conditions, and twelve story battles in
// version 2, each with what it went on to do. Never rewrite them.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { createGen9 } from 'cartwright/gen9';
import { expect, it } from 'vitest';
import * as NAMES from '../../js/gen9/data/names.generated.ts';

const read = (name) => JSON.parse(gunzipSync(readFileSync(`test/stored/fixtures/${name}.json.gz`)).toString());
const { content, cases: wild } = read('gen9-wild-1');
const cases = [...wild, ...read('gen9-story-2').cases];
const [plain, custom] = [await createGen9(), await createGen9({ content })];
const engineOf = (stored) => (stored.custom ? custom : plain);
const restore = (stored) => engineOf(stored).restore(new Uint8Array(Buffer.from(stored.saved, 'base64')));

function expectToGoOn(battle, { now, rest, end }) {
  expect(battle.snapshot()).toEqual(now);
  for (const choices of rest) {
    expect([battle.suggest('p1', 'random'), battle.suggest('p2', 'random')]).toEqual(choices);
    battle.step(...choices);
  }
  expect(battle.snapshot()).toEqual(end);
}

it.for(cases.map((_, index) => index))('state %i opens whole, and saves again', (index) => {
  const stored = cases[index];
  const engine = engineOf(stored);
  expectToGoOn(restore(stored), stored);
  expectToGoOn(engine.restore(restore(stored).save()), stored);
  expect(engine.fromPosition(stored.position).position()).toEqual(restore(stored).position());
});

it('keeps every released id', () => {
  const released = [
    NAMES.SPECIES_NAMES.slice(0, 945),
    NAMES.MOVE_NAMES.slice(0, 690),
    NAMES.ABILITY_NAMES.slice(0, 311),
    NAMES.ITEM_NAMES.slice(0, 250),
    NAMES.TYPE_NAMES.slice(0, 21),
  ];
  expect(createHash('sha256').update(released.join('\n')).digest('hex')).toBe(
    '75c43254677cce6bbd2bc0a577162a4162cad86c2f243fc60c81d79db70b73be',
  );
});
