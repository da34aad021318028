import { copyPose } from '../../rig/rig.js';
import { nodeType } from '../node.js';
import { reference } from '../references.js';

export const CACHE = nodeType({
  type: 'cache',
  title: '缓存姿势',
  help: '几个地方要用同一个姿势时，让它们都接这个节点：姿势每帧只算一次，各处的进度也总是一样。',
  isShared: true,
  keys: { input: reference('input', '输入', '要共用的节点或动画。') },
  build(json, build) {
    const input = build.input(json.input);
    const kept = build.rig.newPose();
    let keptFor = 0;
    return {
      update: (run): void => input.update(run),
      evaluate(run, into): void {
        if (keptFor === run.evaluation) copyPose(kept, into);
        else {
          input.evaluate(run, into);
          copyPose(into, kept);
          keptFor = run.evaluation;
        }
      },
    };
  },
  describe: ({ input }) => `共用 ${input}`,
  english: { title: 'Cached pose', describe: ({ input }) => `shares ${input}` },
});
