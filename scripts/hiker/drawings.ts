// The hiker's parts as SVG, each where it lies in the set-up pose. Limbs are drawn for the right side only.
import { boneOf } from './bones.js';

const FUR = '#E8743B';
const RUST = '#B84A2A';
const CREAM = '#FFF4E0';
const PAW = '#5B3630';
const INK = '#33202A';

const shape = (fill: string, path: string): string =>
  `<path d="${path}" fill="${fill}" stroke="${fill}" stroke-width="2" stroke-linejoin="round"/>`;
const line = (colour: string, width: number, path: string, cap = 'round'): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="${cap}" stroke-linejoin="round"/>`;
const oval = (fill: string, x: number, y: number, rx: number, ry = rx, turn = 0): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" transform="rotate(${turn} ${x} ${y})"/>`;

/** A shape with markings that stop at its edge. */
const marked = (fill: string, path: string, ...markings: string[]): string =>
  `<clipPath id="edge"><path d="${path}"/></clipPath>
  <g clip-path="url(#edge)"><rect x="-300" y="-500" width="600" height="600" fill="${fill}"/>${markings.join('')}</g>`;

/** A stroke along part of a bone. Round ends that are centred on the joints stay smooth however far they bend. */
function along(name: string, colour: string, width: number, start = 0, end = 1, cap = 'round'): string {
  const { from, to } = boneOf(name);
  const at = (share: number): string => `${from[0] + (to[0] - from[0]) * share} ${from[1] + (to[1] - from[1]) * share}`;
  return line(colour, width, `M${at(start)}L${at(end)}`, cap);
}

/** Both eyes; `inwards` is the direction of the nose. */
const eyes = (draw: (x: number, inwards: number) => string): string => draw(3, 1) + draw(58, -1);

const WRIST = oval(PAW, -14, -143, 12);
const MUZZLE_LINE = line(INK, 2.4, 'M36-303v6');

export const BODY: Readonly<Record<string, string>> = {
  head: marked(
    FUR,
    `M-58-350C-48-380-18-390 12-390C48-390 76-372 82-338C84-328 88-320 95-313Q97-310 89-308L94-300Q95-297 85-296
    C74-270 44-256 10-256C-22-256-50-266-64-285L-78-287Q-82-288-79-291L-72-298L-82-305Q-85-308-81-310C-69-319-64-332-58-350Z`,
    shape('#D9622F', 'M-90-400H-10C-44-380-50-340-52-300L-90-280Z'),
    oval('#F28B4D', 26, -368, 38, 13, 4),
    shape('#D25C2D', 'M2-324C-22-316-26-280-18-250H76C80-280 80-316 58-324L34-300Z'),
    oval(CREAM, 30, -256, 50, 20),
    shape(CREAM, 'M-20-319C-34-328-52-318-62-312L-90-312V-250H-6C-22-270-22-290-15-306Q-13-315-20-319Z'),
    shape(CREAM, 'M75-318Q82-324 100-322V-260H64C76-278 76-296 72-308Q71-315 75-318Z'),
    oval('#FFB3A0', -36, -298, 13, 8.5, -6),
    oval('#FFB3A0', 84, -301, 7, 7),
  ),
  muzzle: [
    shape(CREAM, 'M35-320C50-320 63-305 63-290C63-274 49-266 34-266C18-266 4-274 4-290C4-305 20-320 35-320Z'),
    shape(INK, 'M28-311Q36-315 45-311Q45-305 36-302Q28-305 28-311Z'),
    oval('#8A6A72', 34, -310.5, 3.4, 1.5),
    oval(CREAM, -2, -351, 10.5, 6.5, -16),
    oval(CREAM, 60, -351, 8.5, 6, 18),
  ].join(''),
  'eyes-open': eyes(
    (x) => oval(INK, x, -326, 8.8, 11.5) + oval('#FFF', x + 2.6, -330.5, 3.5) + oval('#FFFFFFA0', x - 2.8, -320.5, 1.7),
  ),
  'eyes-half': eyes((x) => oval(INK, x, -323, 9.2, 6) + oval('#FFF', x + 2.8, -325, 2.2)),
  'eyes-shut': eyes((x) => line(INK, 4, `M${x - 9}-323q9 7 18 0`)),
  'eyes-glad': eyes((x) => line(INK, 4.4, `M${x - 9}-322q9-15 18 0`)),
  'eyes-wince': eyes((x, inwards) => line(INK, 4.4, `M${x - 8 * inwards}-334l${15 * inwards} 8l${-15 * inwards} 8`)),
  'eyes-dazed': eyes((x) => line(INK, 4.2, `M${x - 7}-333l14 14m0-14l-14 14`)),
  'mouth-smile': MUZZLE_LINE + line(INK, 2.4, 'M21-295q7 9 15-2q7 11 14 2'),
  'mouth-open':
    marked('#7A2633', 'M22-294Q30-291 36-297Q42-291 49-294C49-268 23-268 22-294Z', oval('#FF8C8C', 35, -276, 10, 8)) +
    MUZZLE_LINE +
    line(INK, 2.4, 'M20-295q9 5 16-2q7 7 15 2'),
  'mouth-oh': MUZZLE_LINE + oval('#7A2633', 36, -286, 7, 9) + oval('#FF8C8C', 36, -281.5, 4.6, 3.6),
  'ear-r':
    shape(CREAM, 'M-60-346C-78-370-78-402-66-420Q-63-424-57-422C-34-416-14-400-6-376Z') +
    shape(PAW, 'M-52-352C-64-370-66-392-60-407C-44-402-28-390-22-372Z') +
    shape(CREAM, 'M-54-360l-3-20l10 9l1-15l10 14Z'),
  'ear-l':
    shape('#F6E4CC', 'M26-380C34-402 52-416 72-421Q77-422 79-417C88-398 86-368 68-340L40-350Z') +
    shape(PAW, 'M42-376C48-392 58-402 71-407C77-392 76-372 64-350Z'),
  tail: marked(
    FUR,
    `M-22-162C-50-164-70-158-90-166C-114-176-122-198-128-220C-132-236-146-250-164-254Q-168-255-170-250
    C-190-220-190-176-166-142C-146-114-112-100-80-106C-56-110-36-122-22-132Z`,
    line(
      RUST,
      16,
      'M-56-172Q-68-138-58-100M-86-174Q-108-142-104-94M-104-186Q-138-166-154-118M-116-208Q-152-204-190-174',
    ),
    shape(PAW, 'M-124-234l-18 8l-4-6l-12 12l-5-6l-13 13l-4-6l-16 8V-270H-124Z'),
    line('#5B363022', 20, 'M-20-128C-70-96-130-94-168-140C-186-166-192-196-186-226'),
  ),
  paw:
    WRIST +
    oval(PAW, -12, -131, 15, 16) +
    oval(PAW, 1, -135, 6, 8, -30) +
    line('#3F2424', 1.8, 'M-15-117v-6M-7-117v-6'),
  'paw-open': [
    WRIST,
    oval(PAW, -12, -129, 17, 16),
    ...[-26, -16, -5, 4].map(
      (x, i) => oval(PAW, x, i % 3 ? -112 : -119, 6.6) + oval('#FFB3A0', x, i % 3 ? -113 : -120, 3.1),
    ),
    oval('#FFB3A0', -11.5, -129, 8.5, 7),
  ].join(''),
};

interface Colours {
  readonly coat: string;
  readonly shade: string;
  readonly sleeve: string;
  readonly trousers: string;
  readonly boot: string;
  readonly scarf: string;
  readonly fold: string;
  readonly pack: string;
  readonly flap: string;
}

/** `hem` is where the coat ends, and `shaft` how far up the shin the boot goes. */
function outfit(colours: Colours, hem: number, shaft: number, hat: string): Record<string, string> {
  const { coat, shade, sleeve, trousers, boot, scarf, fold, pack, flap } = colours;
  return {
    hat,
    coat: marked(
      coat,
      `M-24-268H28C42-250 50-210 52-170L54${hem - 8}Q54${hem} 44${hem + 2}Q2${hem + 10}-40${hem + 2}Q-50${hem}-50${hem - 8}
      L-47-180C-45-220-40-250-24-268Z`,
      shape(shade, `M-60-270H60V-240Q10-222-24-238C-32-200-32-170-32${hem + 12}H-60Z`),
      line(shade, 9, `M-54${hem - 3}Q2${hem + 11} 58${hem - 3}`),
      line(shade, 2.6, `M22-250Q31-200 30${hem + 4}`),
      ...[-214, -190, -166].map((y, i) => oval(CREAM, 35 + i * 2, y, 3.6)),
      shape(shade, 'M-8-172h24v14q0 7-7 7h-10q-7 0-7-7Z'),
      line(flap, 9, 'M-4-262C10-240 8-206-48-192'),
    ),
    'upper-arm': along('upper-arm-r', sleeve, 30),
    forearm: along('forearm-r', sleeve, 30, 0, 0.6) + along('forearm-r', CREAM, 31, 0.72, 0.96, 'butt'),
    thigh: along('thigh-r', trousers, 35),
    shin:
      along('shin-r', trousers, 35, 0, 0.3) +
      along('shin-r', boot, 31, shaft, 1, 'butt') +
      along('shin-r', boot, 31, 0.9, 1) +
      line(CREAM, 13, `M${-13 - 14 * shaft}${-79 + 59 * shaft - 7}l23 5.5`),
    boot: marked(
      boot,
      'M-32-26C-32-46-2-46 0-30C14-30 28-24 29-10V-4Q29 0 24 0H-29Q-34 0-34-5Z',
      oval('#FFFFFF30', 14, -20, 9, 4, 20),
      shape(INK, 'M-40-5H40V4H-40Z'),
    ),
    collar: marked(
      scarf,
      'M-34-276H40C52-268 50-250 38-244C16-234-16-236-34-246C-44-254-44-268-34-276Z',
      line(fold, 3, 'M-36-258Q0-240 40-254'),
    ),
    scarf: marked(
      scarf,
      'M-26-268C-60-270-96-266-130-260L-123-252L-133-246L-125-239L-135-230C-100-234-60-244-26-247Z',
      line(CREAM, 6, 'M-99-272l-3 44M-111-272l-3 44'),
      line(fold, 6, 'M-26-247C-50-245-70-241-92-237'),
    ),
    pack: marked(
      pack,
      'M-36-246H-62C-80-246-86-230-87-212L-88-186Q-88-168-70-168H-36Z',
      shape(flap, 'M-92-250H-30V-216Q-62-206-92-216Z'),
      line(flap, 5, 'M-70-214v16M-92-171h60'),
      oval('#FFD166', -70, -208, 4.4),
    ),
  };
}

const LEAF =
  shape('#6DB45A', 'M12-394C10-410 22-420 40-418C38-402 28-392 12-394Z') + line('#3F8446', 2.8, 'M8-385Q12-400 29-409');
const RAIN_HAT =
  shape('#FFCF3F', 'M-34-376C-32-402-12-412 12-412C38-412 54-400 56-376Z') +
  line('#E4553F', 8, 'M-32-385Q12-394 54-385') +
  shape('#F2B229', 'M-36-382Q12-392 58-382Q76-376 82-363Q12-380-62-360Q-54-376-36-382Z');

/** The clothes of each skin. */
export const OUTFITS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  default: outfit(
    {
      coat: '#2A9D9A',
      shade: '#1F7F83',
      sleeve: '#41B8AE',
      trousers: '#3E4A73',
      boot: '#96552F',
      scarf: '#FFC84A',
      fold: '#EBA42F',
      pack: '#D9A566',
      flap: '#96552F',
    },
    -134,
    0.58,
    LEAF,
  ),
  rain: outfit(
    {
      coat: '#F9C331',
      shade: '#E3A122',
      sleeve: '#FFDD66',
      trousers: '#3A6491',
      boot: '#E4553F',
      scarf: '#5AA9E6',
      fold: '#3F86C6',
      pack: '#6FB58A',
      flap: '#43856A',
    },
    -116,
    0.42,
    RAIN_HAT,
  ),
};
