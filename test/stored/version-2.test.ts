// The battles that release 0.2.0 stored, of each kind that it added. Never rewrite them. Its checkpoints and story
// battles are beside them, and its consoles' snapshots are in test/cpu/fixtures.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { createGen1 } from 'cartwright/gen1';
import { createGen9 } from 'cartwright/gen9';
import { describe, expect, it } from 'vitest';

const { content, cases } = JSON.parse(gunzipSync(readFileSync('test/stored/fixtures/version-2.json.gz')).toString());
const engines = { gen1: await createGen1(), gen9: await createGen9(), custom: await createGen9({ content }) };

describe.each(cases)('$name (%#)', ({ engine: kind, saved, position, rest, end, records }) => {
  const engine = engines[kind];

  it('restores a saved battle, with its random numbers to come', () => {
    const battle = engine.restore(new Uint8Array(Buffer.from(saved, 'base64')));
    expect(battle.position()).toMatchObject(position);
    for (const choices of rest) battle.step(...choices);
    expect(battle.position()).toMatchObject(end);
  });

  it('opens a position', () => expect(engine.fromPosition(position).position()).toMatchObject(position));

  it('replays a record from the start, and one from that position', () => {
    for (const record of records) expect(engine.replay(record)).toMatchObject(record);
  });
});
