import { expect, it } from 'vitest';
import { juben } from './juben.js';

const CRANE = JSON.stringify(
  {
    skeleton: { spine: '4.2.43' },
    bones: [{ name: 'root' }, { name: '吊臂', parent: 'root', y: 50 }, { name: 'flag', parent: 'root', skin: true }],
    slots: [
      { name: 'load', bone: '吊臂' },
      { name: 'flag', bone: 'flag' },
    ],
    skins: [
      {
        name: 'busy',
        attachments: {
          load: {
            load: {
              type: 'mesh',
              name: 'crate',
              uvs: [0, 0, 1, 0, 0, 1],
              triangles: [0, 1, 2],
              vertices: [0, 0, 9, 0, 0, 9],
            },
          },
        },
      },
    ],
    animations: {
      lift: {
        bones: { 吊臂: { translate: [{}, { time: 1, x: -10 }] } },
        slots: { load: { attachment: [{ time: 0.0333, name: 'load' }] } },
      },
    },
  },
  undefined,
  2,
);

const pose = (args: string, text = CRANE) => juben({ '吊车.json': text, '吊车.skel': '\0' }, `pose ${args}`);

it('gives what is active at each time, in the order asked and finer than a millisecond', () => {
  const { samples } = pose('吊车.json --animation lift --skin busy --at 2,0.0333,0.0332 --json').json();
  expect(samples?.[0]).toEqual({
    at: 2,
    bones: { root: [1, 0, 0, 1, 0, 0], 吊臂: [1, 0, 0, 1, -10, 50] },
    slots: { load: { attachment: 'crate', vertices: [-10, 50, -1, 50, -10, 59] } },
    order: ['load'],
  });
  expect(samples?.slice(1)).toMatchObject([
    { slots: { load: { attachment: 'crate' } } },
    { slots: { load: { attachment: null } } },
  ]);
});

it('prints tables for people', () => {
  const { stdout } = pose('吊车.json --animation lift --at 0.5');
  expect(stdout).toMatch(/^吊臂 +1\.000 +0\.000 +0\.000 +1\.000 +-5\.00 +50\.00$/m);
  expect(stdout).toMatch(/^load +无$/m);
});

it.each([
  ['吊车.json --animation lfit --at 0', 2, '是不是「lift」'],
  ['吊车.json --animation lift --skin idle --at 0', 2, '现在有：busy'],
  ['吊车.skel --animation lift --at 0', 1, '[binary-skeleton]'],
])('refuses %s', (args, status, words) => {
  const run = pose(args);
  expect([run.status, run.stdout]).toEqual([status, '']);
  expect(run.stderr).toContain(words);
});

it('gives the place of an error', () => {
  const run = pose('吊车.json --animation lift --at 0 --json', CRANE.replace('4.2.43', '4.1.24'));
  expect(run.status).toBe(1);
  expect(run.json().diagnostics).toMatchObject([{ file: '吊车.json', line: 3, column: 14, code: 'spine-version' }]);
});
