/** What a command wants at one place in its syntax. */
export type SlotType =
  | 'actors' // one or more actors, tags or children
  | 'actor' // exactly one
  | 'property' // a path that ends in a property, a list item or a component
  | 'value'
  | 'item' // an index or an actor
  | 'number'
  | 'seconds'
  | 'count'
  | 'new-name'
  | 'shot'
  | 'action'
  | 'code'
  | 'loop'
  | 'tag'
  | 'tween'
  | 'template'
  | 'form';

export interface Slot {
  /** The word that stands for it in the command's syntax. */
  readonly label: string;
  readonly type: SlotType;
  /** A subject may be left out, and is then taken from the clause before. */
  readonly subject?: boolean;
  readonly optional?: boolean;
}

export type CommandId =
  | 'shot' | 'playShot' | 'action' | 'async' | 'asyncLoop' | 'repeat' | 'after' | 'before' | 'within' | 'stopLoop'
  | 'code' | 'tween' | 'path' | 'perform' | 'tag' | 'untag' | 'create' | 'createMany' | 'set' | 'increase'
  | 'decrease' | 'setText' | 'remove' | 'say' | 'enter' | 'exit' | 'inFront' | 'behind' | 'runCode' | 'attach'
  | 'detach' | 'morph' | 'play' | 'pause' | 'reset' | 'offset' | 'orbitClockwise' | 'orbitAnticlockwise'
  | 'switchCamera' | 'switchStage' | 'clear' | 'clearExcept'; // prettier-ignore

export interface Command {
  readonly id: CommandId;
  /** Its number in the language reference, which `juben timeline` reports. */
  readonly number: number;
  readonly name: string;
  /** Its words and slots in the order that they are written. */
  readonly parts: readonly (string | Slot)[];
  /** What follows its colon. */
  readonly tail?: 'block' | 'text' | 'code';
  /** Whether 秒内 and 使用补间 apply to it. */
  readonly animates?: boolean;
  /** Set for 的 and 偏移位置, which are written inside other commands' slots. */
  readonly inline?: boolean;
  readonly help: string;
  /** A whole script with no error or warning. */
  readonly example: string;
}

export const slotsOf = ({ parts }: Command): Slot[] => parts.filter((part) => typeof part !== 'string');

const TAILS = { block: '：', code: '：', text: '：“文字”' } as const;

/** How the command is written, such as 【演员】依附到【父演员】. */
export function syntaxOf({ parts, tail }: Command): string {
  return (
    parts.map((part) => (typeof part === 'string' ? part : `【${part.label}】`)).join('') + (tail ? TAILS[tail] : '')
  );
}

const slot = (type: SlotType, label: string): Slot => ({ type, label });
const WHO: Slot = { type: 'actors', label: '演员', subject: true };
const WHAT: Slot = { type: 'property', label: '属性', subject: true };
const SECONDS = slot('seconds', '秒数');
const DEGREES = slot('number', '角度');

const CAT = '【橘猫】入场。\n';
const PAIR = '【橘猫】【纸箱】入场。\n';
const MUSIC = '【雨声】入场。\n播放【雨声】。\n';
const DAWN = '分镜【清晨】：\n    【屋顶】【橘猫】入场。\n    【橘猫】说：“天亮了。”。\n\n播放分镜【清晨】。';
const HOP =
  '动作【蹦一下】：\n    【0.2】秒内，【目标演员】的【位置】减少【0】【60】。\n    【0.2】秒内，【目标演员】的【位置】增加【0】【60】。\n\n';
const SPIN =
  '【风车】入场。\n异步循环执行【转动】：\n    【1】秒内，【风车】的【旋转角度】增加【360】。\n【3】秒后，停止异步循环【转动】。';
const SWAY = `${CAT}动画代码【摇摆】：\n    \`\`\`\n    stopTime = startTime + 2;\n    function update() {\n        actors[0].Rotation += 12 * Math.sin(currentFrameWeight * 4 * Math.PI);\n    }\n    \`\`\`\n【橘猫】执行动画代码【摇摆】。`;
const ORBIT =
  '【灯泡】【飞蛾】入场。\n【飞蛾】的【位置】变更为【灯泡】的【0】度方向【260】点处。\n【2】秒内，【飞蛾】绕【灯泡】';

// prettier-ignore
const ROWS: readonly Command[] = [
  { id: 'shot', number: 1001, name: '分镜', parts: ['分镜', slot('new-name', '分镜名')], tail: 'block',
    help: '给一段戏起个名字。写下来还不会上演，要用“播放分镜”。', example: DAWN },
  { id: 'playShot', number: 1002, name: '播放分镜', parts: ['播放分镜', slot('shot', '分镜名')],
    help: '上演一个分镜，演完再往下。同一个分镜可以演很多遍。', example: DAWN },
  { id: 'action', number: 1003, name: '动作', parts: ['动作', slot('new-name', '动作名')], tail: 'block',
    help: '编一套谁都能做的动作。里面的【目标演员】就是做动作的那一位。', example: `${HOP}${CAT}【橘猫】执行动作【蹦一下】。` },
  { id: 'async', number: 1004, name: '异步执行', parts: ['异步执行'], tail: 'block',
    help: '让缩进的几句在一旁进行，后面的句子不等它们。', example: `${CAT}异步执行：\n    【3】秒内，【橘猫】的【位置】增加【400】【0】。\n【橘猫】说：“边走边聊吧。”。` },
  { id: 'asyncLoop', number: 1005, name: '异步循环执行', parts: ['异步循环执行', { type: 'new-name', label: '循环名', optional: true }], tail: 'block',
    help: '让缩进的几句在一旁反复进行，直到被停止或影片结束。不需要停止时可以不起名字。', example: SPIN },
  { id: 'repeat', number: 1006, name: '循环执行', parts: ['循环执行', slot('count', '次数'), '次'], tail: 'block',
    help: '把缩进的几句连做几遍，做完再往下。', example: `${CAT}循环执行【4】次：\n    【0.25】秒内，【橘猫】的【位置】增加【50】【0】。` },
  { id: 'after', number: 1007, name: '秒后', parts: [SECONDS, '秒后'],
    help: '等一会儿再往下。', example: `${CAT}【1.5】秒后，【橘猫】退场。` },
  { id: 'before', number: 1008, name: '秒前', parts: [SECONDS, '秒前'],
    help: '让接下来的事提早开始，最早到影片开头。已经安排好的事不受影响。', example: `${PAIR}【橘猫】说：“这个箱子归我了。”。\n【0.5】秒前，【纸箱】退场。` },
  { id: 'within', number: 1009, name: '秒内', parts: [SECONDS, '秒内'],
    help: '用逗号连在它后面的每个变化，都花这么长时间慢慢完成。', example: `${CAT}【2】秒内，【橘猫】的【透明度】变更为【0】。` },
  { id: 'stopLoop', number: 1010, name: '停止异步循环', parts: ['停止异步循环', slot('loop', '循环名')],
    help: '立刻停下一个异步循环，演员保持当时的样子。', example: SPIN },
  { id: 'code', number: 1011, name: '动画代码', parts: ['动画代码', slot('new-name', '代码名')], tail: 'code',
    help: '用 JavaScript 编一段动画：先用 stopTime 定下结束时间，再在 update() 里改 actors。', example: SWAY },
  { id: 'tween', number: 1012, name: '使用补间', parts: ['使用补间', slot('tween', '补间')],
    help: '决定连在它后面的变化怎样加速和减速。', example: `${CAT}【0.6】秒内，使用补间【缓出】，【橘猫】的【位置】增加【300】【0】。` },
  { id: 'path', number: 1501, name: '的', parts: [slot('actors', '演员'), '的', slot('property', '属性或子演员')], inline: true,
    help: '取演员的一个属性或子演员，也可以再取向量的横向值、纵向值。', example: `${CAT}【橘猫】的【尾巴】的【相对旋转角度】变更为【30】。\n【橘猫】的【位置】的【横向值】变更为【-200】。` },
  { id: 'perform', number: 1502, name: '执行动作', parts: [WHO, '执行动作', slot('action', '动作名')],
    help: '让演员做一个动作，做完再往下。先找剧本里写的动作，再找演员自带的。', example: `${HOP}${CAT}【橘猫】执行动作【蹦一下】。` },
  { id: 'tag', number: 1503, name: '添加标签', parts: [WHO, '添加标签', slot('tag', '标签名')],
    help: '给演员贴个标签。以后写标签名，就是同时指挥贴了它的所有演员。', example: `${PAIR}【橘猫】【纸箱】添加标签【搬家】。\n【1】秒内，【搬家】的【位置】增加【200】【0】。` },
  { id: 'untag', number: 1504, name: '移除标签', parts: [WHO, '移除标签', slot('tag', '标签名')],
    help: '撕掉演员身上的一个标签。', example: `${PAIR}【橘猫】【纸箱】添加标签【搬家】。\n【橘猫】移除标签【搬家】。\n【搬家】退场。` },
  { id: 'create', number: 1505, name: '创建演员', parts: ['使用', slot('template', '模板'), '的模板创建', slot('new-name', '名字')],
    help: '照着内置模板、素材或另一个演员造一个新演员。它要入场才看得见。', example: '使用【形状】的模板创建【月亮】，入场，变换为【圆形】。' },
  { id: 'createMany', number: 1506, name: '批量创建演员', parts: ['使用', slot('template', '模板'), '的模板创建', slot('count', '个数'), '个名字前缀为', slot('new-name', '前缀'), '的演员'],
    help: '一次造好几个演员，名字是前缀加上 1、2、3……，前缀同时是它们的标签。', example: '使用【麻雀】的模板创建【5】个名字前缀为【小鸟】的演员，入场。\n【1】秒内，【小鸟】的【位置】减少【0】【300】。' },
  { id: 'set', number: 1507, name: '变更为', parts: [WHAT, '变更为', slot('value', '值')], animates: true,
    help: '把属性改成一个新的值。数字、向量和颜色可以配合“秒内”渐变。', example: `${PAIR}【1】秒内，【橘猫】的【位置】变更为【纸箱】的【位置】。` },
  { id: 'increase', number: 1508, name: '增加', parts: [WHAT, '增加', slot('value', '值')], animates: true,
    help: '在属性现在的值上加一些，能和同时进行的其他变化叠在一起。', example: `${CAT}【0.5】秒内，【橘猫】的【缩放比例】增加【0.2】【0.2】。` },
  { id: 'decrease', number: 1509, name: '减少', parts: [WHAT, '减少', slot('value', '值')], animates: true,
    help: '从属性现在的值里减一些，能和同时进行的其他变化叠在一起。', example: `${CAT}【0.5】秒内，【橘猫】的【位置】减少【0】【150】。` },
  { id: 'setText', number: 1510, name: '文本变更为', parts: [WHAT, '文本变更为'], tail: 'text', animates: true,
    help: '换掉一段文字。配合“秒内”时，字会一个一个出现。', example: '【2】秒内，【舞台字幕】的【内容】文本变更为：“很久以前，有一只猫。”。' },
  { id: 'remove', number: 1511, name: '移除', parts: [{ ...WHAT, label: '列表' }, '移除', slot('item', '序号或演员')],
    help: '从列表里拿掉一项，后面的项依次往前补。', example: '使用【后期特效】的模板创建【虚化】，入场。\n【当前舞台】的【特效列表】【1】变更为【虚化】。\n【1】秒后，【当前舞台】的【特效列表】移除【虚化】。' },
  { id: 'say', number: 1512, name: '说', parts: [WHO, '说'], tail: 'text',
    help: '让角色说一句台词，同时显示在舞台字幕上，说完再往下。没有配音时按字数估计长短。', example: `${CAT}【橘猫】说：“今天吃鱼吗？”。` },
  { id: 'enter', number: 1513, name: '入场', parts: [WHO, '入场'],
    help: '让演员来到当前舞台。后入场的挡住先入场的。', example: '【屋顶】【橘猫】入场。' },
  { id: 'exit', number: 1514, name: '退场', parts: [WHO, '退场'],
    help: '让演员离开舞台，依附在它身上的演员一起离开。', example: `${CAT}【1】秒后，【橘猫】退场。` },
  { id: 'inFront', number: 1515, name: '显示在外侧', parts: [WHO, '显示在', slot('actor', '另一个演员'), '外侧'],
    help: '把演员挪到另一个演员的前面，挡住对方。', example: `${PAIR}【橘猫】显示在【纸箱】外侧。` },
  { id: 'behind', number: 1516, name: '显示在里侧', parts: [WHO, '显示在', slot('actor', '另一个演员'), '里侧'],
    help: '把演员挪到另一个演员的后面，被对方挡住。', example: `${PAIR}【纸箱】显示在【橘猫】里侧。` },
  { id: 'runCode', number: 1517, name: '执行动画代码', parts: [WHO, '执行动画代码', slot('code', '代码名')],
    help: '让一段动画代码来摆布这些演员，到它的 stopTime 再往下。', example: SWAY },
  { id: 'attach', number: 1518, name: '依附到', parts: [WHO, '依附到', slot('actor', '父演员')],
    help: '让演员从此跟着另一个演员动。没设过位置的演员会直接贴上去，设过的留在原地。', example: '【橘猫】【草帽】入场。\n【草帽】依附到【橘猫】的【头】。' },
  { id: 'detach', number: 1519, name: '解除依附', parts: [WHO, '解除依附'],
    help: '让演员留在原地，不再跟着父演员。', example: '【橘猫】【草帽】入场。\n【草帽】依附到【橘猫】的【头】。\n【1】秒后，【草帽】解除依附。' },
  { id: 'morph', number: 1520, name: '变换为', parts: [WHO, '变换为', slot('form', '形态')],
    help: '换一种形态：角色的姿势、道具的状态、音频的段落、形状或特效的种类。', example: `${CAT}【橘猫】变换为【趴着】。` },
  { id: 'play', number: 1521, name: '播放', parts: ['播放', WHO],
    help: '开始或继续播放音频、视频、表情、特效或画中画。后面的句子不等它。', example: `${MUSIC}【4】秒后。` },
  { id: 'pause', number: 1522, name: '暂停', parts: ['暂停', WHO],
    help: '停在正在播放的地方，再播放时从这里接着来。', example: `${MUSIC}【2】秒后，暂停【雨声】。` },
  { id: 'reset', number: 1523, name: '重置', parts: ['重置', WHO],
    help: '回到开头。原来在播放就接着播放，原来暂停就还是暂停。', example: `${MUSIC}【2】秒后，重置【雨声】，【2】秒后。` },
  { id: 'offset', number: 2001, name: '偏移位置', parts: [slot('value', '起点'), '的', DEGREES, '度方向', slot('number', '距离'), '点处'], inline: true,
    help: '从一个演员或位置出发，朝某个方向走一段距离所到的位置。0 度朝右，90 度朝下。', example: `${PAIR}【橘猫】的【位置】变更为【纸箱】的【180】度方向【300】点处。` },
  { id: 'orbitClockwise', number: 2014, name: '绕目标顺时针旋转', parts: [WHO, '绕', slot('actor', '中心'), '顺时针旋转', DEGREES, '度'], animates: true,
    help: '绕着另一个演员开始时所在的位置顺时针走一段圆弧，自己的朝向不变。', example: `${ORBIT}顺时针旋转【360】度。` },
  { id: 'orbitAnticlockwise', number: 2015, name: '绕目标逆时针旋转', parts: [WHO, '绕', slot('actor', '中心'), '逆时针旋转', DEGREES, '度'], animates: true,
    help: '绕着另一个演员开始时所在的位置逆时针走一段圆弧，自己的朝向不变。', example: `${ORBIT}逆时针旋转【180】度。` },
  { id: 'switchCamera', number: 6002, name: '切换摄像机', parts: ['切换摄像机为', slot('actor', '摄像机')], animates: true,
    help: '改用另一台摄像机。配合“秒内”时，镜头会平稳地移过去。', example: `${CAT}使用【摄像机】的模板创建【近景】，入场。\n【近景】的【变焦比例】变更为【2】【2】。\n【1】秒内，切换摄像机为【近景】。` },
  { id: 'switchStage', number: 7001, name: '切换舞台', parts: ['切换舞台为', slot('actor', '舞台')],
    help: '画面切到另一个舞台，之后入场的演员都去那里。原来的舞台保持原样，随时可以切回来。', example: '使用【舞台】的模板创建【梦境】。\n切换舞台为【梦境】。\n【鱼塘】入场。\n【2】秒后，切换舞台为【初始舞台】。' },
  { id: 'clear', number: 7002, name: '清空舞台', parts: ['清空舞台'],
    help: '让当前舞台上的演员全部离开，舞台摄像机和舞台字幕也换成新的。', example: `${PAIR}【1】秒后，清空舞台。` },
  { id: 'clearExcept', number: 7003, name: '清空舞台但保留', parts: ['清空舞台但保留', slot('actors', '演员')],
    help: '清空当前舞台，只留下点到名的演员。', example: `${PAIR}【1】秒后，清空舞台但保留【橘猫】【舞台字幕】。` },
];

/** With the same keys in all of them, a build reads them fastest. */
export const COMMANDS: readonly Command[] = ROWS.map(
  ({ id, number, name, parts, tail, animates, inline, help, example }) => ({
    id,
    number,
    name,
    parts,
    tail,
    animates,
    inline,
    help,
    example,
  }),
);

const byId = new Map(COMMANDS.map((command) => [command.id, command]));
const byNumber = new Map(COMMANDS.map((command) => [command.number, command]));

export const commandOf = (id: CommandId): Command => byId.get(id) as Command;
export const commandNumbered = (number: number): Command | undefined => byNumber.get(number);
