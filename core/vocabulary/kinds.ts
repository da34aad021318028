import { Lexicon } from '../text/spelling.js';

export const ASSET_KINDS = [
  '场景',
  '角色',
  '道具',
  '表情',
  '手势',
  '图片序列特效',
  '视频特效',
  '粒子特效',
  '音频',
] as const;
export type AssetKind = (typeof ASSET_KINDS)[number];

export type ChildKind = '场景图层' | '定位点' | '骨骼' | '道具视图' | '道具文本';
export type BuiltInKind = '摄像机' | '字幕' | '舞台' | '画中画' | '碎片源' | '后期特效' | '演员组' | '形状';
export type KindName = AssetKind | ChildKind | BuiltInKind | '碎片' | '替身';

export interface Kind {
  readonly name: KindName;
  readonly help: string;
  /** Whether it has a place in the picture, and with that the 2D properties. */
  readonly spatial: boolean;
  /** Whether 播放, 暂停 and 重置 work on it. */
  readonly playable?: boolean;
  /** The built-in template that makes it. */
  readonly template?: string;
  /** Its built-in forms, the first being the one it starts in. An asset's forms come from its files. */
  readonly forms?: readonly string[];
}

export const SHAPE_FORMS = ['矩形', '圆形', '三角形'] as const;
export const EFFECT_FORMS = ['模糊', '马赛克', '颜色反转', '遮罩', '变形', '运动模糊'] as const;
export type ShapeForm = (typeof SHAPE_FORMS)[number];
export type EffectForm = (typeof EFFECT_FORMS)[number];

export const KINDS: readonly Kind[] = [
  { name: '场景', spatial: true, help: '故事发生的地方。入场时自动排在所有演员的后面。' },
  { name: '场景图层', spatial: true, help: '场景里可以单独移动或隐藏的一层。' },
  { name: '定位点', spatial: true, help: '一个看不见的记号，用来读位置或挂东西。' },
  { name: '角色', spatial: true, help: '会说话、会做动作的人物。' },
  { name: '骨骼', spatial: true, help: '角色身上的一节，转动它会带动挂在上面的部分。' },
  { name: '道具', spatial: true, help: '舞台上的物件，可以有好几种形态。' },
  { name: '道具视图', spatial: true, help: '道具里可以单独控制的一部分。' },
  { name: '道具文本', spatial: true, help: '写在道具上、可以随时改的字。' },
  { name: '表情', spatial: true, playable: true, help: '贴在角色脸上的图，每种形态是一种表情，也可以是连续的几帧。' },
  { name: '手势', spatial: true, help: '依附在角色手上的图，每种形态是一种手型。' },
  { name: '图片序列特效', spatial: true, playable: true, help: '按编号依次显示的一组图，放完从头再来。' },
  { name: '视频特效', spatial: true, playable: true, help: '放在画面里的一段视频，放完就停。' },
  { name: '粒子特效', spatial: true, playable: true, help: '火花、雪花一类由许多小点组成的效果。' },
  { name: '音频', spatial: false, playable: true, help: '配乐或音效，每种形态是一段声音。' },
  { name: '摄像机', spatial: true, template: '摄像机', help: '决定观众看到舞台的哪一块。' },
  { name: '字幕', spatial: true, template: '字幕', help: '画面里的一段文字。' },
  { name: '舞台', spatial: false, template: '舞台', help: '容纳演员的地方，各有自己的摄像机和字幕。' },
  { name: '画中画', spatial: true, playable: true, template: '画中画', help: '一块小屏幕，用自己的时钟放映一个分镜。' },
  { name: '碎片源', spatial: false, template: '碎片', help: '把演员沿着几条直线切开，切出来的每一块都是新演员。' },
  { name: '碎片', spatial: true, help: '碎片源切出来的一块。' },
  {
    name: '后期特效',
    spatial: false,
    template: '后期特效',
    forms: EFFECT_FORMS,
    help: '对画好的画面再加工。放进舞台或演员组的特效列表才起作用。',
  },
  { name: '演员组', spatial: false, template: '演员组', help: '把几个演员圈在一起，只给他们加后期特效。' },
  { name: '形状', spatial: true, template: '形状', forms: SHAPE_FORMS, help: '纯色的矩形、圆形或三角形。' },
  { name: '替身', spatial: true, playable: true, help: '还没有素材的演员，先用带名字的示意图顶替。' },
];

const byName = new Map(KINDS.map((kind) => [kind.name, kind]));

export const kindOf = (name: KindName): Kind => byName.get(name) as Kind;

export const TEMPLATES = new Lexicon(KINDS.flatMap((kind) => (kind.template ? [[kind.template, kind] as const] : [])));
