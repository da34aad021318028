/** Keeping a picture costs a copy of the frame, so its parts must first have been still for this many frames. */
const PATIENCE = 4;

/** Watches the parts of a picture, from back to front, over a run of frames. */
export class Stillness {
  private seen: readonly { readonly key: string; readonly frames: number }[] = [];

  /**
   * How many of the backmost parts are worth keeping, given a key for each part of the next frame. One that changes
   * starts again from 0, so the parts that are counted were the same in the last frame.
   */
  count(keys: readonly string[]): number {
    const former = this.seen;
    this.seen = keys.map((key, i) => ({ key, frames: former[i]?.key === key ? former[i].frames + 1 : 0 }));
    const moving = this.seen.findIndex(({ frames }) => frames < PATIENCE);
    return moving < 0 ? keys.length : moving;
  }
}
