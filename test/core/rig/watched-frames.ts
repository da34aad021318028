// The part of a program that `garbageOf` watches.
const frames = Number(process.argv[2]);
const kept: number[][] = [];

export function playWatched(playFrame: (frame: number, frames: number) => void) {
  // Two passes compile the clips and fill the engine's caches. The last wastes an array a frame, to prove the count.
  for (let pass = 0; pass < 4; pass++) {
    for (let frame = 0; frame < frames; frame++) {
      playFrame(frame, frames);
      if (pass !== 2) kept[0] = [frame];
    }
    gc!();
  }
}
