import { describe, expect, it } from 'vitest';
import type { Patch } from '../../../core/rig/patch.js';
import type { ArtNode } from '../../../core/scene/scene.js';
import { at, PLACED, RED, WHITE } from './canvas.js';
import { plain, quad, shown, skinned } from './skins.js';

const [white, red] = [await plain(WHITE), await plain(RED)];

const kept = (patches: Patch[], keeper: object, more: Partial<ArtNode> = {}) =>
  shown([skinned(patches, { layers: [{ ...PLACED, type: 'skin', patches, keeper }], ...more })]);

describe('a skin with a keeper', () => {
  it('looks the same as any other, wherever it is carried', () => {
    const [patches, keeper] = [[quad(white, 30), quad(red, 10)], {}];
    for (const more of [{ matrix: at(-90, 0) }, { matrix: at(20, 5) }, { flash: { colour: '#0000FFFF', amount: 1 } }])
      expect(kept(patches, keeper, more).changes(shown([skinned(patches, more)]))).toBeUndefined();
  });

  it('is rasterised only when its patches are new', () => {
    const [patches, keeper] = [[quad(white, 30)], {}];
    kept(patches, keeper);
    patches[0] = quad(red, 10);
    expect(kept(patches, keeper).pixel(20, 20)).toEqual(WHITE);
    expect(kept([...patches], keeper).ink()).toEqual({ left: -10, top: -10, right: 10, bottom: 10 });
  });
});
