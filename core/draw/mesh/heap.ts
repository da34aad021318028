// The WebAssembly memory that patches are painted in: a sheet of pixels, what covers them, and copies of textures.
import type { Box } from '../../project/catalogue.js';
import { ROUTINES } from './generated/routines.js';
import type { Level } from './texture.js';

const PAGE_BYTES = 65_536;
/** A pixel, a step and two shares. */
const BYTES_A_CELL = 12;
/** Room for what the routines read and write past an end. */
const SPARE_CELLS = 16;
const MOST_TEXTURE_BYTES = 128 << 20;

/** The cells in a row of a coverage: one more for its end, up to a multiple of four. */
export const pitchOf = (width: number): number => (width + 4) & ~3;

class Heap {
  private readonly memory = new WebAssembly.Memory({ initial: 1 });
  /** Views of all of it, which `addressOf` may replace. The sheet's rows lie at the start, one after another. */
  pixels = new Int32Array(0);
  steps = new Float32Array(0);
  shares = new Uint16Array(0);
  /** Each part before the textures has this many entries. */
  private cells = 0;
  private textures = new WeakMap<Level, number>();
  private end = 0;

  /** Where the steps start in their view. They are all 0 between two coverages. */
  get stepsAt(): number {
    return this.cells;
  }

  /** Where the first or the second list of shares starts in their view. */
  sharesAt(list: 0 | 1): number {
    return (4 + list) * this.cells;
  }

  /** The exports of the .wat file of that name, which the build assembles. */
  load(name: keyof typeof ROUTINES): unknown {
    const module = new WebAssembly.Module(Uint8Array.from(ROUTINES[name]));
    return new WebAssembly.Instance(module, { host: { memory: this.memory } }).exports;
  }

  /** Starts a clear sheet. */
  begin({ width, height }: Box): void {
    const cells = pitchOf(width) * height + SPARE_CELLS;
    if (cells > this.cells) {
      this.cells = cells + ((cells >> 2) & ~3);
      this.dropTextures();
      this.reach(this.end);
      this.steps.fill(0, this.stepsAt, this.stepsAt + this.cells);
    }
    this.pixels.fill(0, 0, width * height);
  }

  /** Of a copy of a level's texels, which holds until the next call. */
  addressOf(level: Level): number {
    let address = this.textures.get(level);
    if (address !== undefined) return address;
    const { texels } = level;
    if (this.end + texels.byteLength > BYTES_A_CELL * this.cells + MOST_TEXTURE_BYTES) this.dropTextures();
    address = this.end;
    this.reach((this.end += texels.byteLength));
    this.pixels.set(texels, address / 4);
    this.textures.set(level, address);
    return address;
  }

  private dropTextures(): void {
    this.textures = new WeakMap();
    this.end = BYTES_A_CELL * this.cells;
  }

  private reach(bytes: number): void {
    const { memory } = this;
    if (bytes <= this.pixels.byteLength) return;
    memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES)));
    this.pixels = new Int32Array(memory.buffer);
    this.steps = new Float32Array(memory.buffer);
    this.shares = new Uint16Array(memory.buffer);
  }
}

export const heap = new Heap();
