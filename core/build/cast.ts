// The actors of one film, the names that they go by, and who is on which stage.
import type { Absence } from '../diagnostics/actors.js';
import type { Clause } from '../syntax/script.js';
import { Homophones } from '../text/likeness.js';
import type { KindName } from '../vocabulary/kinds.js';
import { childNamed, familyOf, newMember, rootOf, type Member, type StageSet, type Template } from './member.js';

export const builtInTemplate = (kind: KindName): Template => ({ name: kind, kind });

export const UNKNOWN: Template = { name: '', kind: '替身', unknown: true };

export class Cast {
  readonly members: Member[] = [];
  readonly names = new Map<string, Member>();
  readonly tags = new Map<string, Set<Member>>();
  /** The assets and stand-ins that have been used, by name. */
  readonly templates = new Map<string, Template>();
  /** Misspelt names that have been reported, and what each is read as. */
  readonly misspellings = new Map<string, string>();
  readonly sounds = new Homophones();
  readonly initialStage: Member;
  stage: Member;

  constructor() {
    this.initialStage = this.stage = this.add('初始舞台', builtInTemplate('舞台'), 0);
  }

  get set(): StageSet {
    return this.stage.set as StageSet;
  }

  /** Makes an actor, without giving it its name. */
  add(name: string, template: Template, bornMs: number, kind = template.kind): Member {
    const member = newMember(this.members.length, name, kind, template, bornMs);
    this.members.push(member);
    if (kind === '舞台') {
      const members = new Set<Member>();
      const [camera, subtitle] = [
        this.furnish(member, '摄像机', bornMs, members),
        this.furnish(member, '字幕', bornMs, members),
      ];
      member.set = { members, first: { camera, subtitle }, defaultCamera: camera, subtitle, camera };
    }
    if (kind === '碎片源') member.cutter = { sources: [], cuts: [], prefix: '碎片', pieces: [] };
    if (kind === template.kind) {
      // A Spine skeleton has dozens of bones and draws itself, so a bone becomes an actor only once it is named.
      const drawsItself = !!template.asset?.rigging?.rig.slots.length;
      for (const { name: own, bone } of template.asset?.children ?? [])
        if (!drawsItself || bone === undefined) this.partOf(member, own);
    }
    return member;
  }

  /** A child at any depth, by either of its names. */
  partOf(root: Member, name: string): Member | undefined {
    const known = root.parts?.get(name);
    const child = known ? undefined : childNamed(root, name);
    if (!child) return known;
    const parent = child.parent === undefined ? undefined : this.partOf(root, child.parent);
    return root.parts?.get(child.name) ?? this.addPart(parent ?? root, child.name, child.kind);
  }

  addPart(parent: Member, name: string, kind: KindName): Member {
    const root = rootOf(parent);
    const part = newMember(this.members.length, `${root.name}/${name}`, kind, root.template, root.bornMs);
    part.part = { root, parent, name, named: false };
    this.members.push(part);
    (root.parts ??= new Map()).set(name, part);
    return part;
  }

  private furnish(stage: Member, kind: '摄像机' | '字幕', atMs: number, members: Set<Member>): Member {
    const member = this.add(`舞台${kind}`, builtInTemplate(kind), atMs);
    Object.assign(member, { defaultOf: stage, stage });
    member.presence.push({ atMs: -Infinity });
    members.add(member);
    return member;
  }

  /** What left with the actor comes back with it. */
  enter(member: Member, atMs: number, clause: Clause): void {
    const from = member.stage;
    for (const each of familyOf(member)) {
      if (each !== member && each.presence.at(-1)?.along !== member && !(from && each.stage === from)) continue;
      each.stage?.set?.members.delete(each);
      each.stage = this.stage;
      this.set.members.add(each);
      each.presence.push({ atMs, clause });
    }
  }

  exit(member: Member, atMs: number, clause: Clause, absence: Absence): void {
    for (const each of familyOf(member)) {
      if (each === member) this.takeOff(each, { atMs, clause, absence });
      else if (each.stage) this.takeOff(each, { atMs, clause, absence: 'parent', along: member });
    }
  }

  private takeOff(member: Member, presence: Member['presence'][number]): void {
    const set = member.stage?.set;
    set?.members.delete(member);
    if (set?.camera === member) set.camera = set.defaultCamera;
    member.stage = undefined;
    member.presence.push(presence);
  }

  clear(keep: ReadonlySet<Member>, atMs: number, clause: Clause): void {
    const { set, stage } = this;
    const members = [...set.members];
    if (!keep.has(set.defaultCamera)) set.defaultCamera = this.furnish(stage, '摄像机', atMs, set.members);
    if (!keep.has(set.subtitle)) set.subtitle = this.furnish(stage, '字幕', atMs, set.members);
    if (!keep.has(set.camera)) set.camera = set.defaultCamera;
    for (const member of members) {
      if (!keep.has(member)) this.takeOff(member, { atMs, clause, absence: 'clear' });
      else if (member.parent && !keep.has(rootOf(member.parent))) this.attach(member, undefined);
    }
  }

  attach(member: Member, parent: Member | undefined): void {
    if (member.parent) rootOf(member.parent).followers?.delete(member);
    member.parent = parent;
    if (parent) (rootOf(parent).followers ??= new Set()).add(member);
  }

  /** Takes an actor out of the tags, once another bears its name. */
  retire(member: Member): void {
    for (const members of this.tags.values()) members.delete(member);
  }
}
