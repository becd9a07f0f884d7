import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BIN, cartwright } from '../cli.ts';
import { scratchFolder } from '../scratch.ts';
import { atariRom, code, gameBoyRom } from './programs.ts';

const file = scratchFolder();
const run = (...args) => cartwright(['run', ...args]);
const json = (...args) => JSON.parse(run(...args, '--json').stdout);

test('the built-in program finds the period of its register', () => {
  expect(run().stdout).toContain('period = $FF (255)');
  expect(json()).toMatchObject({ reason: 'target', cycles: 8552, outputs: { seed: 1, period: 255 } });
});

test('it sweeps a routine', () => {
  const table = json('--call', 'Step', '--sweep', 'seed=1..5/2', '--show', 'a');
  expect(table).toMatchObject({
    inputs: { seed: [1, 3, 5] },
    outputs: { a: [0xd4, 0xd5, 0xd6] },
    cycles: [18, 18, 18],
  });
  expect(run('--call', 'Step', '--sweep', 'seed', '--histogram').stdout).toMatch(/17 +128 +50.00%/);
});

test('a sweep of many rows is still one line of JSON', () => {
  const { inputs, outputs, unfinished } = json('--call', 'Step', '--sweep', 'x', '--sweep', 'seed', '--show', 'x');
  expect([inputs.x.length, inputs.seed.at(-1), unfinished]).toEqual([65_536, 255, []]);
  expect(outputs.x).toEqual(inputs.x);
});

test('an unmet expectation exits with 1', () => {
  const { status, stdout } = run('--call', 'Step', '--set', 'seed=2', '--expect', 'a=1', '--expect', 'seed=9');
  expect([status, stdout.match(/Failed.*/g)]).toEqual([1, ['Failed: seed is $01 (1), not $09 (9).']]);
});

test('a bare core reads standard input, and traces', () => {
  const args = ['run', '-', '--machine', 'sm83', '--origin', '0x100', '--trace', '--json'];
  const lines = cartwright(args, code('3c d3'))
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.map((line) => line.text ?? line.reason)).toEqual(['inc a', 'db $D3', 'illegal']);
});

test('a Game Boy goes on from a snapshot, by symbols, and shows its serial output', () => {
  const rom = file('game.gb', gameBoyRom('3e 48 e0 01 3e 81 e0 02  ea 00c0 18 fe'));
  const symbols = ['--symbols', file('game.sym', '00:0158 Sent\r\n00:c000 wLast\r\n')];
  run(rom, ...symbols, '--until', 'Sent', '--save', file('state'));
  const report = json(rom, ...symbols, '--restore', file('state'), '--frames', '1', '--dump', 'wLast..wLast+1');
  expect(report).toMatchObject({ reason: 'frame', serial: 'H', dumps: [{ address: 0xc000, bytes: [0x81, 0] }] });
});

test.each(['again', 'again.gz'])('the snapshot %s can be restored and saved over', (name) => {
  run('--until', 'Lap', '--save', file(name));
  const lap = () => json('--restore', file(name), '--until', 'Lap', '--save', file(name)).outputs.seed;
  expect([lap(), lap()]).toEqual([0xd4, 0x6a]);
});

test('a snapshot never replaces another kind of file', () => {
  const rom = file('precious.a26', atariRom('02'));
  expect(run(rom, '--save', rom)).toMatchObject({ status: 2, stderr: expect.stringContaining('is not a snapshot') });
  expect(new Uint8Array(readFileSync(rom))).toEqual(atariRom('02'));
});

test('every expectation counts, even a second one of a place', () => {
  expect(run('--expect', 'seed=2', '--expect', 'seed=1').status).toBe(1);
});

test('an Atari takes its timer and controls, and says what it does not emulate', () => {
  const rom = file('game.a26', atariRom('ad 8402 ae 8002 ac 8202 8d 00f8 02'));
  const report = json(rom, '--timer', '77', '--hold', 'up,select');
  expect(report).toMatchObject({
    reason: 'jam',
    registers: { a: 77, x: 0xef, y: 0x3d },
    unemulated: ['cartridge RAM'],
  });
});

test.each([
  [['--until', 'Dome'], 'unknown symbol "Dome"; the nearest is "Done"'],
  [['--sweep', 'seed'], '--sweep needs --call'],
  [['--call', 'Step', '--sweep', 'seed', '--set', 'seed=1'], 'give seed twice'],
  [['--call', 'Step', '--sweep', 'seed', '--break', 'Keep'], '--break does not stop a --sweep'],
  [['--set', 'seed='], 'single quotes'],
  [[file('short.gb', new Uint8Array(500))], 'short.gb: the ROM has 500 bytes, so it is truncated'],
  [[file('what.bin', 'x')], 'add --machine'],
])('%j exits with 2', (args, message) => {
  expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

describe('testing a game', () => {
  // Each frame has 262 lines in the colour of the joystick's port, and counts in $80 if fire is held.
  const rom = file(
    'colours.a26',
    atariRom('a9 02 85 02 85 00 a9 00 85 00 ad 8002 85 09 24 0c 30 02 e6 80  a2 82 85 02 85 02 ca d0 f9 85 02 4c 00f0'),
  );
  const symbols = ['--symbols', file('colours.lbl', 'al 000080 .shots\nal 000003 .THREE\nal 00F004 .Frame\n')];

  test('by its picture, scanlines and flags', () => {
    const picture = file('frame.png');
    expect(run(rom, '--frames', '3', '--screenshot', picture).status).toBe(0);
    const expectations = [`picture=${picture}`, 'scanlines=262', 'zero=0'].flatMap((text) => ['--expect', text]);
    expect(json(rom, '--frames', '5', ...expectations).failures).toEqual([]);
    expect(json(rom, '--frames', '5', '--hold', 'left', ...expectations, '--expect', 'carry=1').failures).toEqual([
      `the picture is not ${picture}: 41,920 pixels differ, the first at x 0, y 0`,
      'carry is $00 (0), not $01 (1)',
    ]);
    expect(run(rom, '--frames', '3', '--screenshot', rom).stderr).toContain('is not a PNG file');
  });

  test('with inputs by frame, and symbols as values', () => {
    const inputs = ['--input', '2..3=fire', '--input', '7=fire,up', '--input', '10..=fire'];
    const expectations = [
      '--set',
      'y=>Frame',
      '--expect',
      'shots=THREE',
      '--expect',
      'pc=Frame+2',
      '--expect',
      'y=0xF0',
    ];
    expect(json(rom, ...symbols, '--frames', '10', ...inputs, ...expectations).failures).toEqual([]);
  });

  test('with the beam in its trace', () => {
    expect(run(rom, '--trace', '--max-cycles', '77').stdout).toMatch(/sta \$00 .*@76 {2}line 1 clock 0\n/);
  });

  test('by finding the seeds that give a result', () => {
    const wanted = ['--frames', '1', '--expect', 'carry=1'];
    const { tried, seeds } = json(rom, ...wanted, '--find-seeds', '0..99');
    const missed = seeds.findIndex((seed, index) => seed !== index);
    expect([tried, ...[seeds.at(-1), missed].map((seed) => run(rom, ...wanted, '--seed', `${seed}`).status)]).toEqual([
      100, 0, 1,
    ]);
  });
});

test.each([
  ['a=9', 1],
  ['period=255', 0],
])('--expect %s exits with %i when nobody reads the output', async (expectation, status) => {
  const child = spawn(process.execPath, [BIN, 'run', '--trace', '--expect', expectation]);
  child.stdout.destroy();
  expect((await once(child, 'close'))[0]).toBe(status);
});
