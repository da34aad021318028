import { expect, it } from 'vitest';
import { derivePhysique } from '../../../core/physics/derive/physique.js';
import { MATRIX_SIZE, WORLD_X, WORLD_Y } from '../../../core/rig/bones.js';
import { Rig } from '../../../core/rig/rig.js';
import { Skeleton } from '../../../core/rig/skeleton.js';
import { NO_IMAGES } from '../../../core/spine/images.js';
import { readSkeleton } from '../../../core/spine/skeleton.js';

/** A bead that rides a path, which a bone with no picture of its own bends. */
const vertices = [-10, 0, 30, 70, 100, 110].flatMap((x) => [1, 2, x, 0, 1]);
const rig = new Rig(
  readSkeleton(
    JSON.stringify({
      skeleton: { spine: '4.2.43' },
      bones: [
        { name: 'root' },
        { name: 'body', parent: 'root', length: 100 },
        { name: 'arm', parent: 'body', x: 100, length: 100 },
        { name: 'bead', parent: 'body', length: 50 },
      ],
      slots: ['body', 'bead', 'arm'].map((name) => ({ name, bone: name, attachment: name })),
      path: [{ name: 'rail', bones: ['bead'], target: 'arm', position: 0.5 }],
      skins: [
        {
          name: 'default',
          attachments: {
            body: { body: { x: 50, width: 100, height: 80 } },
            bead: { bead: { width: 80, height: 20 } },
            arm: { arm: { type: 'path', vertexCount: 6, lengths: [100, 200], vertices } },
          },
        },
      ],
    }),
    NO_IMAGES,
  ).rig!,
);

it('gives the body of what lies along a path to the bone that bends the path', () => {
  expect(derivePhysique(rig).bindings).toMatchObject([{ bone: 1 }, { bone: 2, radius: 8.5 }]);
});

it('takes what lies along a path with that bone', () => {
  const skeleton = new Skeleton(rig);
  skeleton.solve(rig.setup);
  skeleton.turn(2, Math.PI / 2);
  skeleton.followPaths(rig.setup);
  expect([WORLD_X, WORLD_Y].map((axis) => Math.round(skeleton.world[3 * MATRIX_SIZE + axis]!))).toEqual([100, 50]);
});
