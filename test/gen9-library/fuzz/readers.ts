// Whatever a reader accepts must play without a trap or a hang, and write a position that loads again.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Sets } from '@pkmn/sets';
import { makeRng } from '../../gen9/showdown/rolls.ts';
import { TEAM_KINDS } from '../../gen9/showdown/teams.ts';
import { playRandomly, teams } from '../fixtures.ts';
import { storyBattle } from '../random-story.ts';
import { damager, pick, unlessRefused } from './damage.ts';

const FIXTURE = 'test/stored/fixtures/gen9-wild-1.json.gz';
const RELEASED = JSON.parse(gunzipSync(readFileSync(FIXTURE)).toString()).cases.filter(({ custom }) => !custom);
const KINDS = TEAM_KINDS.filter((kind) => kind !== 'randbats');

export function expectToPlay(engine, battle, steps = 6) {
  battle.playouts({ battles: 2, seed: 1, policy: 'random', maxTurns: 12 });
  battle.playouts({ battles: 1, seed: 1, policy: 'greedy', maxTurns: 3 });
  for (let step = 0; step < steps; step++) {
    const position = battle.position();
    assert.deepEqual(engine.fromPosition(position).position(), position);
    if (battle.result) return;
    const trace = battle.trace(battle.suggest('p1', 'random'), battle.suggest('p2', 'random'));
    for (const line of [...trace.lines, ...trace.narration]) assert.doesNotMatch(line, /undefined|NaN/);
  }
}

function freshBattles(engine, count, seed) {
  return Array.from({ length: count }, (_, index) => {
    const format = index % 3 ? 'doubles' : 'singles';
    const pair = teams(KINDS[index % KINDS.length], format, `fuzz ${seed} ${index}`);
    return engine.battle(...pair, { format, seed: index });
  });
}

/** Edits each document several times, keeping the edits that `read` accepts. Returns how many those were. */
function fuzz(name, runs, start, damage, read, use) {
  let accepted = 0;
  for (let run = 0; run < runs; run++) {
    const rng = makeRng(`${name} ${run}`);
    let [input, edited] = [start(rng), undefined];
    try {
      for (let edit = 0; edit < 8; edit++) {
        edited = damage(rng, input);
        if (!unlessRefused(() => read(edited))) continue;
        input = edited;
        accepted++;
      }
      use(read((edited = input)));
    } catch (error) {
      throw new Error(`${name}, run ${run}: ${error.message}\n${JSON.stringify(edited)}`, { cause: error });
    }
  }
  return accepted;
}

export function fuzzPositions(engine, runs, seed) {
  const stories = Array.from({ length: Math.ceil(runs / 50) }, (_, index) => storyBattle(engine, 1000 * seed + index));
  const played = [...freshBattles(engine, Math.ceil(runs / 50), seed), ...stories].flatMap((start) =>
    Array.from(playRandomly(start, 16), (battle) => battle.position()),
  );
  const stored = RELEASED.flatMap(({ position }) => [position, engine.fromPosition(position).position()]);
  const corpus = [...stored, ...played];
  const read = (position) => engine.fromPosition(position, { seed: 1 });
  const use = (battle) => expectToPlay(engine, battle);
  return fuzz(`positions ${seed}`, runs, (rng) => pick(rng, corpus), damager(corpus), read, use);
}

export function fuzzRecords(engine, runs, seed) {
  const corpus = freshBattles(engine, 6, seed).flatMap((battle) => {
    const { start, choices, end } = battle.playout({ seed: 1, policy: 'random', maxTurns: 3 });
    const { generator: _, start: __, ...keyed } = engine.record(start, choices.slice(0, 1));
    return [engine.record(start, choices), engine.record(end, []), engine.replay(keyed)];
  });
  const read = (record) => engine.narrate(record) && engine.replay(record, { log: true, flags: true });
  const use = (record) => assert.deepEqual(engine.replay(record).steps, engine.replay(engine.replay(record)).steps);
  return fuzz(`records ${seed}`, runs, (rng) => pick(rng, corpus), damager(corpus), read, use);
}

const SCRAPS = [
  '\n',
  '\n\n',
  '|',
  ']',
  ',',
  '@',
  '(',
  ')',
  '-',
  '/',
  ':',
  '0',
  '255',
  '999',
  ' ',
  '\u{1F600}',
  '===',
  '{',
];

export function fuzzPastes(engine, runs, seed) {
  const corpus = freshBattles(engine, 4, seed).flatMap((battle) => {
    const team = battle.team('p1').slice(0, 3);
    return [
      team.map((set) => Sets.exportSet(set)).join(''),
      team.map((set) => Sets.pack(set)).join(']'),
      JSON.stringify(team),
    ];
  });
  const damage = (rng, text) => {
    const [at, from] = [rng(text.length), rng(text.length)];
    const scrap = pick(rng, ['', pick(rng, SCRAPS), text.slice(from, from + rng(40))]);
    return text.slice(0, at) + scrap + text.slice(at + rng(2) * rng(20));
  };
  const read = (text) => engine.battle(text, corpus[0], { seed: 1 });
  return fuzz(
    `pastes ${seed}`,
    runs,
    (rng) => pick(rng, corpus),
    damage,
    read,
    (battle) => expectToPlay(engine, battle, 2),
  );
}

/** `load` makes an engine. The packs are the samples, and each battle uses whatever its pack defines. */
export async function fuzzContent(load, runs, seed) {
  const packs = readdirSync('samples/gen9').filter((name) => name.endsWith('.json') && name !== 'position.json');
  const corpus = packs.map((name) => JSON.parse(readFileSync(`samples/gen9/${name}`, 'utf8')));
  const damage = damager(corpus);
  let accepted = 0;
  for (let run = 0; run < runs; run++) {
    const rng = makeRng(`content ${seed} ${run}`);
    const content = damage(rng, damage(rng, pick(rng, corpus)));
    const engine = await load(content).catch((error) => unlessRefused(() => assert.fail(error)));
    if (!engine) continue;
    accepted++;
    const own = (section, otherwise) => pick(rng, [otherwise, ...Object.keys(content[section] ?? {})]);
    const format = run % 2 ? 'doubles' : 'singles';
    const pair = teams('wild', format, `content ${run % 4}`).map((team) =>
      team.map((set) => ({
        ...set,
        species: own('species', set.species),
        ability: own('abilities', set.ability),
        item: own('items', set.item),
        moves: [...new Set(set.moves.map((move) => own('moves', move)))],
      })),
    );
    expectToPlay(engine, engine.battle(...pair, { format, seed: run, startingField: own('fields', '') }));
  }
  return accepted;
}
