import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shortDegrees } from '../../../core/math/portable.js';
import { Effect } from '../../../core/particles/effect.js';
import { spineMeshOf } from '../../../core/particles/export/mesh.js';
import { fileOf } from '../../../core/particles/file.js';
import { patchesOfFrame } from '../../../core/particles/patches.js';

const PLAIN = { trailResourceVersion: 6, baseLength: 100, baseWidth: 20, boneCount: 5, shapeCurve: [1, 1] };

/** Particles that fly right at 100 px/s for four seconds. */
const flying = (trail: object = {}, system: object = {}, count = 1) =>
  fileOf({
    systems: [
      {
        emission: { mode: 'burst', count },
        emitter: { direction: 0, spread: 0 },
        ...{ lifetime: 4, speed: 100, size: 1, sizeCurve: [1, 1], opacity: 1, opacityCurve: [1, 1] },
        trails: [{ ...PLAIN, ...trail }],
        ...system,
      },
    ],
  });

function trailsAt(file: ReturnType<typeof fileOf>, seconds: number, effect = new Effect(file)) {
  const { count, trails, x, y } = effect.playAt(seconds).systems[0]!;
  return Array.from({ length: count }, (_, i) => {
    const resource = trails.resource[i]!;
    const bones = file.systems[0]!.trails[resource]?.boneCount ?? 0;
    const of = (values: Float64Array) => [...values.subarray(i * trails.stride, i * trails.stride + bones)];
    const [xs, ys] = [of(trails.x), of(trails.y)];
    return {
      ...{ resource, head: [x[i]!, y[i]!], x: xs, y: ys, rotation: of(trails.rotation), width: of(trails.width) },
      rgba: [...trails.rgba.subarray(4 * i, 4 * i + 4)],
      gaps: xs.slice(1).map((_, b) => Math.hypot(xs[b + 1]! - xs[b]!, ys[b + 1]! - ys[b]!)),
    };
  });
}

const only = (file: ReturnType<typeof fileOf>, seconds: number) => trailsAt(file, seconds)[0]!;
const about = (values: number[], digits = 4) => values.map((value) => expect.closeTo(value, digits) as number);
const lengthOf = ({ gaps }: { gaps: number[] }) => gaps.reduce((sum, gap) => sum + gap, 0);
const having = (file: ReturnType<typeof fileOf>) => trailsAt(file, 0.2).map(({ resource }) => resource >= 0);
const THROWN = { emitter: { direction: -60, spread: 0 }, speed: 300, forces: { gravity: [0, 400] } };

describe('the trail ratio', () => {
  it('gives none, about half or all of the particles a trail, the same ones each time', () => {
    const [none, half, all] = [0, 50, 100].map((trailRatio) => having(flying({ trailRatio }, {}, 400)));
    expect([none, all].map((list) => list!.filter(Boolean).length)).toEqual([0, 400]);
    expect(Math.abs(half!.filter(Boolean).length - 200)).toBeLessThan(35);
    expect(having(flying({ trailRatio: 50 }, {}, 400))).toEqual(half);
    expect(having(flying({ trailRatio: 50 }, { seed: 7 }, 400))).not.toEqual(half);
  });

  it('always gives a lone particle its trail, unless it is 0', () => {
    for (let seed = 0; seed < 10; seed++) expect(having(flying({ trailRatio: 0.1 }, { seed }))).toEqual([true]);
    expect(having(flying({ trailRatio: 0 }))).toEqual([false]);
    expect(having(flying({ trailRatio: 0.1 }, {}, 2))).toEqual([false, false]);
  });

  it('holds among the particles that picked its resource', () => {
    const trails = [{ ...PLAIN, weight: 3 }, { ...PLAIN, trailRatio: 0 }, { ...PLAIN, weight: 0 }]; // prettier-ignore
    const picked = trailsAt(flying({}, { trails }, 400), 0.2).map(({ resource }) => resource);
    expect(new Set(picked)).toEqual(new Set([0, -1]));
    expect(Math.abs(picked.filter((resource) => resource === 0).length - 300)).toBeLessThan(30);
  });

  it('picks the same particles in every round of a loop', () => {
    const file = flying({ trailRatio: 50 }, { emission: { mode: 'loop', rate: 20 }, lifetime: 0.5 });
    const at = (seconds: number) =>
      trailsAt(file, seconds).map(({ resource, head }) => [head[0]!.toFixed(3), resource]);
    expect(at(1.01 + 3 * file.loopSeconds).sort()).toEqual(at(1.01 + 4 * file.loopSeconds).sort());
  });
});

describe('length and width', () => {
  const RANDOM_LENGTH = { lengthMode: 'random', lengthMin: 50, lengthMax: 150 };
  const RANDOM_WIDTH = { widthSizeMode: 'random', widthMin: 200, widthMax: 500 };

  it('are percentages of the standard size, and 0 means no trail', () => {
    const [usual, doubled] = [only(flying(), 3), only(flying({ length: 200, width: 200 }), 3)];
    expect([lengthOf(usual), usual.width[0]!, lengthOf(doubled), doubled.width[0]!]).toEqual(about([100, 1, 200, 2]));
    expect([having(flying({ length: 0 })), having(flying({ width: 0 }))]).toEqual([[false], [false]]);
  });

  it('are drawn within their ranges, each from a stream of its own', () => {
    const sizes = (trail: object, system = {}) => {
      const trails = trailsAt(flying(trail, system, 100), 3);
      return { lengths: trails.map(lengthOf), widths: trails.map(({ width }) => width[0]!) };
    };
    const { lengths, widths } = sizes({ ...RANDOM_LENGTH, ...RANDOM_WIDTH });
    expect([Math.min(...lengths) - 50, 150 - Math.max(...lengths)].every((gap) => gap >= 0 && gap < 10)).toBe(true);
    expect([Math.min(...widths) - 2, 5 - Math.max(...widths)].every((gap) => gap >= 0 && gap < 0.3)).toBe(true);
    expect(lengths.map((length) => 2 + (3 * (length - 50)) / 100)).not.toEqual(about(widths, 1));
    expect(sizes(RANDOM_LENGTH, { spin: [0, 90] }).lengths).toEqual(lengths);
    expect(sizes(RANDOM_WIDTH).widths).toEqual(widths);
  });

  it("take the shape curve and the particle's size into the width, also while unfolding", () => {
    const [tapering, large] = [{ shapeCurve: [1, 0], width: 50 }, { size: 4 }];
    for (const seconds of [0.1, 3])
      expect(only(flying({ ...tapering, followsSize: true }, large), seconds).width).toEqual(
        about([2, 1.5, 1, 0.5, 0]),
      );
    expect(only(flying({ ...tapering, followsSize: false }, large), 3).width[0]).toBe(0.5);
  });
});

it('colours a trail by its own colour, and fades it with its particle', () => {
  const [trail, particle] = [{ color: '#FFFF00', opacity: 0.5 }, { color: '#00FFFF', opacity: 0.5 }]; // prettier-ignore
  expect(only(flying({ ...trail, followsColor: true }, particle), 1).rgba).toEqual([0, 1, 0, 0.25]);
  expect(only(flying({ ...trail, followsColor: false }, particle), 1).rgba).toEqual([1, 1, 0, 0.25]);
});

describe('the bones of a trail', () => {
  it('are all there from the first frame, evenly spread from the particle back to its birthplace', () => {
    for (const seconds of [1 / 30, 0.5]) {
      const { x, head } = only(flying({ activeBoneCount: 2 }), seconds);
      expect(head[0]).toBeGreaterThan(0);
      expect(x).toEqual(about([1, 0.75, 0.5, 0.25, 0].map((share) => share * head[0]!)));
    }
  });

  it('turn evenly from head to tail while unfolding, the short way round', () => {
    const leftwards = { ...THROWN, emitter: { direction: -150, spread: 0 } };
    const { rotation } = only(flying({ baseLength: 1000 }, leftwards), 1);
    const turns = rotation.slice(1).map((degrees, b) => shortDegrees(degrees - rotation[b]!));
    expect(shortDegrees(rotation[4]!)).toBeCloseTo(-150, 2);
    expect(turns[0]).toBeGreaterThan(10);
    expect(turns[0]).toBeLessThan(30);
    expect(turns).toEqual(about([0, 0, 0, 0].fill(turns[0]!)));
  });

  it('lie along the track and follow its direction once unfolded', () => {
    const { x, y, rotation } = only(flying({ baseLength: 250 }, THROWN), 1.5);
    const ages = x.map((across) => across / 150);
    expect(y).toEqual(about(ages.map((age) => -259.8076 * age + 200 * age * age), 1)); // prettier-ignore
    expect(rotation).toEqual(about(ages.map((age) => (Math.atan2(400 * age - 259.8076, 150) * 180) / Math.PI), 1)); // prettier-ignore
  });

  it('do not jump as the unfolding ends', () => {
    const file = flying({ baseLength: 300 }, THROWN);
    const effect = new Effect(file);
    const turns = Array.from({ length: 400 }, (_, i) => trailsAt(file, 0.1 + i / 200, effect)[0]!.rotation[1]!);
    expect(Math.max(...turns.slice(1).map((turn, i) => Math.abs(shortDegrees(turn - turns[i]!))))).toBeLessThan(1.5);
  });

  it('stay finite on a particle that never moves, and keep their direction on one that has stopped', () => {
    const still = only(flying({}, { speed: 0 }), 1);
    expect([still.x, still.y, still.rotation].flat().every((value) => value === 0)).toBe(true);
    const stopping = { emitter: { direction: 90, spread: 0 }, speedCurve: [1, 0, 0, 0] };
    expect(only(flying({}, stopping), 3).rotation).toEqual(about([90, 90, 90, 90, 90]));
  });
});

describe('the mesh of a trail', () => {
  function meshOf(boneCount: number) {
    const mesh = spineMeshOf(flying({ boneCount }).systems[0]!.trails[0]!, 7);
    const influences: number[][][] = [];
    for (let at = 0; at < mesh.vertices.length; at += 1 + 4 * mesh.vertices[at]!)
      influences.push(Array.from({ length: mesh.vertices[at]! }, (_, k) => mesh.vertices.slice(at + 1 + 4 * k, at + 5 + 4 * k))); // prettier-ignore
    const areaOf = (corners: number[]) =>
      corners.reduce((sum, from, i) => {
        const to = corners[(i + 1) % corners.length]!;
        return sum + (mesh.uvs[2 * from]! * mesh.uvs[2 * to + 1]! - mesh.uvs[2 * to]! * mesh.uvs[2 * from + 1]!) / 2;
      }, 0);
    return { ...mesh, influences, areaOf };
  }
  const forAnyBones = (check: (bones: number) => void) =>
    fc.assert(fc.property(fc.integer({ min: 2, max: 16 }), check), { seed: 9, numRuns: 8, examples: [[2]] });

  it('lists its hull first and clockwise, with its edges, and covers the image once', () => {
    forAnyBones((bones) => {
      const { hull, uvs, edges, triangles, areaOf } = meshOf(bones);
      const outline = Array.from({ length: hull }, (_, i) => i);
      expect(areaOf(outline)).toBeCloseTo(1, 9);
      expect(uvs.slice(2 * hull).every((value) => value > 0 && value < 1)).toBe(true);
      expect(edges).toEqual(outline.flatMap((i) => [2 * i, 2 * ((i + 1) % hull)]));
      const areas = triangles.flatMap((_, i) => (i % 3 === 0 ? areaOf(triangles.slice(i, i + 3)) : []));
      expect(Math.min(...areas)).toBeGreaterThan(0);
      expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(1, 9);
    });
  });

  it('weighs a vertex on two neighbouring bones at most, to exactly 1, straight across from them', () => {
    forAnyBones((bones) => {
      const { influences, uvs } = meshOf(bones);
      expect(influences).toHaveLength(uvs.length / 2);
      expect(new Set(influences.flat().map(([bone]) => bone! - 7))).toEqual(new Set(Array(bones).keys()));
      for (const [first, ...others] of influences) {
        expect(others.map(([bone]) => bone)).toEqual(first![3] === 1 ? [] : [first![0]! + 1]);
        expect([first![1], first![3]! + (others[0]?.[3] ?? 0)]).toEqual([0, 1]);
      }
    });
  });

  it('is drawn, behind its particle, where skinning in Spine puts it', () => {
    const file = flying({ shapeCurve: [1, 0.2] }, THROWN);
    const { x, y, rotation, width } = only(file, 1);
    const skinned = meshOf(5).influences.flatMap((influences) =>
      influences.reduce(
        ([sumX, sumY], [index, , across, weight]) => {
          const bone = index! - 7;
          const [angle, reach] = [(-rotation[bone]! * Math.PI) / 180, across! * width[bone]!];
          const [worldX, worldY] = [x[bone]! - Math.sin(angle) * reach, -y[bone]! + Math.cos(angle) * reach];
          return [sumX! + weight! * worldX, sumY! - weight! * worldY];
        },
        [0, 0],
      ),
    );
    const [trail, particle] = patchesOfFrame(file, new Effect(file).playAt(1));
    expect(Array.from(trail!.points)).toEqual(about(skinned, 6));
    expect(particle!.points).toHaveLength(8);
  });
});
