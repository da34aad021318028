// Shows what plays in a slot over an input. The montages' lines have only to tell it which clips, and where in them.
import { blend } from '../../rig/blending.js';
import { copyPose, type Pose, type Rig } from '../../rig/rig.js';
import { blendLayer, type BoneMask } from '../masking.js';
import type { GraphNode, Input, Run } from '../node.js';
import type { NodeDetail } from '../status.js';
import { FORMER_CLIP, FORMER_TIME, PIECE, POSITION, formerShareOf } from './layer.js';
import { clipTimeOf } from './line.js';
import type { Stack } from './stack.js';

export class Overlay implements GraphNode {
  constructor(
    private readonly rig: Rig,
    private readonly input: Input,
    private readonly stack: Stack | undefined,
    private readonly mask?: BoneMask,
  ) {}

  update(run: Run): void {
    const shown = this.stack ? this.stack.shownOf(run.numbers, -1) : 1;
    if (this.mask) this.input.update(run, 1, true, 1 - (1 - shown) * this.mask.motion);
    else this.input.update(run, shown, shown >= 0.5);
  }

  evaluate(run: Run, into: Pose): void {
    const { stack, mask } = this;
    const shown = stack ? stack.shownOf(run.numbers, -1) : 1;
    if (shown > 0 || mask) this.input.evaluate(run, into);
    if (!stack || shown === 1) return;
    if (!mask) {
      this.cover(run, stack, into);
      return;
    }
    // Masking each layer by itself would add up their shares of a bone that is only partly in the mask.
    const covered = run.borrow();
    copyPose(into, covered);
    this.cover(run, stack, covered);
    blendLayer(this.rig, into, covered, 1, mask, run.active);
    run.giveBack(covered);
  }

  detail({ numbers }: Run): NodeDetail {
    const top = this.stack?.statusOf(numbers).at(-1);
    if (!top) return {};
    return { note: top.section === '' || top.section === top.name ? top.name : `${top.name} · ${top.section}` };
  }

  private cover(run: Run, stack: Stack, into: Pose): void {
    const { numbers } = run;
    for (let index = 0; index < stack.count(numbers); index++) {
      if (stack.shownOf(numbers, index) === 0) continue;
      const weight = stack.weightOf(numbers, index);
      const pose = weight < 1 ? run.borrow() : into;
      this.sample(run, stack, index, pose);
      if (pose === into) continue;
      blend(this.rig, into, pose, weight, undefined, run.active);
      run.giveBack(pose);
    }
  }

  private sample(run: Run, stack: Stack, index: number, into: Pose): void {
    const { numbers } = run;
    const layer = stack.layerAt(index);
    const piece = stack.lineOf(numbers, index).pieces[numbers[layer + PIECE]!];
    run.sample(piece?.clip ?? -1, piece ? clipTimeOf(piece, numbers[layer + POSITION]!) : 0, into);
    const share = formerShareOf(numbers, layer);
    if (share === 0) return;
    const former = run.borrow();
    run.sample(numbers[layer + FORMER_CLIP]!, numbers[layer + FORMER_TIME]!, former);
    blend(this.rig, into, former, share, undefined, run.active);
    run.giveBack(former);
  }
}
