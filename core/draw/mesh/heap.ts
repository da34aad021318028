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

/** The exports of the .wat files, which say what they take. */
type Routines = Readonly<Record<'dip' | 'aim' | 'paint' | 'sum', (...numbers: number[]) => void>>;

const MODULES = Object.values(ROUTINES).map((bytes) => new WebAssembly.Module(Uint8Array.from(bytes)));

/** A memory, seen as each kind of number, and the routines that work in it. */
class Room {
  readonly pixels: Int32Array;
  readonly steps: Float32Array;
  readonly shares: Uint16Array;
  readonly routines: Routines;

  constructor(bytes: number) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    this.pixels = new Int32Array(memory.buffer);
    this.steps = new Float32Array(memory.buffer);
    this.shares = new Uint16Array(memory.buffer);
    const exported = MODULES.map((module) => new WebAssembly.Instance(module, { host: { memory } }).exports);
    this.routines = Object.assign({}, ...exported) as Routines;
  }
}

class Heap {
  /** `begin` and `addressOf` may replace it. The sheet's rows lie at its start, one after another. */
  room = new Room(PAGE_BYTES);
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

  /** Starts a clear sheet. */
  begin({ width, height }: Box): void {
    const cells = pitchOf(width) * height + SPARE_CELLS;
    if (cells > this.cells) {
      this.cells = cells + ((cells >> 2) & ~3);
      this.dropTextures();
      this.reach(this.end);
      this.room.steps.fill(0, this.stepsAt, this.stepsAt + this.cells);
    }
    this.room.pixels.fill(0, 0, width * height);
  }

  /** Of a copy of a level's texels, which holds until the next call. */
  addressOf(level: Level): number {
    let address = this.textures.get(level);
    if (address !== undefined) return address;
    const { texels } = level;
    if (this.end + texels.byteLength > BYTES_A_CELL * this.cells + MOST_TEXTURE_BYTES) this.dropTextures();
    address = this.end;
    this.reach((this.end += texels.byteLength));
    this.room.pixels.set(texels, address / 4);
    this.textures.set(level, address);
    return address;
  }

  private dropTextures(): void {
    this.textures = new WeakMap();
    this.end = BYTES_A_CELL * this.cells;
  }

  /** Once any memory has grown, V8 checks every typed array at each use, which slows rigs and particles by a fifth. */
  private reach(bytes: number): void {
    const { pixels } = this.room;
    if (bytes <= pixels.byteLength) return;
    this.room = new Room(1.5 * bytes);
    this.room.pixels.set(pixels);
  }
}

export const heap = new Heap();
