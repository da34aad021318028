// The sounds and effects that notifies set off.
import type { Node } from 'jsonc-parser';
import { unusableAsset } from '../../diagnostics/assets.js';
import { silentNotify } from '../../diagnostics/graphs.js';
import { unknownAmong } from '../../diagnostics/guesses.js';
import type { Response } from '../../graph/data.js';
import { membersOf, nodeAt, spanOf } from '../../json/tree.js';
import type { Art, Asset, AssetForm } from '../../project/catalogue.js';
import { cleanName } from '../../text/spelling.js';
import { assetsOf, type Neighbours } from '../neighbours.js';
import type { RigNames } from './rig-names.js';
import { type FirstSaid, nameAt, type Sheet } from './sheet.js';

type Thing = 'sound' | 'effect';

const USUAL_FRAME_RATE = 12;
/** A still picture has no length of its own. */
const STILL_MS = 300;

const gives = (thing: Thing, { art, particles, sound }: AssetForm): boolean =>
  (thing === 'sound' ? sound : (particles ?? art)) !== undefined;

/** What `sound` or `effect` can be. */
export const offersOf = (thing: Thing, neighbours: Neighbours): string[] =>
  assetsOf(neighbours).flatMap(({ name, forms }) => {
    const usable = forms.filter((form) => gives(thing, form));
    return [
      ...(usable.length > 0 ? [name] : []),
      ...(usable.length > 1 ? usable.map((form) => `${name}/${form.name}`) : []),
    ];
  });

function formAt(
  thing: Thing,
  sheet: Sheet,
  node: Node | undefined,
  neighbours: Neighbours,
): { asset: Asset; form: AssetForm } | undefined {
  const typed = nameAt(node);
  if (!node || typed === undefined) return undefined;
  const [name = '', formName] = typed.split(/[/／\\](.*)/).map(cleanName);
  const asset = neighbours.find(name);
  const forms = asset?.forms.filter((form) => formName === undefined || form.name === formName) ?? [];
  const form = forms.find((one) => gives(thing, one));
  if (asset && form) return { asset, form };
  if (forms.some(({ broken }) => broken) && (thing === 'sound') === (asset?.kind === '音频'))
    sheet.problems.push(unusableAsset.at(spanOf(node), { path: typed, cause: '它的文件读不了，素材列表里写着原因' }));
  else sheet.unknown(thing, node, offersOf(thing, neighbours));
  return undefined;
}

function lengthOf(art: Art, frameRate: number): number {
  if (art.is === 'sequence') return Math.round((art.files.length * 1000) / frameRate);
  if (art.is === 'gif') return art.delaysMs.reduce((sum, delay) => sum + delay, 0) || STILL_MS;
  return art.is === 'video' ? art.durationMs : STILL_MS;
}

/** `fired` are the notifies that something can fire. */
export function readResponses(
  sheet: Sheet,
  { names, neighbours, fired }: { names: RigNames; neighbours: Neighbours; fired: readonly string[] },
  into: FirstSaid<Response>,
): void {
  for (const { name, key, value } of membersOf(sheet.at('notifies')).values()) {
    const notify = cleanName(name);
    if (!fired.includes(notify)) sheet.problems.push(silentNotify.at(spanOf(key), unknownAmong(notify, fired)));
    const sound = formAt('sound', sheet, nodeAt(value, 'sound'), neighbours)?.form.sound;
    const picture = formAt('effect', sheet, nodeAt(value, 'effect'), neighbours);
    const bone = names.at('bone', sheet, nodeAt(value, 'bone')) ?? 0;
    const [art, ownRate = 0] = [picture?.form.art, picture?.asset.frameRate];
    const frameRate = ownRate > 0 ? ownRate : USUAL_FRAME_RATE;
    const follows = nodeAt(value, 'follows')?.value === true;
    const particles = picture?.form.particles;
    const effect = particles
      ? { particles, bone, follows }
      : art && { art, frameRate, durationMs: lengthOf(art, frameRate), bone, follows };
    if (sound ?? effect)
      into.say(
        notify,
        { notify, ...(sound && { sound }), ...(effect && { effect }) },
        { sheet, node: key, subject: `通知「${notify}」放出的东西` },
      );
  }
}
