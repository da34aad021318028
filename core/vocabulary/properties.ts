import { Lexicon } from '../text/spelling.js';
import { KINDS, type EffectForm, type KindName } from './kinds.js';

export type ValueType =
  'number' | 'integer' | 'vector' | 'colour' | 'boolean' | 'text' | 'actor' | 'actors' | 'cut' | 'cuts';

/** What writers call each type, and how a value of it is written. */
export const VALUE_TYPES: Readonly<Record<ValueType, { readonly name: string; readonly sample: string }>> = {
  number: { name: '数字', sample: '【0.5】' },
  integer: { name: '整数', sample: '【12】' },
  vector: { name: '二维向量', sample: '【100】【200】' },
  colour: { name: '颜色', sample: '【#FFCC00FF】' },
  boolean: { name: '是/否', sample: '【是】' },
  text: { name: '文本', sample: '【文字】' },
  actor: { name: '演员', sample: '【演员名】' },
  actors: { name: '演员列表', sample: '【演员名】' },
  cut: { name: '切分点', sample: '【0.5】【0.5】【90】' },
  cuts: { name: '切分点列表', sample: '【0.5】【0.5】【90】' },
};

export interface Property {
  readonly name: string;
  readonly type: ValueType;
  /** The kinds that have it. */
  readonly kinds: readonly KindName[];
  /** The value of a new actor. A colour is `#RRGGBBAA`, and an actor that is not set is null. */
  readonly initial: number | boolean | string | null | readonly number[];
  readonly help: string;
  /** A value as a script would write it. */
  readonly sample: string;
  /** The least and greatest value, of each component for a vector. */
  readonly range?: readonly [number, number];
  /** The only values that it takes. */
  readonly choices?: readonly string[];
  /** For a global transform, the relative property that stores it. */
  readonly storedAs?: string;
  /** The kind of the actors that it holds, where only one will do. */
  readonly holds?: KindName;
  /** The forms of a 后期特效 that it has a say in; all of them if left out. */
  readonly forms?: readonly EffectForm[];
  /** Takes literals only, and resolves in reading order. */
  readonly buildTime?: boolean;
  /** Juben's own addition to the language, which `strict` warns of. */
  readonly extension?: boolean;
  /** Worked out by Juben, so a script can only read it. */
  readonly readOnly?: boolean;
}

type Details = Omit<Property, 'name' | 'type' | 'kinds' | 'initial' | 'sample' | 'help'>;
type Row = [
  name: string,
  type: ValueType,
  initial: Property['initial'],
  sample: string,
  help: string,
  details?: Details,
];

function of(kinds: readonly KindName[], rows: readonly Row[], shared: Details = {}): Property[] {
  return rows.map(([name, type, initial, sample, help, details]) => ({
    name,
    type,
    kinds,
    initial,
    sample,
    help,
    // With the same keys in all of them, a build reads them fastest.
    range: undefined,
    choices: undefined,
    storedAs: undefined,
    holds: undefined,
    forms: undefined,
    buildTime: undefined,
    extension: undefined,
    readOnly: undefined,
    ...shared,
    ...details,
  }));
}

const EVERY_KIND = KINDS.map(({ name }) => name);
const SPATIAL = KINDS.filter(({ spatial }) => spatial).map(({ name }) => name);
/** What has a shape to collide with. */
const SOLID = SPATIAL.filter((name) => !['摄像机', '定位点', '骨骼', '粒子特效'].includes(name));
const UNIT: Details = { range: [0, 1] };
const NOT_NEGATIVE: Details = { range: [0, Infinity] };

// prettier-ignore
export const PROPERTIES: readonly Property[] = [
  ...of(SPATIAL, [
    ['位置', 'vector', [0, 0], '【300】【-120】', '在舞台上的位置。原点在画面正中，往右、往下为正。', { storedAs: '相对位置' }],
    ['旋转角度', 'number', 0, '【45】', '在舞台上转过的度数，顺时针为正。', { storedAs: '相对旋转角度' }],
    ['缩放比例', 'vector', [1, 1], '【1.5】【1.5】', '在舞台上横、竖各放大几倍。负数会翻面。', { storedAs: '相对缩放比例' }],
    ['倾斜角度', 'number', 0, '【15】', '在舞台上歪斜的度数：竖边顺时针倒下去，横边不动。', { storedAs: '相对倾斜角度' }],
    ['相对位置', 'vector', [0, 0], '【0】【-60】', '以父演员为原点的位置。没有父演员时就是位置。'],
    ['相对旋转角度', 'number', 0, '【20】', '在父演员的基础上再转多少度。'],
    ['相对缩放比例', 'vector', [1, 1], '【0.5】【0.5】', '在父演员的基础上再放大几倍。'],
    ['相对倾斜角度', 'number', 0, '【10】', '在父演员的基础上再歪斜多少度。'],
    ['可见', 'boolean', true, '【否】', '为否时，它和它的子演员都不画出来。'],
  ]),
  ...of([...SPATIAL, '后期特效'], [
    ['透明度', 'number', 1, '【0.5】', '1 是实的，0 是完全看不见，子演员跟着变淡。在后期特效上，它是效果的浓淡。', UNIT],
  ]),
  ...of(EVERY_KIND, [['置顶', 'boolean', false, '【是】', '为是时，排在所有没置顶的演员前面。']]),
  ...of(['摄像机'], [
    ['摄像机尺寸', 'vector', [1920, 1080], '【1280】【720】', '变焦比例为 1 时拍到的宽和高，起初和画面一样大。', { range: [1, Infinity] }],
    ['变焦比例', 'vector', [1, 1], '【2】【2】', '横、竖各拉近几倍，越大越近。', { range: [0.001, Infinity] }],
  ]),
  ...of(['字幕'], [
    ['内容', 'text', '', '【第一幕】', '显示的文字。带标点或要分行时用“文本变更为”。'],
    ['字体大小', 'integer', 48, '【64】', '一个字的高度，单位是点。', { range: [1, 2000] }],
    ['字体颜色', 'colour', '#FFFFFFFF', '【#FFD54AFF】', '字的颜色。'],
    ['轮廓宽度', 'integer', 4, '【8】', '字外面那圈描边有多宽，0 是不描边。', { range: [0, 200] }],
    ['轮廓颜色', 'colour', '#000000FF', '【#3A1F0BFF】', '描边的颜色。'],
  ]),
  ...of(['角色', '替身'], [['声线', 'text', '', '【少年】', '这个角色说台词时用哪一种声音。', { buildTime: true }]]),
  ...of(SOLID, [
    ['刚体', 'text', '无', '【动态】', '动态会掉落、被撞开；静态立着不动；运动学照剧本走，还能推开别的东西；无就是不参加碰撞。', { choices: ['无', '静态', '动态', '运动学'] }],
    ['质量', 'number', 1, '【5】', '有多重。相撞时，重的把轻的撞开。', { range: [0.001, 1e6] }],
    ['弹性', 'number', 0.2, '【0.8】', '撞上之后弹回多少：0 是不弹，1 是原样弹回。', UNIT],
    ['摩擦', 'number', 0.6, '【0.1】', '表面有多涩：0 像冰，1 像橡皮。', NOT_NEGATIVE],
    ['速度', 'vector', [0, 0], '【400】【-600】', '动态刚体每秒往右、往下走多少点。改它就是把它扔出去。'],
    ['角速度', 'number', 0, '【180】', '动态刚体每秒顺时针转多少度。'],
  ], { extension: true }),
  ...of([...SOLID, '骨骼'], [['冲量', 'vector', [0, 0], '【600】【-200】', '每改一次，就朝这个方向猛推一下。同样的冲量，越重的动得越少。']], { extension: true }),
  ...of(['舞台'], [['重力', 'vector', [0, 980], '【0】【160】', '动态的东西每秒往右、往下加快多少点每秒。']], { extension: true }),
  ...of(['角色', '替身'], [
    ['布娃娃', 'boolean', false, '【是】', '为是时，角色浑身一软，由物理接手。改回否，它就回到动画里。'],
    ['脚部贴地', 'boolean', false, '【是】', '为是时，脚会踩实在斜坡、台阶和移动的平台上。'],
    ['角色控制器', 'boolean', false, '【是】', '为是时，角色顺着地面走：会上台阶，会掉下去，碰到墙就停。'],
  ], { extension: true }),
  ...of(['骨骼', '替身'], [
    ['物理权重', 'number', 0, '【1】', '这根骨骼和它下面的骨骼有几成听物理的，其余听动画的。', UNIT],
    ['IK目标', 'actor', null, '【杯子】', '让这根骨骼够到哪个演员：它上面的两根骨骼会跟着转。写【无】就是松开。'],
    ['IK权重', 'number', 1, '【0.5】', '够得有多彻底：0 是照原来的动画，1 是完全够到。用“秒内”慢慢改，手就慢慢伸过去。', UNIT],
  ], { extension: true }),
  ...of(['替身'], [['片段', 'text', '', '【收势】', '正在播的蒙太奇到了哪一段。改它就是跳到那一段。有蒙太奇的角色才有它。']], { extension: true }),
  ...of(['粒子特效', '替身'], [['发射', 'boolean', true, '【否】', '改成否就不再冒出新的粒子，已有的照常飞完，循环的特效就这样收尾。改回是，它从头再发射。']], { extension: true }),
  ...of(['道具文本', '替身'], [['文本', 'text', '', '【营业中】', '道具上写的字。']]),
  ...of(['表情', '图片序列特效', '替身'], [['帧率', 'number', 12, '【8】', '播放时每秒换几张图。', { range: [0, 240] }]]),
  ...of(['画中画'], [
    ['分镜', 'text', '', '【回忆】', '小屏幕里放映哪个分镜。', { buildTime: true }],
    ['播放方向', 'integer', 1, '【-1】', '1 是顺着放，-1 是倒着放。', { range: [-1, 1] }],
    ['播放时间点', 'number', 0, '【1.5】', '小屏幕放到了第几秒。改它就是跳到那一秒。', NOT_NEGATIVE],
    ['音量', 'number', 1, '【0.3】', '小屏幕里的声音有多响：0 是没声，1 是原样。', NOT_NEGATIVE],
  ]),
  ...of(['后期特效'], [
    ['模糊半径', 'number', 8, '【20】', '每个点向四周晕开多远。', { ...NOT_NEGATIVE, forms: ['模糊'] }],
    ['块大小', 'number', 16, '【32】', '每个方格的边长。', { range: [1, Infinity], forms: ['马赛克'] }],
    ['遮罩形状', 'actor', null, '【光圈】', '用哪个演员的轮廓来圈出范围。', { forms: ['遮罩'] }],
    ['反转', 'boolean', false, '【是】', '遮罩改为作用在形状外面；颜色反转则再反回原色。', { forms: ['遮罩', '颜色反转'] }],
    ['亮度', 'number', 0, '【0.3】', '被遮住的地方还剩几成亮：0 是全黑，大于 1 是提亮。', { ...NOT_NEGATIVE, forms: ['遮罩'] }],
  ]),
  ...of(['后期特效'], [
    ['宽度比例', 'number', 1, '【1.4】', '画面横向拉伸几倍。'],
    ['高度比例', 'number', 1, '【0.7】', '画面纵向拉伸几倍。'],
    ['横向位置', 'number', 0.5, '【0.25】', '拉伸时不动的那一点：0 在画面左边，1 在右边。'],
    ['纵向位置', 'number', 0.5, '【1】', '拉伸时不动的那一点：0 在画面上边，1 在下边。'],
  ], { forms: ['变形'] }),
  ...of(['后期特效'], [
    ['强度', 'number', 1, '【3】', '拖影拉长几倍。', NOT_NEGATIVE],
    ['曝光比例', 'number', 1, '【0.5】', '快门开多久，1 是一整帧。', NOT_NEGATIVE],
    ['Tile大小', 'integer', 16, '【32】', '把画面分成多大的方块来判断快慢。超过 16，越大拖影越粗糙。', { range: [1, 512] }],
    ['采样数', 'integer', 12, '【24】', '拖影由几层叠成，越多越顺滑，也越慢。', { range: [1, 128] }],
    ['最大半径', 'number', 256, '【40】', '拖影朝每一头最多伸出多远。', NOT_NEGATIVE],
    ['最小速度', 'number', 0.5, '【4】', '每帧移动不到这么多点的东西不拖影。', NOT_NEGATIVE],
    ['覆盖宽度', 'number', 0, '【3】', '拖影的边缘再柔化多宽。', NOT_NEGATIVE],
    ['深度容差', 'number', 0, '【2】', '后面演员的拖影可以盖过它前面的几层演员。', NOT_NEGATIVE],
  ], { forms: ['运动模糊'] }),
  ...of(['演员组'], [['演员列表', 'actors', [], '【路人】', '这一组里有哪些演员。']]),
  ...of(['舞台', '演员组'], [['特效列表', 'actors', [], '【虚化】', '要用哪些后期特效，排在前面的先起作用。', { holds: '后期特效' }]]),
  ...of(['形状'], [
    ['宽度', 'number', 200, '【400】', '矩形或三角形有多宽。', NOT_NEGATIVE],
    ['高度', 'number', 200, '【120】', '矩形或三角形有多高。', NOT_NEGATIVE],
    ['半径', 'number', 100, '【250】', '圆形的半径。', NOT_NEGATIVE],
    ['渲染模式', 'text', 'visible', '【capture_only】', 'visible 是画出来，capture_only 是只给遮罩用。没设过时，被用作遮罩形状就不画。', { choices: ['visible', 'capture_only'] }],
    ['颜色', 'colour', '#FFFFFFFF', '【#E5484DFF】', '形状填什么颜色。', { extension: true }],
  ]),
  ...of(['碎片源'], [
    ['演员', 'actors', [], '【花瓶】', '要切开哪些演员。'],
    ['切分点', 'cuts', [], '【0.5】【0.5】【90】', '每一项是一刀：经过的点（横、竖都从 0 到 1）和这一刀的角度。'],
    ['贴图模式', 'text', '冻结快照', '【持续跟随】', '碎片上是切开那一刻的样子，还是跟着原演员继续变。', { choices: ['冻结快照', '持续跟随'] }],
    ['名称前缀', 'text', '碎片', '【瓷片】', '碎片叫什么：这个前缀加上从 1 开始的编号。'],
  ], { buildTime: true }),
];

export const PROPERTY_NAMES = new Lexicon(PROPERTIES.map((property) => [property.name, property]));

const byKind = new Map(KINDS.map(({ name }) => [name, PROPERTIES.filter(({ kinds }) => kinds.includes(name))]));

export const propertiesOf = (kind: KindName): readonly Property[] => byKind.get(kind) ?? [];

/** A property that the code itself names, and so must exist. */
export function propertyNamed(name: string): Property {
  const property = PROPERTY_NAMES.find(name);
  if (!property) throw new Error(`The vocabulary has no property ${name}`);
  return property;
}

/** Whether values of the type can be tweened. */
export const isNumeric = (type: ValueType): boolean =>
  type === 'number' || type === 'integer' || type === 'vector' || type === 'colour';

export const isList = (type: ValueType): boolean => type === 'actors' || type === 'cuts';
