// What particles meet: paths and colliders.
import { curve } from './curves.js';
import { list, object } from './field.js';
import { angle, choice, length, point, seconds, share, text, toggle } from './values.js';

export const FOLLOW_KEYS = {
  path: text(['路径', 'Path', 'paths 里一条路径的名字。', 'One of this file’s paths.'], 'path'),
  curve: curve(
    [
      '跟随曲线',
      'Progress curve',
      '随着时间，走到路径的几成：0 是起点，1 是终点。',
      'How far along the path over time: 0 is its start and 1 its end.',
    ],
    [0, 1],
    [0, 1],
  ),
};

export const TRAVEL = object(
  [
    '沿路径移动',
    'Travel along a path',
    '路径上的点加在 position 上。循环时一遍遍地走。',
    'The path is added to the position. In a loop it is travelled again and again.',
  ],
  {
    path: FOLLOW_KEYS.path,
    seconds: seconds(['走一遍的时长', 'Duration', '单位是秒。', 'In seconds.'], 2, 0.05),
    curve: FOLLOW_KEYS.curve,
  },
);

const FIRST_POINTS = [
  [-200, 0],
  [0, -120],
  [200, 0],
];

export const PATH = object(
  ['路径', 'Path'],
  {
    name: text([
      '名字',
      'Name',
      '发射器、粒子和碰撞体的 follow 用这个名字找到它。不写就是 Path1、Path2……',
      'Emitters, particles and colliders follow it by this name.',
    ]),
    points: list(['经过的点', 'Points', '向右、向下为正。', 'Right and down are positive.'], point(['点', 'Point']), {
      least: 2,
      most: 256,
      start: FIRST_POINTS,
    }),
    smooth: toggle(
      ['圆滑', 'Smooth', '用曲线穿过各点，而不是折线。', 'Joins the points with a curve instead of straight lines.'],
      true,
    ),
    closed: toggle(['闭合', 'Closed', '从最后一点连回第一点。', 'Joins the last point to the first.'], false),
  },
  { start: { points: FIRST_POINTS } },
);

export const COLLIDER = object(
  ['碰撞体', 'Collider'],
  {
    name: text(['名字', 'Name']),
    enabled: toggle(['启用', 'Enabled'], true),
    shape: choice(
      ['形状', 'Shape', '平面没有尽头，不旋转时就是地面。', 'A plane has no end. Unturned, it is a floor.'],
      {
        plane: ['平面', 'Plane'],
        circle: ['圆', 'Circle'],
        rectangle: ['矩形', 'Rectangle'],
      },
    ),
    position: point(['位置', 'Position', '它的中心。向右、向下为正。', 'Its centre. Right and down are positive.']),
    rotation: angle(['旋转角度', 'Rotation', '单位是度，顺时针为正。', 'In degrees, clockwise.'], 0, {
      when: ['shape', 'plane', 'rectangle'],
    }),
    width: length(['宽', 'Width', '矩形的宽。', 'The rectangle’s width.'], 200, { when: ['shape', 'rectangle'] }),
    height: length(['高', 'Height', '矩形的高。', 'The rectangle’s height.'], 40, { when: ['shape', 'rectangle'] }),
    radius: length(['半径', 'Radius', '圆的半径。', 'The circle’s radius.'], 50, { when: ['shape', 'circle'] }),
    response: choice(['碰到以后', 'On contact'], {
      bounce: ['弹开', 'Bounce'],
      stick: ['粘住', 'Stick'],
      die: ['消失', 'Die'],
    }),
    bounce: share(
      ['弹性', 'Bounciness', '0 不弹，1 弹得和来时一样快。', '0 does not bounce, and 1 leaves as fast as it came.'],
      0.5,
      { when: ['response', 'bounce'] },
    ),
    friction: share(
      [
        '摩擦',
        'Friction',
        '每次碰撞，沿着表面的速度减掉几成。',
        'The share of the speed along the surface that each contact takes away.',
      ],
      0.1,
      { when: ['response', 'bounce'] },
    ),
    follow: TRAVEL,
  },
  { start: { shape: 'plane', position: [0, 200] } },
);
