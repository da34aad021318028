// What the curve editor says.
import { language } from '../../words.js';

const ENGLISH = {
  mode: 'Curve mode',
  following: (mode: string): string => `Follow export (${mode})`,
  modes: { linear: 'Linear', bezier: 'Bézier' },
  point: (number: number): string => `Point ${number}`,
  handles: { in: 'in handle', out: 'out handle' },
  progress: 'Progress',
  value: 'Value',
  add: 'Add a point',
  remove: 'Remove this point',
  plotHint: 'Double-click to add a point',
  pointHint: 'Drag, or use the arrow keys. Delete removes it, and Enter adds another.',
  handleHint: 'Drag, or use the arrow keys. Double-click or Delete resets it.',
  wantsNumber: 'Enter a number.',
};

const CHINESE: typeof ENGLISH = {
  mode: '曲线模式',
  following: (mode) => `跟随导出（${mode}）`,
  modes: { linear: '线性', bezier: '贝塞尔' },
  point: (number) => `第 ${number} 个点`,
  handles: { in: '输入手柄', out: '输出手柄' },
  progress: '进度',
  value: '数值',
  add: '加一个点',
  remove: '删掉这个点',
  plotHint: '双击加一个点',
  pointHint: '拖动它，或者按方向键。Delete 删掉它，Enter 再加一个。',
  handleHint: '拖动它，或者按方向键。双击或按 Delete 恢复原样。',
  wantsNumber: '请填一个数。',
};

export const curveWords = language === 'en' ? ENGLISH : CHINESE;
