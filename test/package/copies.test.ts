// The files that a page loads each have their own copy of the shared classes, and their objects must still mix.
import { readTeams } from 'cartwright/batch';
import * as split from 'cartwright/gen1';
import { expect, it } from 'vitest';

const alone = (name) => import(new URL(`../../dist/lib/${name}.js`, import.meta.url).href);
const [gen1, gen9] = [await alone('gen1'), await alone('gen9')];
const [engine1, engine9] = [await gen1.createGen1(), await gen9.createGen9()];
const PASTE = 'Mew\n- Pound';

it("knows another subpath's refusal, and no other error", () => {
  expect(gen1.CartwrightError).not.toBe(gen9.CartwrightError);
  expect(() => engine1.parseTeam('Mow')).toThrow(gen9.CartwrightError);
  for (const other of [new Error('no'), null, undefined, 'text'])
    expect(other instanceof gen9.CartwrightError).toBe(false);
  class Own extends gen9.CartwrightError {}
  expect([new Own('input', '') instanceof Own, new gen1.CartwrightError('input', '') instanceof Own]).toEqual([
    true,
    false,
  ]);
});

it("takes another subpath's battle, but not one of the other generation for its own", async () => {
  expect(new gen1.Fleet(engine9.battle(PASTE, PASTE), { size: 2 }).size).toBe(2);
  const battle = (await split.createGen1()).battle(PASTE, PASTE, { seed: 1 });
  const choices = [['move 1', 'move 1']];
  expect(engine1.record(battle, choices)).toEqual(engine1.record(engine1.battle(PASTE, PASTE, { seed: 1 }), choices));
  expect(() => engine1.record(engine9.battle(PASTE, PASTE), choices)).toThrow('a Gen 1 battle');
});

it("takes another subpath's sets, with their lines", () => {
  expect(() => engine9.parseTeam(readTeams('Mew\n- Pond', 'mine.txt')[0].sets)).toThrow('mine.txt:2');
});
