const [LEAST, FIRST, MOST] = [24, 80, 400];
/** It falls much faster than it rises, so that it settles where few frames are dropped. */
const [FALL, RISE] = [0.9, 1.01];

/** How many characters' pictures this machine can renew in a frame, judged by the frames that it drops. */
export class Budget {
  private pictures = FIRST;
  private lastFrame = Infinity;

  /** To be asked for each frame that is played. */
  at(frame: number): number {
    const gap = frame - this.lastFrame;
    this.lastFrame = frame;
    if (gap > 0) this.pictures = Math.max(LEAST, Math.min(MOST, this.pictures * (gap > 1 ? FALL : RISE)));
    return this.pictures;
  }
}
