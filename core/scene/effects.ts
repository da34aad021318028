// The 后期特效 in a stage's or a group's list, with their values at one time.
import type { ActorId } from '../film/film.js';
import type { EffectForm } from '../vocabulary/kinds.js';
import { idsIn, readNumber, writtenValue } from './reading.js';
import type { Effect, SceneNode } from './scene.js';
import type { World } from './world.js';

/** An effect works from when it is listed until it leaves the stage. `capture` draws a mask's shape. */
export function effectsOf(
  world: World,
  owner: ActorId,
  atMs: number,
  capture: (ids: readonly ActorId[]) => SceneNode[],
): Effect[] {
  return idsIn(world, owner, '特效列表').flatMap((actor): Effect[] => {
    const number = (property: string): number => readNumber(world, actor, property, atMs);
    const { form, left } = world.live(actor);
    const shared = { actor, opacity: number('透明度') };
    const reversed = writtenValue(world, actor, '反转') === true;
    if (left ?? (shared.opacity === 0 || world.actor(actor).kind !== '后期特效')) return [];
    switch (form as EffectForm) {
      case '模糊':
        return [{ ...shared, form: '模糊', radius: number('模糊半径') }];
      case '马赛克':
        return [{ ...shared, form: '马赛克', blockSize: number('块大小') }];
      case '颜色反转':
        return [{ ...shared, form: '颜色反转', reversed }];
      case '遮罩': {
        const ids = idsIn(world, actor, '遮罩形状');
        return ids.length > 0
          ? [{ ...shared, form: '遮罩', shape: capture(ids), reversed, brightness: number('亮度') }]
          : [];
      }
      case '变形':
        return [
          {
            ...shared,
            form: '变形',
            scale: [number('宽度比例'), number('高度比例')],
            centre: [number('横向位置'), number('纵向位置')],
          },
        ];
      case '运动模糊':
        return [
          {
            ...shared,
            form: '运动模糊',
            frames: number('曝光比例') * number('强度'),
            tileSize: number('Tile大小'),
            samples: number('采样数'),
            maxRadius: number('最大半径'),
            minSpeed: number('最小速度'),
            softness: number('覆盖宽度'),
            depthTolerance: number('深度容差'),
          },
        ];
    }
  });
}
