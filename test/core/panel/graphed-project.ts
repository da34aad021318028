import type { Files } from '../../server/project-folder.js';
import { RIGGED, SIGNAL } from '../../server/rigged-project.js';

export const GRAPH = {
  schemaVersion: 1,
  output: '班次',
  parameters: { 来车: { default: false }, 急迫: { default: 0, min: 0, max: 1 } },
  nodes: {
    班次: {
      type: 'states',
      states: { 空闲: '晃动', 放行: '手势' },
      transitions: [
        { from: '空闲', to: '放行', when: '来车', duration: '12f' },
        { to: '空闲', when: '非 来车', duration: 110, inertial: true },
      ],
    },
    晃动: {
      type: 'blend1d',
      parameter: '急迫',
      samples: [
        { clip: 'idle', at: 0 },
        { clip: '抬起', at: 1 },
      ],
    },
    手势: { type: 'states', states: { 举着: '抬起' } },
  },
};

const MONTAGE = {
  schemaVersion: 1,
  segments: ['idle'],
  sections: { 起: { at: 0 }, 摇: { at: '9f', next: '摇' }, 落: { at: '18f' } },
  blendOut: '3f',
  marks: [{ name: '鸣笛', at: '3f', until: '6f' }],
};

/** The signal post, with a state machine inside another, a blend space and a montage that loops. */
export const GRAPHED: Files = {
  ...RIGGED,
  [`${SIGNAL}/actor.json`]: { names: { animations: { raise: '抬起' } }, graph: '值班.graph.json' },
  [`${SIGNAL}/值班.graph.json`]: GRAPH,
  [`${SIGNAL}/示意.montage.json`]: MONTAGE,
};

/** A train comes from the first second to the third. */
export const SHIFT = [
  '【信号机】入场。',
  '【1】秒后，【信号机】的【来车】变更为【是】。',
  '【2】秒后，【信号机】的【来车】变更为【否】。',
  '【1】秒后。',
].join('\n');
