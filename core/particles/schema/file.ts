// The format of a *.particles.json.
import { PARTICLES_SCHEMA_VERSION } from '../data.js';
import { colour } from './curves.js';
import { type Field, list, object, type ParticleField, type Told } from './field.js';
import { COLLIDER, PATH } from './surroundings.js';
import { SEEDS, SYSTEM } from './system.js';
import { amount, choice, point, seconds, share, text, toggle } from './values.js';

const EXPORT = object(['导出设置', 'Export settings', '导出到 Spine 时用。', 'Used when exporting to Spine.'], {
  imagesPath: text(
    ['图片路径', 'Images path', 'Spine 到哪个文件夹找图片。', 'The folder where Spine looks for the images.'],
    'text',
    './images/',
  ),
  spineVersion: choice(['Spine 版本', 'Spine version'], { '4.2': ['Spine 4.2', 'Spine 4.2'] }),
  interpolation: choice(
    ['关键帧插值曲线', 'Key interpolation', '“跟随导出”的曲线也按它来算。', 'Curves set to Follow export use it too.'],
    {
      linear: ['线性', 'Linear'],
      bezier: ['平滑贝塞尔', 'Smooth Bézier'],
    },
  ),
  fps: amount(
    [
      '导出帧率',
      'Frame rate',
      '每秒取几帧。动画的秒数不变。',
      'Samples a second. The animation lasts as long at any rate.',
    ],
    30,
    [1, 240],
    {
      unit: '/s',
      slider: [1, 120, 1],
    },
  ),
  omitFps: toggle(
    [
      '不写 fps',
      'Leave out fps',
      '只是不写 skeleton.fps，关键帧的时刻不变。',
      'Only leaves out skeleton.fps. No key moves.',
    ],
    false,
  ),
  alignFrames: toggle(
    [
      '整数帧对齐',
      'Align to whole frames',
      '让关键帧都落在整数帧上，动画的秒数不变。',
      'Puts every key on a whole frame, and keeps the length in seconds.',
    ],
    true,
  ),
  bonePool: toggle(
    [
      '骨骼对象池',
      'Bone pool',
      '粒子消失后，它的骨骼留给后来的粒子用，骨骼就少得多。',
      'A dead particle’s bone goes to a later one, so far fewer are needed.',
    ],
    true,
  ),
  omitEmptyAnimations: toggle(
    [
      '排除无内容动画',
      'Leave out empty animations',
      '不导出没有粒子的动画。',
      'An animation with no particle is not exported.',
    ],
    false,
  ),
});

const scale = amount(['缩放比例', 'Scale'], 1, [0.01, 100], { unit: '×', slider: [0.1, 4, 0.01] });
const drawSize = (told: Told, start: number): Field<number> =>
  amount(told, start, [0.1, 10], { slider: [0.1, 10, 0.1] });

const EDITOR = object(
  [
    '编辑器设置',
    'Editor settings',
    '只在粒子编辑器里有用，不进片子，也不导出。',
    'For this editor only. Films and exports ignore them.',
  ],
  {
    backgroundColor: colour(['背景色', 'Background colour'], '#1E2230'),
    background: object(['背景图', 'Background image'], {
      image: text(
        ['图片文件', 'Image file', '从这个文件所在的文件夹算起。', 'Relative to this file’s folder.'],
        'image',
      ),
      position: point(['位置', 'Position', '图片的中心。', 'The image’s centre.']),
      scale,
      opacity: share(['透明度', 'Opacity'], 1),
    }),
    reference: object(
      [
        '参考角色',
        'Reference character',
        '摆一个 Spine 角色在旁边，好比大小、对时间。',
        'A Spine character to judge size and timing by.',
      ],
      {
        character: text(
          ['角色', 'Character', '项目里一个有骨骼的演员的名字。', 'One of the project’s actors that has bones.'],
          'character',
        ),
        animation: text(
          ['动画', 'Animation', '它播哪段动画。不写就不动。', 'What it plays. With none, it stands still.'],
          'animation',
        ),
        position: point(['位置', 'Position']),
        scale,
      },
    ),
    showBones: toggle(
      ['骨骼连线', 'Show bones', '画出每根骨骼的点和方向轴。', 'Draws each bone’s point and axes.'],
      false,
    ),
    bonePointDrawSize: drawSize(
      ['骨骼点绘制大小', 'Bone point size', '不随画布缩放。', 'It stays the same at any zoom.'],
      1,
    ),
    boneAxisDrawSize: drawSize(
      ['坐标轴绘制大小', 'Bone axis size', '不随画布缩放。', 'It stays the same at any zoom.'],
      2,
    ),
  },
);

export const PARTICLES = object(['粒子特效', 'Particle effect'], {
  // Completion passes over a key with no title.
  $schema: text(['', ''], 'text', '', { hidden: true }),
  schemaVersion: amount(
    ['格式的版本', 'Format version', `现在是 ${PARTICLES_SCHEMA_VERSION}。以后的剧本靠它来读懂旧文件。`],
    PARTICLES_SCHEMA_VERSION,
    [1, 1000],
    { whole: true, hidden: true },
  ),
  seed: amount(
    [
      '随机种子',
      'Seed',
      '种子相同，每次播出来就一模一样。换一个数就换一种样子。',
      'One seed always plays the same. Try another for another look.',
    ],
    1,
    SEEDS,
    {
      whole: true,
    },
  ),
  loopSeconds: seconds(
    ['循环时长', 'Loop length', '循环持续的系统，一圈是几秒。', 'The length of one round of the looping systems.'],
    2,
    0.1,
  ),
  systems: list(['粒子系统', 'Systems', '排在后面的画在上面。', 'Later ones are drawn on top.'], SYSTEM, {
    most: 32,
    start: [{}],
  }),
  colliders: list(
    ['碰撞体', 'Colliders', '挡住粒子的东西，本身看不见。', 'Invisible shapes that stop particles.'],
    COLLIDER,
    { most: 32 },
  ),
  paths: list(
    [
      '路径',
      'Paths',
      '发射器、粒子和碰撞体可以沿着走的线。',
      'Lines that emitters, particles and colliders can follow.',
    ],
    PATH,
    { most: 32 },
  ),
  export: EXPORT,
  editor: EDITOR,
});

export const PARTICLE_FIELDS: ParticleField = PARTICLES.form;

export function particleFieldAt(path: readonly (string | number)[]): ParticleField | undefined {
  return path.reduce<ParticleField | undefined>((parent, step) => {
    if (typeof step === 'number') return parent?.item;
    return parent?.properties && Object.hasOwn(parent.properties, step) ? parent.properties[step] : undefined;
  }, PARTICLE_FIELDS);
}
