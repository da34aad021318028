// The WebAssembly memory that a video's frames are put together in.
import fs from 'node:fs';
import path from 'node:path';

/** Room for what the routines read and write past an end. It also keeps blocks aligned. */
const SLACK = 64;
const PAGE_BYTES = 65_536;

/** A block's `byteOffset` is its address. The memory never grows, and the system backs only what is written to. */
export class Arena {
  private readonly memory: WebAssembly.Memory;
  private used = 0;

  /** `dist` is the folder of the bundles. */
  constructor(
    private readonly dist: string,
    bytes: number,
  ) {
    this.memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) + 1 });
  }

  take(bytes: number): Buffer {
    const block = Buffer.from(this.memory.buffer, this.used, bytes);
    this.used += (Math.ceil(bytes / SLACK) + 1) * SLACK;
    return block;
  }

  /** The exports of the .wat file of that name, which the build assembles. */
  load(name: 'blend' | 'yuv'): unknown {
    const module = new WebAssembly.Module(fs.readFileSync(path.join(this.dist, `${name}.wasm`)));
    return new WebAssembly.Instance(module, { host: { memory: this.memory } }).exports;
  }
}
