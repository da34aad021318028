// What the particle editor says around its forms.
export const ENGLISH_PARTICLES = {
  title: 'Particles',
  stage: 'The effect',
  parameters: 'Parameters',
  animations: 'Animations',
  phases: { once: 'Whole', start: 'Start', loop: 'Loop', end: 'End' },
  counts: (particles: number, trailBones: number): string =>
    `Particles ${particles} · Bones ${particles + trailBones} (${trailBones} in trails)`,
  overlays: { handles: 'Handles', bones: 'Bones', grid: 'Grid' },
  overlayHints: {
    handles: 'Emitters are orange, colliders green and paths violet (H)',
    bones: 'Each bone’s point, its direction in cyan, and the axis across it in yellow (B)',
    grid: 'The grid and the axes through the origin (G)',
  },
  export: 'Export to Spine',
  broken: 'The file cannot be read now, so this is the last version that could.',
  unreadable: 'This file cannot be read yet',
  refused: 'That change was not made: the file changed meanwhile, or it is read-only.',
  readOnly: 'Open this file in VS Code to change it here.',
  noReference: (name: string): string => `The project has no character with a skeleton named ${name}.`,
  help: 'How to use',
  topics: [
    [
      'Objects',
      'A file holds particle systems, colliders and paths. Add one in the list, and choose it there or in the picture. Drag its round handle to move it, and the square ones to size or aim it. Double-click a path to add a point, or a point to remove it.',
    ],
    [
      'Parameters',
      'Emission says when particles are born and how many, and the shape says where. Most numbers can be a random range, and curves change them over a particle’s life.',
    ],
    [
      'Timeline',
      'Play, or step frame by frame. The chart shows how many particles are alive. Frame 0 is empty, except where a loop joins. A looping effect has a start, a loop and an end.',
    ],
    [
      'Images and trails',
      'Put PNG files beside this file, then choose them in a system. Several images make a sequence. A trail stretches an image along the way that a particle came.',
    ],
    [
      'Saving and presets',
      'Every change is written into the JSON, so save, undo and reopen it like any file. Start from a preset, or keep a system as one of your own.',
    ],
    [
      'Export to Spine',
      'It writes Spine 4.2 JSON of the visible systems. Images are named, not copied: in Spine, import the data and choose their folder.',
    ],
    [
      'Keys',
      'Space plays, ← and → step, F fits the view, B shows bones, Esc calls a drag off, Ctrl+Z undoes, and ? lists all keys.',
    ],
  ],
  keyUses: {
    animations: 'The animation before, or the next',
    overlays: 'Handles, bones, grid',
    nudge: 'Move the chosen object by 1, or with Shift by 10',
    snap: 'While dragging: steps of 10, or of 15°',
    cancel: 'Call a drag off',
    undo: 'Undo, redo',
  },
};

export const CHINESE_PARTICLES: typeof ENGLISH_PARTICLES = {
  title: '粒子',
  stage: '粒子特效的画面',
  parameters: '参数',
  animations: '动画',
  phases: { once: '全程', start: '开始', loop: '循环', end: '结束' },
  counts: (particles, trailBones) => `粒子 ${particles} · 骨骼 ${particles + trailBones}（拖尾 ${trailBones}）`,
  overlays: { handles: '手柄', bones: '骨骼', grid: '网格' },
  overlayHints: {
    handles: '发射器是橙色，碰撞体是绿色，路径是紫色（H）',
    bones: '每根骨骼的位置。青色是它的朝向，黄色和朝向垂直（B）',
    grid: '网格和经过原点的坐标轴（G）',
  },
  export: '导出到 Spine',
  broken: '文件现在读不出来，这里是上一次能读的样子。',
  unreadable: '这个文件还读不出来',
  refused: '这次修改没有写进去：文件刚好变了，或者它是只读的。',
  readOnly: '在 VS Code 里打开这个文件，才能在这里修改。',
  noReference: (name) => `项目里没有叫“${name}”的骨骼角色。`,
  help: '使用说明',
  topics: [
    [
      '对象',
      '一个文件里可以有几个粒子系统、碰撞体和路径。在列表里添加，在列表或画面里选中。拖圆形手柄是移动，拖方形手柄是改大小和方向。双击路径加一个点，双击点把它删掉。',
    ],
    [
      '参数',
      '“发射”决定粒子什么时候出生、出生多少，形状决定在哪里出生。多数数值可以是随机范围，曲线让它们在粒子的一生里变化。',
    ],
    [
      '时间轴',
      '可以播放，也可以一帧一帧地看，图上是每一帧的粒子数。第 0 帧是空的，只有循环的衔接处例外。循环的特效分开始、循环、结束三段。',
    ],
    [
      '图片和拖尾',
      '把 PNG 放在这个文件旁边，再到系统里选它。几张图连起来就是序列帧。拖尾是把一张图沿着粒子走过的路拉开。',
    ],
    [
      '保存和预设',
      '每次修改都写在 JSON 里，保存、撤销、再打开都和别的文件一样。可以从预设开始，也可以把调好的效果存成自己的预设。',
    ],
    [
      '导出到 Spine',
      '看得见的系统会写成 Spine 4.2 的 JSON。图片只记路径，不会复制：在 Spine 里导入数据，再选图片所在的文件夹。',
    ],
    ['快捷键', '空格播放，← 和 → 逐帧，F 看全画面，B 显示骨骼，Esc 取消拖动，Ctrl+Z 撤销，? 列出全部快捷键。'],
  ],
  keyUses: {
    animations: '上一段、下一段动画',
    overlays: '手柄、骨骼、网格',
    nudge: '把选中的对象挪 1，加 Shift 挪 10',
    snap: '拖动时按 10 或 15° 对齐',
    cancel: '取消拖动',
    undo: '撤销、重做',
  },
};
