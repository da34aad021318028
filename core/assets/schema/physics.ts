// The keys that give an actor its shape in a simulation.
import * as z from 'zod/mini';
import type { Drive } from '../../physics/data.js';
import { LIMIT } from './chains.js';
import { BRACES, key, named, number, pair, PLACING, QUOTED, time, TIME_WANTED } from './keys.js';

export const DRIVES = { 混合: 'both', 物理: 'physics', 动画: 'animation' } as const satisfies Record<string, Drive>;
const DRIVE_NAMES = Object.keys(DRIVES) as (keyof typeof DRIVES)[];

export const SHAPE_KEYS = ['box', 'circle', 'capsule', 'polygon', 'stairs'] as const;

const size = (): z.ZodMiniArray<z.ZodMiniNumber> => z.array(number(1)).check(z.length(2));
const SIZE_WANTED = '宽和高两个不小于 1 的数，如 [200, 40]';
const [LENGTH_WANTED, SHARE_WANTED, POINT_WANTED] = ['不小于 1 的数', '0 到 1 的数', '两个数，如 [40, 0]'];

export const COLLIDER = z.strictObject({
  box: key(size(), ['方块', '宽和高，中心在 position。', SIZE_WANTED], [200, 40]),
  circle: key(number(1), ['圆', '半径，圆心在 position。', LENGTH_WANTED], 50),
  capsule: key(size(), ['胶囊', '宽和高，中心在 position，较长的方向两头是圆的。', SIZE_WANTED], [60, 200]),
  polygon: key(
    z.array(pair()).check(z.minLength(3), z.maxLength(256)),
    [
      '多边形',
      '沿着轮廓依次写出每个角，从 position 量起。可以是凹的，但边不能交叉。',
      '3 到 256 个点，如 [[0, 0], [400, -120], [400, 0]]',
    ],
    [
      [0, 0],
      [400, -120],
      [400, 0],
    ],
  ),
  stairs: key(
    size(),
    ['楼梯', '整段的宽和高。position 是第一级的脚下，向右升高；scale 写 [-1, 1] 就向左升高。', SIZE_WANTED],
    [600, 240],
  ),
  steps: key(z.int().check(z.gte(1), z.lte(200)), ['楼梯有几级', '不写就是每级高 40 像素左右。', '1 到 200 的整数'], 6),
  ...PLACING,
  parent: key(z.string(), ['上级', '长在哪个部件上，跟着它动。不写就长在演员身上。', QUOTED]),
  bounce: key(number(0, 1), ['弹性', '0 是不弹，1 是原样弹回。不写就用演员的【弹性】。', SHARE_WANTED], 0.5),
  friction: key(number(0, 100), ['摩擦', '0 像冰，1 像橡皮。不写就用演员的【摩擦】。', '0 到 100 的数'], 0.6),
});

export const BINDING = z.strictObject({
  drive: key(
    z.enum(DRIVE_NAMES),
    [
      '由谁驱动',
      '混合：平时听动画的，由【布娃娃】和【物理权重】交给物理。物理：一直自己晃，如尾巴。动画：一直听动画的，只会推开别的东西。不写就是混合。',
      `${DRIVE_NAMES.map((name) => `"${name}"`).join('、')} 之一`,
    ],
    '物理',
    '动画',
    '混合',
  ),
  limits: key(
    LIMIT,
    [
      '关节的限度',
      '从平时的角度算起最少、最多转多少度，顺时针为正。不写就按关节的种类和动画里的幅度来定。',
      '两个 -360 到 360 的度数，如 [-140, 0]',
    ],
    [-45, 45],
  ),
  stiffness: key(
    number(0, 1),
    ['刚度', '关节多用力地回到动画里的姿势：0 是全软，1 是最硬。不写就是 0.5。', SHARE_WANTED],
    0.5,
  ),
  damping: key(number(0, 100), ['阻尼', '晃动停得多快，4 到 12 比较自然。不写就是 8。', '0 到 100 的数'], 8),
  from: key(
    pair(),
    ['胶囊的一头', '从这节骨骼的轴心量起，和挂在它上面的定位点一样。不写就按图来定。', POINT_WANTED],
    [0, 0],
  ),
  to: key(pair(), ['胶囊的另一头', '和 from 相同就是一个圆。不写就按图来定。', POINT_WANTED], [40, 0]),
  radius: key(number(1), ['胶囊的半径', '这一节有多粗。不写就按图来定。', LENGTH_WANTED], 20),
  share: key(
    number(0.001, 1),
    ['占多少质量', '这一节占角色【质量】的几成。没写的各节按大小分掉剩下的。', '0.001 到 1 的数'],
    0.1,
  ),
});

export const RAGDOLL = z.strictObject({
  blendMs: key(
    time(),
    ['交接的时间', '动画和物理互相交接用多久，50 到 150 毫秒比较自然。不写就是 100。', TIME_WANTED],
    100,
  ),
  bones: key(
    named(z.union([BINDING, z.literal(false)]), '这节骨骼的刚体', '一对花括号，或者表示不要刚体的 false'),
    ['绑定表', '骨骼的名字和它的刚体。只写想改的骨骼和想改的键，其余的自动推算；写 false 就是这一节不要刚体。', BRACES],
    {},
  ),
});

export const CONTROLLER = z.strictObject({
  radius: key(number(1), ['半径', '离墙多远就停下。不写就按身材来定。', LENGTH_WANTED], 45),
  height: key(number(1), ['身高', '从脚下量起。不写就按身材来定。', LENGTH_WANTED], 360),
  stepHeight: key(number(0), ['能迈多高', '更高的台阶就是墙。不写就是腿长的一半左右。', '不小于 0 的数'], 60),
  maxSlope: key(number(0, 89), ['能走多陡', '单位是度，更陡的坡就是墙。不写就是 50。', '0 到 89 的度数'], 50),
});

export const PHYSICS_KEYS = {
  colliders: key(
    named(COLLIDER, '碰撞体', BRACES, { box: [200, 40], position: [0, 0] }),
    ['碰撞体', '每一块的名字和形状。场景的碰撞体一入场就挡东西；别的演员成为【刚体】时用它们代替自己的外框。', BRACES],
    {},
  ),
  ragdoll: key(RAGDOLL, ['布娃娃', '【布娃娃】、【物理权重】和【冲量】用的刚体和关节。不写就从骨架推算。', BRACES], {}),
  feet: key(
    z.array(z.string()),
    ['脚', '【脚部贴地】要放到地上的骨骼，它们的轴心是脚踝。不写就从骨架里找。', '骨骼名字的列表，如 ["左脚", "右脚"]'],
    [],
  ),
  hips: key(z.string(), ['胯', '脚够不着地时往下放的骨骼。不写就是几条腿共同的上级。', QUOTED]),
  controller: key(CONTROLLER, ['角色控制器', '替角色探路的胶囊，立在角色的位置上。不写就按身材来定。', BRACES], {}),
};
