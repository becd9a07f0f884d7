// Mid-battle states that release 0.1.0 saved, chosen to cover drifts and rare conditions, and last one in format 2.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { createGen1 } from 'cartwright/gen1';
import { expect, it } from 'vitest';

const cases = JSON.parse(gunzipSync(readFileSync('test/stored/fixtures/gen1-saved.json.gz')).toString());
const gen1 = await createGen1();

it.for(cases.map((_, index) => index))('state %i opens whole, and saves again', (index) => {
  const { saved, rest, end } = cases[index];
  const opened = gen1.restore(new Uint8Array(Buffer.from(saved, 'base64')));
  for (const battle of [gen1.restore(opened.save()), opened]) {
    for (const choices of rest) {
      expect([battle.suggest('p1', 'random'), battle.suggest('p2', 'random')]).toEqual(choices);
      battle.step(...choices);
    }
    expect({ result: battle.result, rn: battle.rn, p1: battle.side('p1'), p2: battle.side('p2') }).toEqual(end);
  }
});
