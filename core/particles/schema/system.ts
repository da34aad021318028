// The keys of one particle system.
import { curve, gradient } from './curves.js';
import { grouped, list, object } from './field.js';
import { IMAGE, TRAIL } from './resources.js';
import { FOLLOW_KEYS, TRAVEL } from './surroundings.js';
import { amount, angle, type Bounds, choice, FARTHEST, length, point, range, seconds, text, toggle } from './values.js';

export const MOST_PARTICLES = 20_000;
export const SEEDS: Bounds = [0, 4_294_967_295];

const EITHER_WAY: Bounds = [-FARTHEST, FARTHEST];
const OVER_LIFE = '从出生到消失，';

const EMISSION = object(['发射', 'Emission', '什么时候发射，发射多少。', 'When particles are born, and how many.'], {
  mode: choice(
    [
      '发射模式',
      'Mode',
      '循环持续有开始、循环、结束三段动画，一圈的时长是最外层的 loopSeconds。',
      'Looping has start, loop and end animations. A round lasts the file’s loop length.',
    ],
    {
      continuous: ['常规持续', 'Continuous'],
      burst: ['爆发', 'Burst'],
      loop: ['循环持续', 'Looping'],
    },
  ),
  rate: amount(['每秒数量', 'Rate', '持续发射时，每秒发射几个。', 'Particles a second.'], 20, [0, MOST_PARTICLES], {
    unit: '/s',
    slider: [0, 200, 1],
    when: ['mode', 'continuous', 'loop'],
  }),
  duration: seconds(['持续时长', 'Duration', '常规持续时，发射几秒。', 'How long it emits.'], 2, 0.01, {
    when: ['mode', 'continuous'],
  }),
  count: amount(['单次数量', 'Count', '每次爆发有几个。', 'Particles in each burst.'], 20, [0, MOST_PARTICLES], {
    whole: true,
    slider: [0, 300, 1],
    when: ['mode', 'burst'],
  }),
  bursts: amount(['爆发次数', 'Bursts'], 1, [1, 100], { whole: true, slider: [1, 10, 1], when: ['mode', 'burst'] }),
  interval: seconds(['爆发间隔', 'Interval', '两次爆发隔几秒。', 'The time between bursts.'], 0.5, 0.01, {
    when: ['mode', 'burst'],
  }),
  delay: seconds(['延迟', 'Delay', '等几秒才开始发射。', 'The wait before it starts to emit.'], 0, 0),
});

const EMITTER = object(
  ['发射器', 'Emitter', '粒子从哪里出来，朝哪里去。', 'Where particles come from, and where they head.'],
  {
    shape: choice(['形状', 'Shape', '粒子出生在这个形状里。', 'Particles are born inside this shape.'], {
      point: ['点', 'Point'],
      line: ['线', 'Line'],
      rectangle: ['矩形', 'Rectangle'],
      circle: ['圆', 'Circle'],
      ring: ['圆环', 'Ring'],
    }),
    position: point([
      '位置',
      'Position',
      '形状的中心。向右、向下为正。',
      'The shape’s centre. Right and down are positive.',
    ]),
    rotation: angle([
      '旋转角度',
      'Rotation',
      '形状和发射方向一起转。单位是度，顺时针为正。',
      'Turns the shape and the direction together, clockwise.',
    ]),
    width: length(['宽', 'Width', '线的长度，或者矩形的宽。', 'The line’s length, or the rectangle’s width.'], 100, {
      when: ['shape', 'line', 'rectangle'],
    }),
    height: length(['高', 'Height', '矩形的高。', 'The rectangle’s height.'], 100, { when: ['shape', 'rectangle'] }),
    radius: length(['半径', 'Radius', '圆或圆环的半径。', 'The radius of the circle or the ring.'], 50, {
      when: ['shape', 'circle', 'ring'],
    }),
    innerRadius: length(['内半径', 'Inner radius', '圆环中间空着的半径。', 'The radius of the ring’s hole.'], 40, {
      when: ['shape', 'ring'],
    }),
    direction: angle(
      ['方向', 'Direction', '0 向右，90 向下，-90 向上。', '0 is right, 90 is down and -90 is up.'],
      -90,
      { when: ['outward', false] },
    ),
    spread: amount(
      [
        '散开角度',
        'Spread',
        '整个扇面有多少度，360 是四面八方。',
        'The angle of the whole fan. 360 is every direction.',
      ],
      40,
      [0, 360],
      {
        unit: 'degrees',
        slider: [0, 360, 1],
      },
    ),
    outward: toggle(
      [
        '向外发射',
        'Outward',
        '不看 direction，从形状的中心向外飞。',
        'Flies away from the shape’s centre, whatever the direction.',
      ],
      false,
    ),
    follow: TRAVEL,
  },
);

const FORCES = object(['受力', 'Forces'], {
  gravity: point(
    [
      '重力',
      'Gravity',
      '横竖两个方向的加速度。[0, 980] 像真的下落，[0, -100] 是上飘。',
      'Acceleration across and down. 0, 980 falls naturally, and 0, -100 drifts up.',
    ],
    {
      unit: 'points/s²',
    },
  ),
  drag: amount(
    [
      '阻力',
      'Drag',
      '越大停得越快。1 是每秒剩下约三分之一的速度。',
      'More stops it sooner. At 1, a second leaves about a third of the speed.',
    ],
    0,
    [0, 50],
    {
      unit: '/s',
      slider: [0, 10, 0.05],
    },
  ),
  noise: object(['扰动', 'Noise', '像乱风一样推着粒子。', 'Pushes particles about like a gusty wind.'], {
    strength: amount(['强度', 'Strength', '0 是没有扰动。', '0 is no noise.'], 0, [0, FARTHEST], {
      unit: 'points/s²',
      slider: [0, 1000, 5],
    }),
    size: amount(
      [
        '旋涡大小',
        'Size',
        '相距这么多点的粒子，受到的扰动就不同了。',
        'Particles this far apart are pushed differently.',
      ],
      150,
      [1, FARTHEST],
      {
        unit: 'points',
        slider: [10, 800, 5],
      },
    ),
    frequency: amount(['变化快慢', 'Frequency', '每秒变几次。', 'Changes a second.'], 0.5, [0, 30], {
      unit: '/s',
      slider: [0, 5, 0.05],
    }),
  }),
  attraction: object(['吸引', 'Attraction', '把粒子拉向一点。', 'Pulls particles towards a point.'], {
    position: point(['位置', 'Position', '向右、向下为正。', 'Right and down are positive.']),
    strength: amount(['强度', 'Strength', '负数是推开。', 'A negative strength pushes away.'], 0, EITHER_WAY, {
      unit: 'points/s²',
      slider: [-2000, 2000, 10],
    }),
    swirl: amount(
      ['环绕', 'Swirl', '推着粒子绕这一点转，顺时针为正。', 'Pushes particles around the point, clockwise.'],
      0,
      EITHER_WAY,
      {
        unit: 'points/s²',
        slider: [-2000, 2000, 10],
      },
    ),
    radius: length(
      [
        '范围',
        'Radius',
        '越远越弱，到这么远就没有了。0 是不限远近。',
        'The pull fades to nothing at this distance. 0 is no limit.',
      ],
      0,
    ),
  }),
});

export const SYSTEM = object(['粒子系统', 'Particle system'], {
  ...grouped(['系统', 'System'], {
    name: text([
      '名字',
      'Name',
      '也是导出后系统骨骼的名字。不写就是 ParticleSystem1、ParticleSystem2……',
      'Also the name of the system’s bone in an export.',
    ]),
    visible: toggle(
      ['可见', 'Visible', '隐藏的系统不显示，也不导出。', 'A hidden system is neither shown nor exported.'],
      true,
    ),
    seed: amount(
      [
        '随机种子',
        'Seed',
        '换一个数，这个系统就换一种随机的样子。不写就由名字算出。',
        'Another number gives this system another look. Left out, it comes from the name.',
      ],
      0,
      SEEDS,
      {
        whole: true,
      },
    ),
    space: choice(
      [
        '空间',
        'Space',
        '演员移动时，local 的粒子跟着走，stage 的留在原地。',
        'When the actor moves, local particles go with it and stage particles stay behind.',
      ],
      {
        local: ['跟随演员', 'Local'],
        stage: ['留在舞台', 'Stage'],
      },
    ),
    maxParticles: amount(
      ['数量上限', 'Most particles', '同时最多有几个，满了就不再出生。', 'No more are born while this many are alive.'],
      10_000,
      [1, MOST_PARTICLES],
      {
        whole: true,
      },
    ),
  }),
  emission: EMISSION,
  emitter: EMITTER,
  ...grouped(['运动', 'Motion'], {
    lifetime: range(['寿命', 'Lifetime', '每个粒子活几秒。', 'How long each particle lives.'], [0.8, 1.2], [0.01, 60], {
      unit: 'seconds',
      slider: [0.05, 10, 0.05],
    }),
    speed: range(['速度', 'Speed', '出生时每秒飞多少点。', 'Pixels a second at birth.'], [120, 200], EITHER_WAY, {
      unit: 'points/s',
      slider: [0, 1000, 1],
    }),
    speedCurve: curve(
      ['速度曲线', 'Speed curve', `${OVER_LIFE}速度的倍数。`, 'Multiplies the speed, from birth to death.'],
      [1, 1],
      [-10, 10],
    ),
    collides: toggle(
      ['参与碰撞', 'Collides', '会不会被 colliders 里的碰撞体挡住。', 'Whether this file’s colliders stop it.'],
      true,
    ),
  }),
  ...grouped(['旋转', 'Rotation'], {
    rotation: range(['初始角度', 'Rotation', '单位是度，顺时针为正。', 'In degrees, clockwise.'], 0, [-3600, 3600], {
      unit: 'degrees',
      slider: [-180, 180, 1],
    }),
    spin: range(['自转速度', 'Spin', '每秒转几度，顺时针为正。', 'Degrees a second, clockwise.'], 0, [-3600, 3600], {
      unit: 'degrees/s',
      slider: [-720, 720, 1],
    }),
    spinCurve: curve(
      ['自转曲线', 'Spin curve', `${OVER_LIFE}自转速度的倍数。`, 'Multiplies the spin, from birth to death.'],
      [1, 1],
      [-10, 10],
    ),
    alignToMotion: toggle(
      ['朝向运动方向', 'Align to motion', '图片的右边朝着前进的方向。', 'The image’s right side leads.'],
      false,
    ),
  }),
  ...grouped(['大小', 'Size'], {
    size: range(['大小', 'Size', '1 是图片原来的大小。', '1 is the image’s own size.'], 1, [0, 100], {
      unit: '×',
      slider: [0, 4, 0.01],
    }),
    sizeCurve: curve(
      ['大小曲线', 'Size curve', `${OVER_LIFE}大小的倍数。`, 'Multiplies the size, from birth to death.'],
      [1, 1],
      [0, 100],
    ),
    stretch: range(['拉长', 'Stretch', '只把图片的横向再放大几倍。', 'Scales the image’s width only.'], 1, [0, 100], {
      unit: '×',
      slider: [0, 6, 0.01],
    }),
    stretchCurve: curve(
      ['拉长曲线', 'Stretch curve', `${OVER_LIFE}拉长的倍数。`, 'Multiplies the stretch, from birth to death.'],
      [1, 1],
      [0, 100],
    ),
  }),
  ...grouped(['颜色', 'Colour'], {
    color: gradient([
      '颜色',
      'Colour',
      '给图片染的色。写一列颜色，每个粒子就在它们之间随机取一种。',
      'Tints the image. With several colours, each particle takes a random one between them.',
    ]),
    colorOverLife: gradient([
      '颜色变化',
      'Colour over life',
      `${OVER_LIFE}依次变成这些颜色，和 color 相乘。`,
      'It passes through these from birth to death. They multiply its colour.',
    ]),
    opacity: range(['透明度', 'Opacity', '1 是不透明，0 是看不见。', '1 is opaque and 0 is invisible.'], 1, [0, 1], {
      slider: [0, 1, 0.01],
    }),
    opacityCurve: curve(
      ['透明度曲线', 'Opacity curve', `${OVER_LIFE}透明度的倍数。`, 'Multiplies the opacity, from birth to death.'],
      [1, 0],
      [0, 1],
    ),
  }),
  forces: FORCES,
  follow: object(
    [
      '粒子沿路径',
      'Particles along a path',
      '每个粒子从出生的地方起，用一生走完这条路径。',
      'Each particle travels the path in its lifetime, from where it is born.',
    ],
    FOLLOW_KEYS,
  ),
  images: list(
    [
      '图片',
      'Images',
      '每个粒子出生时按权重选一张。不写就是柔和的圆点。',
      'Each particle takes one at birth, by weight. With none, it is a soft dot.',
    ],
    IMAGE,
    { most: 32 },
  ),
  trails: list(
    ['拖尾', 'Trails', '每个粒子出生时按权重选一种。', 'Each particle takes one at birth, by weight.'],
    TRAIL,
    { most: 8 },
  ),
});
