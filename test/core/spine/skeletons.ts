// Small skeletons that each show one part of the format. recorded.json holds what Spine's runtime 4.2.119 gave for them.
const skeleton = { spine: '4.2.43' };
const bones = [{ name: 'root' }, { name: 'mast', parent: 'root', x: 10, y: 20, rotation: 30, scaleX: 1.5 }];
const square = { width: 20, height: 20 };
const sail = {
  type: 'mesh',
  uvs: [0.2, 0.3, 0.8, 0.25, 0.5, 0.7],
  triangles: [0, 1, 2],
  vertices: [0, 0, 40, 5, 15, -30],
  hull: 3,
};

const slotsNamed = (...names: string[]) => names.map((name) => ({ name, bone: 'mast', attachment: name }));
const wearing = (attachments: Record<string, object>, name = 'default') => ({
  name,
  attachments: Object.fromEntries(Object.entries(attachments).map(([slot, one]) => [slot, { [slot]: one }])),
});

export const ATLAS = `first.png
size: 256, 128
pma: true
scale: 0.5
plain
bounds: 2, 4, 30, 20
trimmed
bounds: 40, 4, 30, 20
offsets: 3, 7, 40, 36
quarter
bounds: 80, 4, 30, 20
offsets: 3, 7, 40, 36
rotate: 90
half
bounds: 120, 4, 30, 20
offsets: 3, 7, 40, 36
rotate: 180
threeQuarters
bounds: 160, 4, 30, 20
offsets: 3, 7, 40, 36
rotate: 270

second.png
size: 64,128
format: RGBA8888
old
  rotate: true
  xy: 5, 60
  size: 30, 20
  orig: 44, 25
  offset: 9, 1
  index: -1
${['08', '09', '10', '11'].map((frame, i) => `flame${frame}\nbounds: ${i * 16}, 0, 12, 12`).join('\n')}
`;

export interface Study {
  readonly document: { animations: Record<string, object> } & Record<string, unknown>;
  readonly times: number[];
  readonly skins?: string[];
  /** What is compared of each thing that is drawn. */
  readonly seen: 'corners' | 'image' | 'colours';
}

const REGIONS = ['plain', 'trimmed', 'quarter', 'old'];
const MESHES = [...REGIONS, 'half', 'threeQuarters'];

const cut = (names: string[], attachment: object): Study => ({
  seen: 'corners',
  times: [0],
  document: {
    skeleton,
    bones,
    slots: slotsNamed(...names),
    skins: [wearing(Object.fromEntries(names.map((name) => [name, attachment])))],
    animations: { still: {} },
  },
});

const MODES = ['hold', 'once', 'loop', 'pingpong', 'onceReverse', 'loopReverse', 'pingpongReverse'];
const flame = { path: 'flame', sequence: { count: 4, start: 8, digits: 2, setup: 2 } };
const flickering = (...sequence: object[]) => ({ attachments: { default: { flame: { flame: { sequence } } } } });

const sequences: Study = {
  seen: 'image',
  times: Array.from({ length: 13 }, (_, i) => i / 10),
  document: {
    skeleton,
    bones,
    slots: slotsNamed('flame'),
    skins: [wearing({ flame: { ...square, ...flame } })],
    animations: {
      ...Object.fromEntries(
        MODES.flatMap((mode) =>
          [0, 1].map((index) => [`${mode} from ${index}`, flickering({ time: 0.1, mode, index, delay: 0.1 })]),
        ),
      ),
      'a delay that is kept': flickering({ mode: 'loop', delay: 0.2 }, { time: 0.5, mode: 'pingpong', index: 2 }),
      'no mode': flickering({ index: 1, delay: 0.1 }, { time: 0.6, index: 3 }),
    },
  },
};

const bend = (...ends: [from: number, to: number][]) => ends.flatMap(([from, to], i) => [0.3 + i / 50, from, 0.6, to]);
const tinting = (lamp: object) => ({ slots: { lamp } });

const colours: Study = {
  seen: 'colours',
  times: [0, 0.2, 0.45, 0.8, 1.5],
  document: {
    skeleton,
    bones,
    slots: [{ name: 'lamp', bone: 'mast', attachment: 'lamp', color: 'c08040e0', dark: '102030' }],
    skins: [wearing({ lamp: { ...square, path: 'plain', color: 'ffe0c0f0' } })],
    animations: {
      rgba: tinting({
        rgba: [
          { time: 0.2, color: 'ff000080', curve: bend([1, 0], [0, 1.9], [0.5, 0.5], [0.2, 1]) },
          { time: 1, color: '00ff80ff' },
        ],
      }),
      rgb: tinting({
        rgb: [
          { time: 0.2, color: 'ff0000', curve: bend([1, 0], [0, 1], [0.9, 0.1]) },
          { time: 1, color: '00ff80' },
        ],
      }),
      alpha: tinting({
        alpha: [
          { time: 0.2, value: 0.25, curve: bend([0.3, 0.9]) },
          { time: 1, value: 1 },
        ],
      }),
      rgba2: tinting({
        rgba2: [
          {
            time: 0.2,
            light: 'ff000080',
            dark: '000080',
            curve: bend([1, 0], [0, 1], [0.5, 0.5], [0.2, 1], [0.7, 0], [0.1, 0.9], [0.4, 0.2]),
          },
          { time: 1, light: '00ff80ff', dark: '804020' },
        ],
      }),
      rgb2: tinting({
        rgb2: [
          {
            time: 0.2,
            light: 'ff0000',
            dark: '000080',
            curve: bend([1, 0], [0, 1], [0.5, 0.5], [0.7, 0], [0.1, 0.9], [0.4, 0.2]),
          },
          { time: 1, light: '00ff80', dark: '804020' },
        ],
      }),
      'rgb beside alpha': tinting({
        rgb: [
          { color: '2040ff', curve: 'stepped' },
          { time: 0.8, color: 'ffffff' },
        ],
        alpha: [
          { time: 0.2, value: 1 },
          { time: 1, value: 0.5 },
        ],
      }),
    },
  },
};

const FLAMES = ['flame08', 'flame09', 'flame10', 'flame11'];
const moves = (time: number, ...offsets: [slot: number, offset: number][]) => ({
  time,
  offsets: offsets.map(([slot, offset]) => ({ slot: FLAMES[slot], offset })),
});

const drawOrder: Study = {
  seen: 'image',
  times: [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6],
  document: {
    ...cut(FLAMES, square).document,
    animations: {
      shuffle: {
        drawOrder: [
          moves(0.1, [0, 3]),
          moves(0.2, [3, -2]),
          moves(0.3, [0, 2], [2, -2]),
          moves(0.4, [0, 1], [1, 2], [3, -1]),
          { time: 0.5 },
        ],
        slots: { flame09: { attachment: [{ time: 0.6 }] } },
      },
    },
  },
};

const linked = (more: object) => ({ type: 'linkedmesh', parent: 'sail', path: 'quarter', ...more });
const billow = (offset: number, ...vertices: number[]) => ({
  sail: { sail: { deform: [{ time: 0.2, curve: [0.3, 0, 0.5, 1] }, { time: 0.8, offset, vertices }, { time: 1.2 }] } },
});

const deforms: Study = {
  seen: 'corners',
  times: [0, 0.45, 1],
  skins: ['default', 'follower', 'loner', 'weighted', 'weighted follower'],
  document: {
    skeleton,
    // The file's order is not depth first, and weights count bones in that order.
    bones: [
      ...bones,
      { name: 'keel', parent: 'root', y: -15, rotation: -70 },
      { name: 'boom', parent: 'mast', x: 25, shearY: 10 },
    ],
    slots: slotsNamed('sail'),
    skins: [
      wearing({ sail: linked({ skin: 'weighted' }) }, 'weighted follower'),
      wearing({ sail: { ...sail, path: 'plain' } }),
      wearing({ sail: linked({}) }, 'follower'),
      wearing({ sail: linked({ timelines: false }) }, 'loner'),
      wearing(
        {
          sail: {
            ...sail,
            path: 'trimmed',
            vertices: [1, 2, 3, 4, 1, 2, 3, 10, 0, 0.25, 2, 8, 9, 0.75, 1, 1, -5, 6, 1],
          },
        },
        'weighted',
      ),
    ],
    animations: {
      gust: {
        bones: { boom: { rotate: [{}, { time: 1, value: 50 }] } },
        attachments: { default: billow(1, 6, -9, 4), loner: billow(4, 20, 20), weighted: billow(2, 5, 6, -7, 8) },
      },
    },
  },
};

const linkedSequences: Study = {
  seen: 'image',
  times: [0, 0.1, 0.2, 0.3],
  skins: ['default', 'follower', 'loner'],
  document: {
    skeleton,
    bones,
    slots: slotsNamed('flame'),
    skins: [
      wearing({ flame: { ...sail, ...flame } }),
      wearing({ flame: linked({ ...flame, parent: 'flame' }) }, 'follower'),
      wearing({ flame: linked({ ...flame, parent: 'flame', timelines: false }) }, 'loner'),
    ],
    animations: { burn: flickering({ mode: 'loop', delay: 0.1 }) },
  },
};

const boneKeys: Study = {
  seen: 'corners',
  times: [0, 0.45, 1.5],
  document: {
    ...cut(['plain'], { ...sail }).document,
    bones: [
      { name: 'root', rotation: 20, scaleY: -0.5 },
      { ...bones[1], scaleY: 0.8, shearX: 5, shearY: -8 },
    ],
    animations: {
      pairs: {
        bones: {
          mast: {
            translate: [
              { time: 0.2, x: 5, curve: bend([9, -4], [30, 0]) },
              { time: 1, y: 12 },
            ],
            scale: [
              { time: 0.2, x: 2, curve: bend([2, 0.5], [1, 4]) },
              { time: 1, y: -1 },
            ],
            shear: [
              { time: 0.2, x: 20 },
              { time: 1, y: 15 },
            ],
            rotate: [
              { time: 0.2, value: -170, curve: bend([-100, 300]) },
              { time: 1, value: 200 },
            ],
          },
        },
      },
      singles: {
        bones: {
          mast: {
            ...Object.fromEntries(
              ['translatex', 'translatey', 'scalex', 'scaley', 'shearx', 'sheary'].map((kind, i) => [
                kind,
                [{}, { time: 1, value: i + 2 }],
              ]),
            ),
            inherit: [{ time: 0.2, inherit: 'noScale' }, { time: 1 }],
          },
        },
      },
      'a number that is keyed twice': {
        bones: { mast: { translate: [{ x: 7, y: 9 }], translatex: [{ time: 1, value: -20 }] } },
      },
    },
  },
};

export const STUDIES: Record<string, Study> = {
  'regions in an atlas': cut(REGIONS, { x: 4, y: -6, rotation: 25, scaleX: -1.25, width: 80, height: 72 }),
  'meshes in an atlas': cut(MESHES, sail),
  sequences,
  'sequences on linked meshes': linkedSequences,
  colours,
  'draw order': drawOrder,
  'deforms on linked meshes': deforms,
  'bone keys': boneKeys,
};

export const CHIMES = {
  skeleton,
  bones,
  events: { bell: { int: 3, float: 0.5, string: 'low' }, knock: {} },
  animations: {
    chime: {
      events: [
        { name: 'knock' },
        { time: 0.1, name: 'bell' },
        { time: 0.1, name: 'bell', int: 0, string: '' },
        { time: 0.7, name: 'knock', int: -2, float: 1.25, string: '咚' },
      ],
    },
  },
};
