// A path constraint: bones are strung along a track, each turned along it or towards the next.
import { TO_RADIANS, atan2, cos, lengthOf, sin } from '../../math/portable.js';
import { A, WORLD_X, WORLD_Y, type Bones } from '../bones.js';
import type { Pose } from '../rig.js';
import { PATH, type Constraint } from './fields.js';
import { readBack } from './readback.js';
import type { Track } from './track.js';
import { radiansToGo } from './turns.js';

type Path = Constraint<'path'>;

const SHORTEST = 1e-5;

function worldLengthOf(bones: Bones, bone: number): number {
  return bones.rig.data.bones[bone]!.length * bones.axisLength(bones.at(bone) + A);
}

/** The way from one bone to the next, before `unitOf` turns it into a distance. */
function gapAfter(bones: Bones, path: Path, bone: number, spacing: number): number {
  const { length } = bones.rig.data.bones[bone]!;
  if (path.spacingMode === 'percent' || length < SHORTEST) return spacing;
  const scale = bones.axisLength(bones.at(bone) + A);
  if (path.spacingMode === 'fixed') return spacing * scale;
  return (path.spacingMode === 'length' ? length + spacing : length) * scale;
}

function unitOf(bones: Bones, path: Path, spacing: number, trackLength: number): number {
  if (path.spacingMode === 'percent') return trackLength;
  if (path.spacingMode !== 'proportional') return 1;
  // A chain ends at its last bone's tip, and tangent bones at its origin.
  const gaps = path.bones.length - (path.rotateMode === 'tangent' ? 1 : 0);
  let total = 0;
  for (let i = 0; i < gaps; i++) total += worldLengthOf(bones, path.bones[i]!);
  return total > 0 ? (trackLength * spacing) / total : trackLength / (gaps + 1);
}

export function followPath(bones: Bones, path: Path, pose: Pose, at: number, track: Track): void {
  const { numbers } = pose;
  const mixRotate = numbers[at + PATH.mixRotate]!;
  const mixX = numbers[at + PATH.mixX]!;
  const mixY = numbers[at + PATH.mixY]!;
  if (mixRotate === 0 && mixX === 0 && mixY === 0) return;
  const { world, rig } = bones;
  const spacing = numbers[at + PATH.spacing]!;
  const unit = unitOf(bones, path, spacing, track.length);
  const offset = path.rotation * TO_RADIANS * bones.handedness(bones.at(rig.data.slots[path.slot]!.bone));
  const rigid = path.rotateMode === 'chain' && path.rotation === 0;

  let distance = numbers[at + PATH.position]! * (path.positionMode === 'percent' ? track.length : 1);
  track.locate(distance);
  let { x, y } = track;
  for (let i = 0; i < path.bones.length; i++) {
    const bone = path.bones[i]!;
    const own = bones.at(bone);
    const tangent = track.heading;
    const gap = gapAfter(bones, path, bone, spacing) * unit;
    distance += gap;
    track.locate(distance);
    const dx = track.x - x;
    const dy = track.y - y;
    let heading = tangent;
    if (path.rotateMode !== 'tangent') heading = gap === 0 ? track.heading : atan2(dy, dx);
    const length = worldLengthOf(bones, bone);

    if (bones.active[bone]) {
      world[own + WORLD_X]! += (x - world[own + WORLD_X]!) * mixX;
      world[own + WORLD_Y]! += (y - world[own + WORLD_Y]!) * mixY;
      if (path.rotateMode === 'chainScale' && length >= SHORTEST)
        bones.scaleAxis(own + A, 1 + (lengthOf(dx, dy) / length - 1) * mixRotate);
      if (mixRotate > 0) bones.turn(own, radiansToGo(heading + offset - bones.axisAngle(own + A)) * mixRotate);
      readBack(bones, bone, pose);
    }

    // In a rigid chain the next bone starts at this one's tip, even where that is off the track.
    const toTip = rigid && mixRotate > 0 ? mixRotate : 0;
    x = track.x + (length * cos(heading) - dx) * toTip;
    y = track.y + (length * sin(heading) - dy) * toTip;
  }
}
