// Moves the beam on, through a time in which nothing is written.
import { loosen, sharedCells, SWEPT_CELLS, tighten, tightenable } from './footprints';
import { moveAmongPixels, moveInBlank } from './motion';
import { isPainting, scanPixels } from './pixels';
import { isMirrorPending, latchMirror } from './playfield';
import { Register, Vblank } from './registers';
import { ALL_CELLS, ALL_MOVABLES, BLANK, cellsBetween, isInBlank, LINE, video, WIDTH, written } from './video';

@inline
export function findBusyCells(): u64 {
  if (!isPainting) return sharedCells();
  return written(Register.Vblank) & Vblank.Blanks ? 0 : ALL_CELLS;
}

@inline
function beginLine(): void {
  video.beam = 0;
  video.row++;
  video.blankEnd = BLANK;
  if (isMirrorPending()) latchMirror();
  video.isPlayfieldHeld = (video.playfield & 1) != 0;
}

/** Goes towards a place on this line, as far as the end of the blank or the next pulse. */
@inline
function cross(to: u32): void {
  const from = video.beam;
  if (isInBlank()) {
    video.beam = min(to, video.blankEnd);
    if (video.moving) moveInBlank(from, video.beam, (video.busyCells & SWEPT_CELLS) != 0 && !isPainting);
    return;
  }
  if (video.moving) to = min(to, moveAmongPixels(from));
  if (video.busyCells & cellsBetween(from - BLANK, to - BLANK)) scanPixels(from - BLANK, to - BLANK);
  video.ticks += to - from;
  video.beam = to;
}

export function advanceBeam(time: i32): void {
  let left = time - video.time;
  if (left <= 0) return;
  video.time = time;
  while (left) {
    const from = video.beam;
    if (from == 0 && !video.busyCells && !video.moving) {
      const lines = <u32>left / LINE;
      video.row += lines;
      video.ticks += lines * WIDTH;
      left -= lines * LINE;
    }
    cross(min(from + left, LINE));
    left -= video.beam - from;
    if (video.beam == LINE) beginLine();
  }
  if (tightenable()) {
    tighten();
    video.busyCells = findBusyCells();
  }
}

/** After RSYNC the line has three more clocks, which stay blank if it was blank. */
export function cutLine(): void {
  if (isInBlank()) video.blankEnd = LINE;
  advanceBeam(video.time + 3);
  if (video.beam) beginLine();
  loosen(ALL_MOVABLES);
}
