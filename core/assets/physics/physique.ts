// A rigged actor's physique: the derived one, with what its actor.json says laid over it.
import type { Node } from 'jsonc-parser';
import { needsRig } from '../../diagnostics/graphs.js';
import {
  impossibleController,
  leglessFoot,
  limitsExcludeRest,
  repeatedBone,
  strayHips,
  unusualDamping,
  unusualHandOver,
} from '../../diagnostics/physics.js';
import type { Problem } from '../../diagnostics/problem.js';
import { notABone, reversedLimit, timeInSeconds } from '../../diagnostics/rigging.js';
import { soundValuesOf } from '../../json/format.js';
import type { JsonFile } from '../../json/json-file.js';
import { itemsOf, membersOf, nodeAt, spanOf, spanWithComma } from '../../json/tree.js';
import type { Binding, Physique, Point } from '../../physics/data.js';
import { feetOf, hipsOf } from '../../physics/derive/anatomy.js';
import type { Picture } from '../../physics/derive/flesh.js';
import { derivePhysique } from '../../physics/derive/physique.js';
import type { Asset, AssetChild } from '../../project/catalogue.js';
import { isWithin, legOf, legsOf } from '../../rig/legs.js';
import { type Rig, rigOf } from '../../rig/rig.js';
import { cornersOf } from '../../scene/bounds.js';
import type { Parts } from '../parts.js';
import { bonesAbove } from '../rigging/chains.js';
import { secondsOf } from '../schema/keys.js';
import { BINDING, CONTROLLER, DRIVES, RAGDOLL } from '../schema/physics.js';

const HAND_OVER_MS = [50, 150] as const;
const DAMPING = [4, 12] as const;
/** Where the written shares leave less, each other body still weighs this much of its derived share. */
const LEAST_REST = 0.1;

const NEED_BONES = { ragdoll: '布娃娃', feet: '脚部贴地', hips: '脚部贴地', controller: '角色控制器的胶囊' };

const isOutside = (value: number, [least, most]: readonly [number, number]): boolean => value < least || value > most;

/** A writer's y points down, and a rig's up. */
const flipped = ([x = 0, y = 0]: readonly number[]): Point => [x, 0 - y];

const picturesOf = (children: readonly AssetChild[]): Picture[] =>
  children.flatMap(({ bone, art, visible }) =>
    bone !== undefined && art && visible !== false ? [{ bone, corners: cornersOf(art.box).map(flipped) }] : [],
  );

function overridden(derived: readonly Binding[], rows: ReadonlyMap<number, Partial<Binding> | false>): Binding[] {
  const written = derived.map(({ bone }) => rows.get(bone) || {});
  const sum = (shares: readonly number[]): number => shares.reduce((all, share) => all + share, 0);
  const left = Math.max(LEAST_REST, 1 - sum(written.map(({ share = 0 }) => share)));
  const open = sum(derived.map(({ share }, row) => (written[row]?.share === undefined ? share : 0)));
  const merged = derived.map((one, row) => ({ ...one, share: (one.share * left) / open, ...written[row] }));
  const total = sum(merged.map(({ share }) => share));
  return merged.map((one) => ({ ...one, share: one.share / total }));
}

class PhysiqueReader {
  constructor(
    private readonly file: JsonFile,
    private readonly rig: Rig,
    private readonly children: readonly AssetChild[],
    private readonly parts: Parts,
    private readonly problems: Problem[],
  ) {}

  read(fps: number): Physique {
    const rows = this.rows();
    const feet = this.feet();
    const hips = this.hips(feet ?? feetOf(this.rig));
    const bound = new Map([...rows].map(([bone, row]) => [bone, row !== false]));
    const derived = derivePhysique(this.rig, picturesOf(this.children), { bound, feet, hips });
    return {
      ...derived,
      bindings: overridden(derived.bindings, rows),
      blendMs: this.blendMs(fps) ?? derived.blendMs,
      capsule: this.capsule(derived.capsule),
    };
  }

  private nameOf(bone: number | undefined): string | undefined {
    return bone === undefined ? undefined : this.children.find((child) => child.bone === bone)?.name;
  }

  /** A name that is no bone's is reported. */
  private boneAt(node: Node | undefined): number | undefined {
    const name = node?.type === 'string' ? this.parts.childAt(node)?.name : undefined;
    const child = this.children.find((one) => one.name === name);
    if (node && child && child.bone === undefined) {
      const parent = bonesAbove(this.children, child)[0]?.name;
      this.problems.push(notABone.at(spanOf(node), { name: child.name, kind: child.kind, parent }));
    }
    return child?.bone;
  }

  private noteRepeat(node: Node, whole: Node, bone: number): void {
    const member = spanWithComma(this.file.text, whole);
    this.problems.push(repeatedBone.at(spanOf(node), { name: this.nameOf(bone) ?? '', member }));
  }

  private rows(): Map<number, Partial<Binding> | false> {
    const rows = new Map<number, Partial<Binding> | false>();
    for (const { key, value } of membersOf(nodeAt(this.file.root, 'ragdoll', 'bones')).values()) {
      const bone = this.boneAt(key);
      if (bone === undefined) continue;
      if (rows.has(bone)) this.noteRepeat(key, key.parent ?? key, bone);
      else if (value?.type === 'object') rows.set(bone, this.row(value));
      else if (value?.value === false) rows.set(bone, false);
    }
    return rows;
  }

  private row(node: Node): Partial<Binding> {
    const { drive, limits, from, to, ...plain } = soundValuesOf(node, BINDING);
    const dampingNode = nodeAt(node, 'damping');
    if (dampingNode && plain.damping !== undefined && isOutside(plain.damping, DAMPING))
      this.problems.push(unusualDamping.at(spanOf(dampingNode), { value: plain.damping, range: DAMPING }));
    return {
      ...Object.fromEntries(Object.entries<number | undefined>(plain).filter(([, value]) => value !== undefined)),
      ...(drive && { drive: DRIVES[drive] }),
      ...(from && { from: flipped(from) }),
      ...(to && { to: flipped(to) }),
      ...(limits && this.limits(nodeAt(node, 'limits') ?? node, limits)),
    };
  }

  private limits(node: Node, [from = 0, to = 0]: readonly number[]): Pick<Binding, 'least' | 'most'> {
    if (from > to) this.problems.push(reversedLimit.at(spanOf(node), { from, to }));
    else if (from > 0 || to < 0) this.problems.push(limitsExcludeRest.at(spanOf(node), { from, to }));
    // A writer's degrees run clockwise, and a rig's the other way.
    return { least: 0 - Math.max(from, to), most: 0 - Math.min(from, to) };
  }

  private blendMs(fps: number): number | undefined {
    const ragdoll = nodeAt(this.file.root, 'ragdoll');
    const [node, written] = [nodeAt(ragdoll, 'blendMs'), soundValuesOf(ragdoll, RAGDOLL).blendMs];
    if (!node || written === undefined) return undefined;
    const value = Math.round(secondsOf(written, fps) * 1000);
    if (typeof written === 'number' && written > 0 && written < 1)
      this.problems.push(timeInSeconds.at(spanOf(node), { written }));
    else if (isOutside(value, HAND_OVER_MS))
      this.problems.push(unusualHandOver.at(spanOf(node), { value, range: HAND_OVER_MS }));
    return value;
  }

  private feet(): number[] | undefined {
    const list = nodeAt(this.file.root, 'feet');
    const feet: number[] = [];
    for (const node of itemsOf(list)) {
      const bone = this.boneAt(node);
      if (bone === undefined) continue;
      if (feet.includes(bone)) this.noteRepeat(node, node, bone);
      else if (legOf(this.rig, bone)) feet.push(bone);
      else {
        const lower = legsOf(this.rig).find(({ foot }) => isWithin(this.rig, foot, bone) && !feet.includes(foot));
        this.problems.push(
          leglessFoot.at(spanOf(node), { name: this.nameOf(bone) ?? '', lower: this.nameOf(lower?.foot) }),
        );
      }
    }
    return list?.type === 'array' && (feet.length > 0 || itemsOf(list).length === 0) ? feet : undefined;
  }

  private hips(feet: readonly number[]): number | undefined {
    const node = nodeAt(this.file.root, 'hips');
    const hips = this.boneAt(node);
    if (!node || hips === undefined) return undefined;
    const stray = feet.find((foot) => !isWithin(this.rig, hipsOf(this.rig, [foot]) ?? foot, hips));
    if (stray === undefined) return hips;
    const [name = '', foot = '', better] = [hips, stray, hipsOf(this.rig, feet)].map((bone) => this.nameOf(bone));
    this.problems.push(strayHips.at(spanOf(node), { name, foot, better }));
    return undefined;
  }

  private capsule(derived: Physique['capsule']): Physique['capsule'] {
    const section = nodeAt(this.file.root, 'controller');
    const written = soundValuesOf(section, CONTROLLER);
    const height = written.height ?? derived.height;
    const upTo = (key: 'radius' | 'stepHeight', most: number): number => {
      const [node, value] = [nodeAt(section, key), written[key]];
      if (node && value !== undefined && value > most)
        this.problems.push(impossibleController.at(spanOf(node), { key, height, most }));
      return Math.min(most, value ?? derived[key]);
    };
    return {
      radius: upTo('radius', height / 2),
      height,
      stepHeight: upTo('stepHeight', height),
      steepestDegrees: written.maxSlope ?? derived.steepestDegrees,
    };
  }
}

/** Undefined for an actor without bones. */
export function physiqueIn(
  file: JsonFile,
  { rigging, children }: Pick<Asset, 'rigging' | 'children'>,
  parts: Parts,
  fps: number,
  problems: Problem[],
): Physique | undefined {
  if (rigging) return new PhysiqueReader(file, rigOf(rigging.rig), children, parts, problems).read(fps);
  for (const [name, subject] of Object.entries(NEED_BONES)) {
    const member = membersOf(file.root).get(name);
    if (member) problems.push(needsRig.at(spanOf(member.key), { subject }));
  }
  return undefined;
}
