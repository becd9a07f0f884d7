// The generated tables are stored by column, which compresses better, and laid out by row when the module starts.

/**
 * `columns` holds the first byte of each of `count` rows, then the second byte of each, and so on for `width` bytes.
 * Recursion keeps it from being inlined: with a hot loop in it, V8 would spend 25 ms optimising the start function.
 */
export function fillRows(rows: usize, rowSize: usize, count: usize, columns: usize, width: usize): void {
  for (let row: usize = 0; row < count; row++) store<u8>(rows + row * rowSize, load<u8>(columns + row));
  if (width > 1) fillRows(rows + 1, rowSize, count, columns + count, width - 1);
}
