import { expect, it } from 'vitest';
import { ImageStore } from '../../../core/images/image-store.js';
import type { Frames } from '../../../core/images/reader.js';

const file = (path: string, stamp = '1') => ({ path, stamp });
const at = (atMs: number) => ({ ...file('片.mp4'), atMs });

/** Its pictures are texts of ten bytes, and its videos have ten frames a second. */
function storeOf(mostBytes: number) {
  const counts = { opened: 0, open: 0, decoded: 0, held: 0 };
  const decoded = (image: string) => {
    counts.decoded++;
    counts.held++;
    return { image, bytes: 10, close: () => counts.held-- };
  };
  async function* frames(first: number, length: number): Frames<string> {
    counts.opened++;
    counts.open++;
    try {
      for (let i = await Promise.resolve(first); ; i++)
        yield { from: i * length, until: (i + 1) * length, decode: () => decoded(`#${i}`) };
    } finally {
      counts.open--;
    }
  }
  const store = new ImageStore<string>(
    {
      still: ({ path, stamp }) =>
        stamp === 'bad' ? Promise.reject(new Error('bad')) : Promise.resolve(decoded(path + stamp)),
      gif: () => frames(0, 1),
      video: (_, fromMs) => frames(Math.floor(fromMs / 100), 100),
    },
    mostBytes,
  );
  return { store, counts };
}

it('reads a video once when its frames are asked for in order, within its memory', async () => {
  const { store, counts } = storeOf(50);
  for (let ms = 0; ms < 20_000; ms += 40) {
    await store.loadAll([at(ms)]);
    expect(store.get(at(ms))).toBe(`#${Math.floor(ms / 100)}`);
    expect(store.bytes).toBeLessThanOrEqual(50);
  }
  expect(counts).toMatchObject({ opened: 1, decoded: 200 });
  await store.close();
  expect(counts).toMatchObject({ open: 0, held: 0 });
});

it('gives each showing of one video its own reader', async () => {
  const { store, counts } = storeOf(50);
  for (let ms = 0; ms < 3000; ms += 100) await store.loadAll([at(ms), at(ms + 9000)]);
  expect(counts.opened).toBe(2);
});

it('plays backwards a stretch at a time, and keeps few readers', async () => {
  const { store, counts } = storeOf(100);
  for (let ms = 10_000; ms >= 0; ms -= 100) {
    await store.loadAll([at(ms)]);
    expect(store.get(at(ms))).toBe(`#${ms / 100}`);
  }
  expect(counts.opened).toBeLessThan(25);
  expect(counts.open).toBeLessThan(5);
});

it('keeps all that one picture needs, even beyond its memory', async () => {
  const { store } = storeOf(10);
  const refs = [file('a'), file('b'), { ...file('c'), frame: 3 }];
  await store.loadAll(refs);
  expect(refs.map((ref) => store.get(ref))).toEqual(['a1', 'b1', '#3']);
});

it('tells why a file failed, and loads it again once it has changed', async () => {
  const { store } = storeOf(50);
  await store.loadAll([file('a', 'bad'), file('a', '2')]);
  expect(store.failureOf(file('a', 'bad'))).toEqual(new Error('bad'));
  expect(store.get(file('a', '2'))).toBe('a2');
});
