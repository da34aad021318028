// What particles look like: their images and their trails.
import { type SizeMode, TRAIL_RESOURCE_VERSION } from '../data.js';
import { colour, curve } from './curves.js';
import { type Field, grouped, list, object, type Told } from './field.js';
import { amount, BLEND, choice, share, text, toggle } from './values.js';

const FROM_HERE = '从这个文件所在的文件夹算起。';
const FROM_HERE_IN_ENGLISH = 'Relative to this file’s folder.';

const weight = (...description: [chinese: string, english: string]): Field<number> =>
  amount(['权重', 'Weight', ...description], 1, [0, 1000], { slider: [0, 10, 0.1] });

export const IMAGE = object(['图片', 'Image'], {
  image: text(
    [
      '图片文件',
      'Image file',
      `${FROM_HERE}不写就是一个柔和的圆点。`,
      `${FROM_HERE_IN_ENGLISH} With none, it is a soft dot.`,
    ],
    'image',
  ),
  weight: weight('有几张图片时，权重越大，用它的粒子越多。', 'Of several images, more particles take the heavier one.'),
  blend: BLEND,
  opacityCurve: curve(
    [
      '透明度曲线',
      'Opacity curve',
      '只管用这张图片的粒子，和系统的透明度曲线相乘。',
      'For this image’s particles only. It multiplies the system’s opacity curve.',
    ],
    [1, 1],
    [0, 1],
  ),
  ...grouped(['序列帧', 'Sequence'], {
    frames: list(
      ['序列帧', 'Frames', '按顺序的几张图片。写了它就不用 image。', 'Images in order. They replace the single image.'],
      text(['图片文件', 'Frame', FROM_HERE, FROM_HERE_IN_ENGLISH], 'image'),
      {
        most: 256,
      },
    ),
    playback: choice(['播放方式', 'Playback', '序列帧怎样播。', 'How the sequence plays.'], {
      life: ['随寿命播一遍', 'Over the lifetime'],
      loop: ['循环', 'Loop'],
      once: ['播一遍后停住', 'Once'],
      random: ['随机停在一帧', 'One random frame'],
    }),
    fps: amount(['帧率', 'Frame rate', '序列帧每秒播几张。', 'Images a second.'], 12, [0.1, 120], {
      unit: '/s',
      slider: [1, 60, 1],
      when: ['playback', 'loop', 'once'],
    }),
    randomStart: toggle(
      ['随机起始帧', 'Random first frame', '每个粒子从不同的一帧播起。', 'Each particle starts on a different frame.'],
      false,
      {
        when: ['playback', 'life', 'loop', 'once'],
      },
    ),
  }),
});

const sizeMode = (told: Told): Field<SizeMode> =>
  choice(told, { fixed: ['固定', 'Fixed'], random: ['随机范围', 'Random range'] });

const percent = (title: string, english: string, ...when: [string, SizeMode]): Field<number> =>
  amount(
    [
      title,
      english,
      '百分比：100 是标准尺寸，200 是两倍，0 就没有拖尾。',
      '100% is the standard size, 200% is double, and 0 leaves no trail.',
    ],
    100,
    [0, 500],
    {
      unit: 'percent',
      slider: [0, 500, 1],
      when,
    },
  );

export const TRAIL = object(
  ['拖尾', 'Trail'],
  {
    trailResourceVersion: amount(
      ['拖尾资源的版本', 'Trail resource version', `现在是 ${TRAIL_RESOURCE_VERSION}。更早的会按旧规则补齐。`],
      TRAIL_RESOURCE_VERSION,
      [0, TRAIL_RESOURCE_VERSION],
      { whole: true, hidden: true },
    ),
    image: text(
      [
        '图片文件',
        'Image file',
        `${FROM_HERE}图片的左边贴着粒子，右边是尾端。不写就是一道柔和的光。`,
        `${FROM_HERE_IN_ENGLISH} Its left side touches the particle. With none, it is a soft streak.`,
      ],
      'image',
    ),
    weight: weight(
      '有几种拖尾时，权重越大，选中它的粒子越多。',
      'Of several trails, more particles take the heavier one.',
    ),
    blend: BLEND,
    trailRatio: amount(
      [
        '拖尾比例',
        'Trail ratio',
        '选中它的粒子里，百分之几有拖尾。只发射一个粒子时，大于 0 就一定有。',
        'How many of the particles that take this trail show it. A lone particle always does, unless this is 0.',
      ],
      100,
      [0, 100],
      { unit: 'percent', slider: [0, 100, 1] },
    ),
    boneCount: amount(
      ['骨骼数量', 'Bones', '越多越圆滑，导出的文件也越大。', 'More bones give a smoother trail and a larger export.'],
      6,
      [2, 32],
      {
        whole: true,
        slider: [2, 16, 1],
      },
    ),
    activeBoneCount: amount(
      ['活动骨骼数量', 'Active bones', '旧文件里的键，没有作用：整组骨骼总是一起活动。'],
      6,
      [0, 1000],
      {
        whole: true,
        hidden: true,
      },
    ),
    ...grouped(['长度', 'Length'], {
      baseLength: amount(
        ['标准长度', 'Standard length', '100% 是多少点。', 'What 100% comes to, in pixels.'],
        100,
        [1, 5000],
        {
          unit: 'points',
          slider: [1, 600, 1],
        },
      ),
      lengthMode: sizeMode([
        '长度模式',
        'Length mode',
        '固定用 length，随机用 lengthMin 和 lengthMax。',
        'One length for all, or a random one for each particle.',
      ]),
      length: percent('长度', 'Length', 'lengthMode', 'fixed'),
      lengthMin: percent('最小长度', 'Least length', 'lengthMode', 'random'),
      lengthMax: percent('最大长度', 'Greatest length', 'lengthMode', 'random'),
    }),
    ...grouped(['宽度', 'Width'], {
      baseWidth: amount(
        ['标准宽度', 'Standard width', '100% 是多少点。', 'What 100% comes to, in pixels.'],
        16,
        [0.1, 1000],
        {
          unit: 'points',
          slider: [1, 100, 1],
        },
      ),
      widthSizeMode: sizeMode([
        '宽度模式',
        'Width mode',
        '固定用 width，随机用 widthMin 和 widthMax。',
        'One width for all, or a random one for each particle.',
      ]),
      width: percent('宽度', 'Width', 'widthSizeMode', 'fixed'),
      widthMin: percent('最小宽度', 'Least width', 'widthSizeMode', 'random'),
      widthMax: percent('最大宽度', 'Greatest width', 'widthSizeMode', 'random'),
      followsSize: toggle(
        ['宽度跟随粒子', 'Follow the size', '宽度再乘上粒子的大小。', 'Multiplies the width by the particle’s size.'],
        false,
      ),
      shapeCurve: curve(
        [
          '形状曲线',
          'Shape curve',
          '从粒子到尾端，宽度的倍数。',
          'Multiplies the width, from the particle to the tail.',
        ],
        [1, 0.2],
        [0, 10],
      ),
    }),
    ...grouped(['颜色', 'Colour'], {
      color: colour(['颜色', 'Colour']),
      followsColor: toggle(
        ['颜色跟随粒子', 'Follow the colour', '颜色再乘上粒子的颜色。', 'Multiplies the colour by the particle’s.'],
        true,
      ),
      opacity: share(
        ['透明度', 'Opacity', '和粒子的透明度相乘。0 是看不见。', 'Multiplies the particle’s opacity. 0 is invisible.'],
        1,
      ),
    }),
  },
  { start: { trailResourceVersion: TRAIL_RESOURCE_VERSION } },
);
