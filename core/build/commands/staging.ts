// Commands about who is on which stage, in what order, attached to whom, and through which camera.
import { attachmentCycle } from '../../diagnostics/actors.js';
import { kindOf } from '../../vocabulary/kinds.js';
import { idsOf, noteUse, rootOf, type Member } from '../member.js';
import { actorsOf, allAre, membersOf, oneActor, subjectActors, subjectSpan } from '../operands/subjects.js';
import type { Step } from '../step.js';

export const isSpatial = ({ kind }: Member): boolean => kindOf(kind).spatial;
const isWhole = ({ part }: Member): boolean => !part;

export function enter(step: Step): void {
  const members = subjectActors(step, 'newcomers');
  if (
    !members ||
    !allAre(step, members, subjectSpan(step), isWhole, '不能单独入场。想让它出现，请把它的【可见】变更为【是】')
  )
    return;
  for (const member of members.filter(({ set }) => !set)) {
    step.cast.enter(member, step.atMs, step.clause);
    step.emit({ do: 'enter', actor: member.id, stage: step.cast.stage.id });
  }
  step.clip(members);
}

export function exit(step: Step): void {
  const members = subjectActors(step);
  if (
    !members ||
    !allAre(step, members, subjectSpan(step), isWhole, '不能单独退场。想藏起它，请把它的【可见】变更为【否】')
  )
    return;
  for (const member of members) {
    step.cast.exit(member, step.atMs, step.clause, 'exit');
    step.emit({ do: 'exit', actor: member.id });
  }
  step.clip(members);
}

export function clear(step: Step): void {
  const { cast } = step;
  const operand = step.phrase.operands[0];
  const kept = membersOf((operand && actorsOf(step, operand)) ?? []).map(rootOf);
  // With a name to keep that is not known, clearing could take off the very actor that was meant.
  if (
    operand &&
    (kept.length === 0 || kept.some(({ template }) => template.unknown)) &&
    step.build.findings.isFlawed(step.clause)
  )
    return;
  cast.clear(new Set(kept), step.atMs, step.clause);
  step.emit({
    do: 'clear',
    stage: cast.stage.id,
    keep: idsOf(kept),
    camera: cast.set.defaultCamera.id,
    subtitle: cast.set.subtitle.id,
  });
  step.clip([cast.stage]);
}

export function reorder(step: Step): void {
  const [members, beside] = [subjectActors(step), oneActor(step, step.operand(1))];
  if (
    !members ||
    !beside ||
    !allAre(step, members, subjectSpan(step), ({ kind }) => kind !== '定位点', '是看不见的，没有前后')
  )
    return;
  const inFront = step.phrase.command.id === 'inFront';
  // Each is put right beside the other actor, so those in front go last to first to keep their order.
  for (const member of inFront ? members.toReversed() : members)
    step.emit({ do: 'reorder', actor: member.id, beside: beside.id, inFront });
  step.clip(members, 0, beside.name);
}

export function attach(step: Step): void {
  const [members, parent] = [subjectActors(step), oneActor(step, step.operand(1))];
  if (!members || !parent) return;
  const needs = '不能依附到别的演员上';
  if (!allAre(step, members, subjectSpan(step), (member) => isWhole(member) && isSpatial(member), needs)) return;
  if (!allAre(step, [parent], step.operand(1), isSpatial, '没有位置，不能被依附')) return;
  const above = new Set<Member>();
  for (let each: Member | undefined = parent; each; each = rootOf(each).parent) above.add(rootOf(each));
  const looped = members.find((member) => above.has(member));
  if (looped) {
    step.report(attachmentCycle, step.operand(1), { child: looped.name, parent: rootOf(parent).name });
    return;
  }
  for (const member of members) {
    noteUse(member, 'attached');
    member.placedAtOnce ??= true;
    step.cast.attach(member, parent);
    step.emit({ do: 'attach', actor: member.id, parent: parent.id });
  }
  step.clip(members, 0, parent.name);
}

export function detach(step: Step): void {
  const members = subjectActors(step);
  if (!members || !allAre(step, members, subjectSpan(step), isWhole, '不能拆下来')) return;
  for (const member of members) {
    step.cast.attach(member, undefined);
    step.emit({ do: 'detach', actor: member.id });
  }
  step.clip(members);
}

export function switchCamera(step: Step): void {
  const camera = oneActor(step, step.operand(0));
  if (!camera || !allAre(step, [camera], step.operand(0), ({ kind }) => kind === '摄像机', '不是摄像机')) return;
  const pace = step.takePace();
  step.cast.set.camera = camera;
  step.emit({ do: 'camera', stage: step.cast.stage.id, camera: camera.id, pace });
  step.clip([camera], pace.durationMs);
  step.moveTo(step.atMs + pace.durationMs);
}

export function switchStage(step: Step): void {
  const stage = oneActor(step, step.operand(0));
  const needs = '不是舞台。换场景只要让新场景入场；要新的舞台，请用【舞台】的模板创建';
  if (!stage || !allAre(step, [stage], step.operand(0), ({ kind }) => kind === '舞台', needs) || !stage.set) return;
  step.cast.stage = stage;
  step.emit({ do: 'stage', stage: stage.id });
  step.clip([stage]);
}
