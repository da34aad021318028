import { replace, type Span } from '../text/span.js';
import { named } from './phrasing.js';
import { diagnostic, possibleFix } from './problem.js';

const MOON = '使用【形状】的模板创建【月亮】，入场。\n';

export const unusedDuration = diagnostic<{ word: Span; joint?: Span }>(
  {
    code: 'unused-duration',
    severity: 'warning',
    title: '“秒内”没有用上',
    help: '“秒内”只管用逗号连在它后面的渐变：数字、向量和颜色的变化，逐字显示，切换摄像机，绕着旋转。它管不到动作和分镜里面。',
    example: { wrong: `${MOON}【2】秒内，【月亮】退场。`, right: `${MOON}【2】秒后，【月亮】退场。` },
  },
  ({ word, joint }) => ({
    message: '这个“秒内”没有用上：后面没有用逗号连着能渐变的命令。想等一会儿，请用“秒后”。',
    fixes: [
      ...(joint ? [possibleFix('用逗号连上后面的变化', replace(joint, '，'))] : []),
      possibleFix('改成“秒后”', replace(word, '秒后')),
    ],
  }),
);

export const overlappingChange = diagnostic<{ actor: string; property: string; row: number }>(
  {
    code: 'overlapping-change',
    severity: 'warning',
    title: '两个“变更为”撞在一起',
    help: '同一个属性同时被两句“变更为”改动时，后开始的说了算。“增加”和“减少”可以叠加。',
    example: {
      wrong: `${MOON}【2】秒内，【月亮】的【半径】变更为【50】；\n【1】秒后，【月亮】的【半径】变更为【80】。`,
      right: `${MOON}【2】秒内，【月亮】的【半径】变更为【50】。\n【1】秒后，【月亮】的【半径】变更为【80】。`,
    },
  },
  ({ actor, property, row }) =>
    `第 ${row + 1} 行对${named(actor)}的${named(property)}的“变更为”还没做完，就会被这一句打断。想让两个变化叠在一起，请用“增加”或“减少”。`,
);

export const tweenedBody = diagnostic<{ actor: string; row: number; isRagdoll: boolean }>(
  {
    code: 'tweened-body',
    severity: 'warning',
    title: '动态刚体不听补间的',
    help: '动态刚体怎么动由物理决定。要让它按剧本走，就先把【刚体】改成【运动学】；要推它一把，就改【速度】或【冲量】。',
    example: {
      wrong: `${MOON}【月亮】的【刚体】变更为【动态】。\n【2】秒内，【月亮】的【位置】增加【300】【0】。`,
      right: `${MOON}【月亮】的【刚体】变更为【运动学】。\n【2】秒内，【月亮】的【位置】增加【300】【0】。`,
    },
  },
  ({ actor, row, isRagdoll }) =>
    isRagdoll
      ? `${named(actor)}从第 ${row + 1} 行起是布娃娃，怎么动由物理决定。想让它按剧本走，请先把【布娃娃】改回【否】；想推它一把，请改【冲量】。`
      : `${named(actor)}从第 ${row + 1} 行起是动态刚体，怎么动由物理决定。想让它按剧本走，请先把【刚体】改成【运动学】；想推它一把，请改【速度】。`,
);

export const timelessLoop = diagnostic<string | undefined>(
  {
    code: 'timeless-loop',
    severity: 'error',
    title: '异步循环不花时间',
    help: '异步循环会一遍接一遍地做，每一遍都必须花一点时间。',
    example: {
      wrong: `${MOON}异步循环执行：\n    【月亮】的【旋转角度】增加【5】。`,
      right: `${MOON}异步循环执行：\n    【1】秒内，【月亮】的【旋转角度】增加【5】。`,
    },
  },
  (name) => `异步循环${name ? named(name) : ''}的每一遍都不花时间，会永远停在同一刻。请在里面加上“秒内”或“秒后”。`,
);

export const recursion = diagnostic<{ what: string; path: readonly string[] }>(
  {
    code: 'recursion',
    severity: 'error',
    title: '自己调用自己',
    help: '分镜和动作不能直接或绕一圈用到自己。想重复，请用“循环执行”。',
    example: {
      wrong: '分镜【清晨】：\n    【1】秒后，播放分镜【清晨】。\n播放分镜【清晨】。',
      right: '分镜【清晨】：\n    【1】秒后。\n循环执行【3】次：\n    播放分镜【清晨】。',
    },
  },
  ({ what, path }) =>
    `${what}又用到了自己（${path.slice(-6).map(named).join('→')}），永远演不完。想重复，请用“循环执行”。`,
);
