// The generated tables are stored by column, which compresses better, and laid out by row when the module starts.

/** `columns` holds the first byte of each of `count` rows, then the second byte of each, and so on for `width` bytes. */
export function fillRows(rows: usize, rowSize: usize, count: usize, columns: usize, width: usize): void {
  const end = rows + count * rowSize;
  for (let offset: usize = 0; offset < width; offset++) {
    for (let to = rows + offset; to < end; to += rowSize) store<u8>(to, load<u8>(columns++));
  }
}
