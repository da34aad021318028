// The diagnostics of colliders, of the bone-to-body table and of the solver's settings.
import { type Edit, replace, type Span } from '../text/span.js';
import { rewrite } from './guesses.js';
import { diagnostic, possibleFix } from './problem.js';

interface Ranged {
  readonly value: number;
  readonly range: readonly [least: number, most: number];
}

function outside(
  { value, range: [least, most] }: Ranged,
  span: Span,
  told: string,
  low: string,
  high: string,
): {
  message: string;
  fixes: ReturnType<typeof rewrite>[];
} {
  return {
    message: `${told}，${value < least ? low : high}。通常在 ${least} 到 ${most} 之间。`,
    fixes: [rewrite(span, value < least ? least : most)],
  };
}

export const unusualHandOver = diagnostic<Ranged>(
  {
    code: 'unusual-hand-over',
    severity: 'warning',
    title: '布娃娃的交接太快或太慢',
    help: 'ragdoll 的 blendMs 是动画和物理互相交接的毫秒数，50 到 150 比较自然。写在这个范围之外也照样使用。',
  },
  (details, span) =>
    outside(details, span, `交接用 ${details.value} 毫秒`, '快得像是跳过去的', '角色会像被吊着一样迟迟不倒'),
);

export const unusualDamping = diagnostic<Ranged>(
  {
    code: 'unusual-damping',
    severity: 'warning',
    title: '关节的阻尼太小或太大',
    help: 'damping 决定晃动停得多快，4 到 12 比较自然。写在这个范围之外也照样使用。',
  },
  (details, span) => outside(details, span, `阻尼是 ${details.value}`, '这一节会晃个不停', '这一节会像泡在糖浆里'),
);

export const unusualIterations = diagnostic<Ranged>(
  {
    code: 'unusual-iterations',
    severity: 'warning',
    title: '物理的迭代次数太少或太多',
    help: 'juben.json 的 solverIterations 越大，叠起来的东西越稳，算得也越慢。通常是 4 到 20。',
  },
  (details, span) =>
    outside(details, span, `每一步迭代 ${details.value} 次`, '叠起来的东西会发抖、互相陷进去', '会更慢，却稳不了多少'),
);

export const shapelessCollider = diagnostic<{ name: string; edit: Edit }>(
  {
    code: 'shapeless-collider',
    severity: 'error',
    title: '碰撞体没有形状',
    help: '每个碰撞体要写 box、circle、capsule、polygon、stairs 中的一个。',
  },
  ({ name, edit }) => ({
    message: `碰撞体「${name}」还没有形状。请写上 box、circle、capsule、polygon 或 stairs。`,
    fixes: [possibleFix('加上 box', edit)],
  }),
);

export const idleColliderKey = diagnostic<{ key: string; shape: string; member: Span }>(
  {
    code: 'idle-collider-key',
    severity: 'warning',
    title: '碰撞体用不上这个键',
    help: '一个碰撞体只有一种形状，先写的算数；steps 只对 stairs 有用。要拼出复杂的形状，就多写几个碰撞体。',
  },
  ({ key, shape, member }) => ({
    message: `这个碰撞体的形状是 ${shape}，${key} 不起作用。${key === 'steps' ? '' : '另一种形状请另写一个碰撞体。'}`,
    fixes: [possibleFix(`去掉 ${key}`, replace(member, ''))],
  }),
);

export const crossedPolygon = diagnostic<{ sides: readonly [number, number]; count: number; untangled?: Edit }>(
  {
    code: 'crossed-polygon',
    severity: 'error',
    title: '多边形的边交叉了',
    help: 'polygon 的点要沿着轮廓依次写，顺时针、逆时针都行。边交叉或相碰的多边形分不出里外，不参加碰撞。',
  },
  ({ sides, count, untangled }) => {
    const [one, other] = sides.map((side) => `第 ${side + 1} 到第 ${((side + 1) % count) + 1} 个点`);
    return {
      message: `${one}的边，和${other}的边碰到一起了。请沿着轮廓依次写每个点。`,
      fixes: untangled ? [possibleFix('调整点的顺序', untangled)] : [],
    };
  },
);

export const flatCollider = diagnostic<{ name: string; cause: 'line' | 'scale' }>(
  {
    code: 'flat-collider',
    severity: 'error',
    title: '碰撞体没有面积',
    help: '多边形的点不能都在一条线上，scale 也不能是 0。薄薄的一层地面请用很扁的 box。',
  },
  ({ name, cause }) => `碰撞体「${name}」${cause === 'line' ? '的点都在一条线上' : '被缩放得没有了'}，挡不住东西。`,
);

export const limitsExcludeRest = diagnostic<{ from: number; to: number }>(
  {
    code: 'limits-exclude-rest',
    severity: 'warning',
    title: '关节的限度不包括平时的角度',
    help: 'limits 从骨骼平时的角度算起，所以 0 应该在两个数之间。',
  },
  ({ from, to }, span) => {
    const widened = `[${Math.min(0, from)}, ${Math.max(0, to)}]`;
    return {
      message: `平时的角度是 0，不在 ${from} 到 ${to} 之间，物理一接手这一节就会被扳过去。`,
      fixes: [possibleFix(`改为 ${widened}`, replace(span, widened))],
    };
  },
);

export const repeatedBone = diagnostic<{ name: string; member: Span }>(
  {
    code: 'repeated-bone',
    severity: 'warning',
    title: '同一节骨骼写了两次',
    help: '骨骼原来的名字和中文名指的是同一节。在绑定表和 feet 里，每一节只写一次，先写的算数。',
  },
  ({ name, member }) => ({
    message: `前面已经写过「${name}」这一节了，这里不起作用。`,
    fixes: [possibleFix('去掉这一处', replace(member, ''))],
  }),
);

export const leglessFoot = diagnostic<{ name: string; lower?: string }>(
  {
    code: 'legless-foot',
    severity: 'error',
    title: '这只脚上面没有腿',
    help: '脚是靠弯膝盖踩到地上的，所以 feet 里的骨骼上面要有小腿和大腿两节，大腿还要有上级。',
  },
  ({ name, lower }, span) => ({
    message: `「${name}」上面没有小腿和大腿两节骨骼，没法把它放到地上。`,
    fixes: lower === undefined ? [] : [rewrite(span, lower)],
  }),
);

export const strayHips = diagnostic<{ name: string; foot: string; better?: string }>(
  {
    code: 'stray-hips',
    severity: 'error',
    title: '腿没有挂在这个胯上',
    help: 'hips 要是每条大腿的上级，或者更上面的骨骼，放低它才能让脚够着地。',
  },
  ({ name, foot, better }, span) => ({
    message: `「${foot}」的那条腿不在「${name}」下面，放低它帮不了脚。`,
    fixes: better === undefined ? [] : [rewrite(span, better)],
  }),
);

export const impossibleController = diagnostic<{ key: 'radius' | 'stepHeight'; height: number; most: number }>(
  {
    code: 'impossible-controller',
    severity: 'warning',
    title: '角色控制器的尺寸对不上',
    help: '胶囊的半径最多是身高的一半，能迈的台阶也不能比身高还高。超出时按最大的算。',
  },
  ({ key, height, most }, span) => ({
    message: `身高是 ${height}，${key === 'radius' ? '半径' : '能迈的台阶'}最多是 ${most}。`,
    fixes: [rewrite(span, most)],
  }),
);
