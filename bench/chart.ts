import { figure, ratioOf } from './figures.ts';
import type { Row } from './harness.ts';

const [WIDTH, LABEL_WIDTH, BAR_WIDTH, ROW_HEIGHT, TOP] = [900, 540, 270, 22, 34];

function escape(text: string): string {
  return text.replaceAll('`', '').replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A heading for each text, and a bar for each row: its ratio as a share of its target, on a logarithmic scale. */
export function chart(rows: readonly (Row | string)[]): string {
  const xOf = (share: number): number =>
    Math.round(LABEL_WIDTH + (BAR_WIDTH * (Math.min(Math.max(Math.log2(share), -2), 4) + 2)) / 6);
  const height = TOP + rows.length * ROW_HEIGHT + 10;
  const scale = [0.5, 1, 2, 4, 8].map(
    (share) =>
      `<path d="M${xOf(share)} ${TOP - 8}V${height - 6}" stroke="${share === 1 ? '#222' : '#ddd'}"/>` +
      `<text x="${xOf(share)}" y="${TOP - 14}" text-anchor="middle">${share === 1 ? 'target' : `×${share}`}</text>`,
  );
  const bars = rows.map((row, index) => {
    const y = TOP + index * ROW_HEIGHT;
    if (typeof row === 'string') return `<text x="8" y="${y + 14}" font-weight="bold">${escape(row)}</text>`;
    const share = ratioOf(row) / row.target!;
    return (
      `<text x="${LABEL_WIDTH - 8}" y="${y + 12}" text-anchor="end">${escape(`${row.work}, against ${row.peer!.name.replace(/ [(`].*/, '')}`)}</text>` +
      `<rect x="${LABEL_WIDTH}" y="${y}" width="${xOf(share) - LABEL_WIDTH}" height="15" fill="${share < 1 ? '#d95f02' : '#1b7f9e'}"/>` +
      `<text x="${xOf(share) + 5}" y="${y + 12}">${figure(ratioOf(row))} times</text>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="12" fill="#222">`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    ...scale,
    ...bars,
    '</svg>\n',
  ].join('\n');
}
