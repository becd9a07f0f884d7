// The fixtures are what release 0.1.0 wrote. Never rewrite them: a later release migrates what it reads.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { sim } from 'cartwright/batch';
import { createAtari, createGameBoy, createMos6502, createSm83 } from 'cartwright/cpu';
import { createGen1 } from 'cartwright/gen1';
import { createGen9 } from 'cartwright/gen9';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../scratch.ts';

const stored = JSON.parse(gunzipSync(readFileSync('test/stored/fixtures/version-1.json.gz')).toString());
const bytes = (base64) => new Uint8Array(Buffer.from(base64, 'base64'));
const scratch = scratchFolder();

/** A position as today's version has it. The only memory in these is of a Speed that Booster Energy has raised. */
const upgraded = (position) =>
  JSON.parse(
    JSON.stringify({ ...position, version: undefined }).replaceAll(
      '"abilityState":"c"',
      '"abilityMemory":{"stat":"spe","fromBooster":true}',
    ),
  );

describe.each([
  ['gen1', await createGen1()],
  ['gen9', await createGen9()],
])('%s', (name, engine) => {
  const { saved, position, rest, end, record } = stored[name];

  it('restores a saved battle, with its random numbers to come', () => {
    const battle = engine.restore(bytes(saved));
    expect(battle.position()).toMatchObject(upgraded(position));
    for (const choices of rest) battle.step(...choices);
    expect(battle.position()).toMatchObject(upgraded(end));
  });

  it('opens a position', () => expect(engine.fromPosition(position).position()).toMatchObject(upgraded(position)));

  it('replays a record', () => expect(engine.replay(record)).toMatchObject(record));
});

it.each(Object.entries({ createMos6502, createSm83, createAtari, createGameBoy }))(
  'restores a snapshot from %s',
  async (name, create) => {
    const { rom, snapshot, registers, cycles, ram } = stored[name];
    const cpu = await (rom ? create(bytes(rom)) : create());
    cpu.restore(bytes(snapshot));
    cpu.run({ maxCycles: 5000 });
    expect([cpu.registers, cpu.cycles, cpu.peek(ram.address)]).toEqual([registers, cycles, ram.value]);
  },
);

it('resumes a checkpoint', async () => {
  const { job, file, result } = stored.checkpoint;
  expect(await sim({ ...job, checkpoint: scratch('checkpoint.json', file) })).toMatchObject(result);
});
