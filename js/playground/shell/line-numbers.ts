import { fill, html } from './dom.ts';

export interface NumberedBox {
  element: HTMLElement;
  /** Call when the text has changed. */
  renumber(): void;
  /** Marks a line, counted from 1, or none. */
  mark(line?: number): void;
  scrollToMark(): void;
}

/** The box must not wrap its lines. */
export function withLineNumbers(box: HTMLTextAreaElement): NumberedBox {
  const numbers = html('pre');
  const element = html('div', 'numbered', html('div', { class: 'gutter', 'aria-hidden': 'true' }, numbers), box);
  let marked: number | undefined;
  const renumber = (): void => {
    const lines = box.value.split('\n').map((_, index) => `${index + 1}\n`);
    if (marked === undefined) return void fill(numbers, lines.join(''));
    fill(numbers, lines.slice(0, marked - 1).join(''), html('mark', {}, marked), '\n', lines.slice(marked).join(''));
  };
  const scrollToMark = (): void => {
    const top = numbers.querySelector('mark')?.offsetTop;
    if (top !== undefined) box.scrollTop = top - box.clientHeight / 2;
  };
  box.addEventListener('scroll', () => (numbers.style.translate = `0 ${-box.scrollTop}px`));
  const mark = (line?: number): void => {
    if (line === marked) return;
    marked = line;
    element.style.setProperty('--marked', String(line ?? -9));
    renumber();
    // The box does not move under someone who is typing in it.
    if (document.activeElement !== box || box.selectionStart === box.value.length) scrollToMark();
  };
  return { element, renumber, mark, scrollToMark };
}
