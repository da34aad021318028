import { nodeType } from '../node.js';
import { reference } from '../references.js';

export const LINK = nodeType({
  type: 'link',
  title: '链接动画图',
  help: '播另一张动画图的输出。大的图可以这样分成几个文件，它们的参数是共用的。',
  keys: { graph: reference('graph', '动画图', '另一张图的文件名，从角色的文件夹算起，如 "走跑.graph.json"。') },
  build({ graph }, build) {
    const output = build.linked(graph);
    return {
      update: (run): void => output.update(run),
      evaluate: (run, into): void => output.evaluate(run, into),
    };
  },
  describe: ({ graph }) => graph,
  english: { title: 'Linked graph', describe: ({ graph }) => graph },
});
