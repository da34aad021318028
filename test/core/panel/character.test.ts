import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calloutsOf } from '../../../core/panel/character/callouts.js';
import { extentOf, partsOf } from '../../../core/panel/character/figure.js';
import { jointsAt, jointsOf } from '../../../core/panel/character/joints.js';
import { formNamed, Rehearsal } from '../../../core/panel/character/rehearsal.js';
import { HeldRigs } from '../../../core/panel/held-rigs.js';
import type { Subject, Wants } from '../../../core/panel/messages.js';
import { Batch } from '../../../server/batch.js';
import { projectWith } from '../../server/project-folder.js';
import { RIGGED, SIGNAL } from '../../server/rigged-project.js';

function open(files = RIGGED) {
  const { pathOf } = projectWith({ ...files, '戏.juben': '【信号机】入场。' });
  const batch = new Batch();
  const charactersOf = async (file: string, wants?: Wants) =>
    (await batch.charactersPreview(pathOf(file), wants)) ?? undefined;
  const subject = async (wants: Wants) => {
    const script = await batch.scriptPreview(pathOf('戏.juben'), wants);
    const characters = await charactersOf('戏.juben', wants);
    return JSON.parse(JSON.stringify({ uri: '', name: '', ledgers: [], script, characters })) as Subject;
  };
  return { charactersOf, subject };
}

async function rehearse(character: string, action: string, form?: string) {
  const { asset } = (await open().charactersOf('戏.juben', { character }))!.wanted!;
  const { clip = -1 } = asset.actions.find(({ name }) => name === action) ?? {};
  const rehearsal = new Rehearsal(asset, asset.rigging!.rig, formNamed(asset, form), clip);
  const partsAt = (seconds: number, laps = 0) => {
    rehearsal.seek(seconds, laps);
    return partsOf(asset, rehearsal.form, rehearsal);
  };
  const matrixAt = (name: string, seconds: number, laps = 0) =>
    partsAt(seconds, laps).find(({ child }) => child?.name === name)!.matrix;
  return { rehearsal, partsAt, matrixAt };
}

describe('what a panel is sent', () => {
  it('lists every rigged character, and knows whose a file is', async () => {
    const { charactersOf } = open();
    const listed = await charactersOf('戏.juben');
    expect([listed?.names.toSorted(), listed?.own, listed?.wanted]).toEqual([['信号机', '螃蟹'], undefined, undefined]);
    expect((await charactersOf(`${SIGNAL}/signal.json`))?.own).toBe('信号机');
    expect((await charactersOf('素材/角色/螃蟹/actor.json'))?.own).toBe('螃蟹');
    expect(await open({}).charactersOf('戏.juben')).toBeUndefined();
  });

  it('leaves out the rigs that the panel holds, which puts them back', async () => {
    const [{ subject }, held] = [open(), new HeldRigs()];
    const whole = held.restore(await subject({ character: '信号机' }));
    const slim = await subject({ character: '信号机', rigs: held.keys });
    expect(JSON.stringify(whole)).toContain('"channels"');
    expect(JSON.stringify(slim)).not.toContain('"channels"');
    expect(held.restore(slim)).toEqual(whole);
    expect(new HeldRigs().restore(slim)).toBeUndefined();
  });
});

describe('a rehearsal', () => {
  it('gives bones in a scene’s axes, and room for the whole clip', async () => {
    const { matrixAt, rehearsal } = await rehearse('信号机', '抬起');
    expect(matrixAt('tassel', 0).slice(4)).toEqual([expect.closeTo(100), expect.closeTo(-200)]);
    expect(matrixAt('tassel', 0.6667).slice(4)).toEqual([expect.closeTo(0), expect.closeTo(-300)]);
    expect(extentOf(rehearsal).y).toBeLessThanOrEqual(-300);
  });

  it('swings what has physics, the same however the time is reached, and on across a loop', async () => {
    const { matrixAt, rehearsal } = await rehearse('信号机', 'idle');
    const jumped = matrixAt('tassel', 0.7);
    rehearsal.atRest(0.7);
    expect(Math.abs(rehearsal.matrixOf(3)[0] - jumped[0])).toBeGreaterThan(0.01);
    matrixAt('tassel', 0.4, 2);
    for (let frame = 0; frame < 21; frame++) matrixAt('tassel', frame / 30);
    expect(matrixAt('tassel', 0.7)).toEqual(jumped);
    expect(matrixAt('tassel', 0, 1)).toEqual(matrixAt('tassel', 1));
    expect(matrixAt('tassel', 0, 1)).not.toEqual(matrixAt('tassel', 0));
  });

  it('plays a cut-out’s action on top of its form, and carries its anchors', async () => {
    expect((await rehearse('螃蟹', '招手')).matrixAt('钳尖', 1).slice(4)).toEqual([60, -30]);
    expect((await rehearse('螃蟹', '招手', '举钳')).matrixAt('钳尖', 1).slice(4)).toEqual([20, -70]);
  });

  it('picks the bone that starts at a point before the one that ends there', async () => {
    const { partsAt, rehearsal } = await rehearse('信号机', '');
    const joints = jointsOf(partsAt(0), rehearsal.data, [2, 0, 0, 2, 0, 500]);
    expect(jointsAt(joints, [0, 100]).map(({ child }) => child.name)).toEqual(['横臂', 'post']);
    expect(jointsAt(joints, [90, 300])).toEqual([]);
    for (const { axes } of joints) expect(Math.hypot(...axes[0])).toBeCloseTo(1);
  });
});

it('lays out names inside the view with none over another, and keeps the weightiest', () => {
  const [width, height] = [400, 300];
  const whole = (min: number, max: number) => fc.integer({ min, max });
  const point = fc.record({ at: fc.tuple(whole(0, width), whole(0, height)), width: whole(20, 130) });
  const figure = fc.record({ x: whole(-500, 500), y: whole(0, 0), width: whole(0, 900), height: whole(0, 300) });
  const property = fc.property(fc.array(point, { minLength: 1, maxLength: 60, size: 'max' }), figure, (points, box) => {
    const named = points.map((each, i) => ({ ...each, name: String(i), weight: -i }));
    const callouts = calloutsOf(named, box, [width, height]);
    const boxes = callouts.map((callout) => callout.box);
    const overlapping = boxes.filter((a) =>
      boxes.some((b) => a !== b && a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < a.height),
    );
    expect(overlapping).toEqual([]);
    expect(boxes.filter((a) => a.x < 0 || a.y < 0 || a.x + a.width > width || a.y + a.height > height)).toEqual([]);
    expect(callouts.map(({ name }) => name)).toContain('0');
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});
