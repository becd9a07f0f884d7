import { grouped, hex } from '../../core/format.ts';
import type { Instruction } from '../../cpu/index.ts';
import { button, card, facts, playButton, scroller } from '../shell/controls.ts';
import { fill, html, type Child } from '../shell/dom.ts';
import { Fields } from '../shell/fields.ts';
import type { Form } from '../shell/form.ts';
import { wholeNumber } from '../shell/problem.ts';
import { Remote } from '../shell/remote.ts';
import type { ArenaApi, ArenaView } from './arena-worker.ts';
import type { LfsrKey } from './inputs.ts';

const FRAME_TIME = 1000 / 60;
const MOST_FRAMES_AT_ONCE = 6;
const FLAGS = 'NV-BDIZC';
const SWITCHES = [
  ['Reset', 'reset', 'a', 'Draws another arena and a bearing from Random, which steps on every frame.'],
  ['Select next', 'select', 'a', 'Steps Series forwards to the next arena. The ball keeps its bearing.'],
  ['Select back', 'select', 'b', 'Steps Series backwards, which undoes a Select next.'],
] as const;

function show(canvas: HTMLCanvasElement, { picture, variables }: ArenaView): void {
  Object.assign(canvas, { width: picture.width, height: picture.height, ariaLabel: `Arena ${variables.Arena}` });
  canvas.getContext('2d')!.putImageData(picture, 0, 0);
}

function state({ registers: { pc, a, x, y, s, p }, variables, cycles, frames, scanline }: ArenaView): Child {
  const bytes = (values: Record<string, number>): [string, string][] =>
    Object.entries(values).map(([name, value]) => [name, `$${hex(value)}`]);
  const flags = [...FLAGS].map((flag, index) =>
    html('span', (p << index) & 0x80 && flag !== '-' ? 'set' : 'clear', flag),
  );
  return [
    facts([['PC', `$${hex(pc, 4)}`], ...bytes({ A: a, X: x, Y: y, S: s }), ['Flags', flags]], 'machine registers'),
    facts([...bytes(variables), ['Frame', grouped(frames)], ['Line', scanline], ['Cycle', grouped(cycles)]], 'machine'),
  ];
}

function listing({ past, coming }: ArenaView): HTMLElement {
  const line = (instruction: Instruction): Child => {
    const { address, label, bytes, text } = instruction;
    return html(
      'tr',
      { class: past.includes(instruction) && 'past', 'aria-current': instruction === coming[0] && 'step' },
      html('td', 'comment', hex(address, 4)),
      html('td', 'comment bytes', bytes.map((byte) => hex(byte)).join(' ')),
      html('td', 'label', label),
      html('td', {}, text),
    );
  };
  return html('table', {}, html('tbody', {}, [...past, ...coming].map(line)));
}

export function arenaCard(form: Form<LfsrKey>): HTMLElement {
  const worker = new Remote<ArenaApi>(
    () => new Worker(new URL('./arena-worker.ts', import.meta.url), { type: 'module' }),
  );
  const picture = html('canvas', { class: 'court', role: 'img' });
  const registers = html('div', 'stack');
  const code = scroller('Disassembly', 'disassembly');
  let isOn = false;
  let clock = 0;

  const draw = (view: ArenaView): void => {
    show(picture, view);
    fill(registers, state(view));
    fill(code, listing(view));
  };
  const act = async <Method extends keyof ArenaApi>(
    method: Method,
    ...args: Parameters<ArenaApi[Method]>
  ): Promise<void> => {
    if (isOn) draw(await worker.call(null, method, ...args));
  };
  /** Runs the frames that are due, so that the ball keeps its pace whatever the timer's. */
  const catchUp = (): unknown => {
    clock = Math.max(clock, performance.now() - MOST_FRAMES_AT_ONCE * FRAME_TIME);
    const frames = Math.floor((performance.now() - clock) / FRAME_TIME);
    clock += frames * FRAME_TIME;
    return frames && act('runFrames', frames);
  };
  const run = playButton('Run', FRAME_TIME, catchUp);
  const paused = (action: () => unknown) => (): void => {
    run.pause();
    action();
  };

  const switches = html(
    'div',
    { class: 'switches', role: 'group', 'aria-label': 'Console switches' },
    SWITCHES.map(([label, name, difficulty, effect]) => [
      button(label, () => act('press', name, difficulty)),
      html('p', 'note', effect),
    ]),
  );
  const output = form.output(
    ['timer'],
    async (values) => {
      draw(await worker.call(null, 'powerOn', wholeNumber(values, 'timer', 0, 0xff)));
      isOn = true;
    },
    html('div', 'columns', html('div', 'stack', picture, switches), html('div', 'stack', registers, code)),
  );
  const controls = html(
    'div',
    'toolbar',
    new Fields(form).number('timer', 'Timer at power-on'),
    html(
      'div',
      'buttons',
      button(
        'Step CPU',
        paused(() => act('step')),
        { class: 'primary' },
      ),
      button(
        'Next frame',
        paused(() => act('runFrames', 1)),
      ),
      run.element,
    ),
  );
  const about =
    'A real 4K cartridge on the Atari 2600’s 6507. It seeds the $D4 register from the timer, and steps it each frame.';
  return card('The arena cartridge', about, controls, output);
}
