// What a character shows by itself, outside any film: in the character view and in a hover's thumbnail.
import type { Art, Asset, AssetChild, AssetForm, Box, MediaFile, Vector } from '../../project/catalogue.js';
import type { Patch } from '../../rig/patch.js';
import { boxOfPatches, patchesOf } from '../../rig/patches.js';
import { boxAround, cornersOf, textBox } from '../../scene/bounds.js';
import { compose, IDENTITY, multiply, transformPoint, type Matrix } from '../../scene/matrix.js';
import type { ArtLayer, Scene } from '../../scene/scene.js';
import type { Rehearsal } from './rehearsal.js';

/** The actor's own picture, or one of its children. */
export interface Part {
  readonly child?: AssetChild;
  /** From its coordinates to the actor's. */
  readonly matrix: Matrix;
  readonly art?: Art;
  readonly patches?: readonly Patch[];
}

/** How many poses of a clip are measured to find the room that it needs. */
const MEASURED_POSES = 8;

/** A video has no picture until it is decoded. */
export function firstPictureOf(art: Art | undefined): MediaFile | undefined {
  return art?.is === 'sequence' ? art.files[0] : art?.is === 'video' ? undefined : art?.file;
}

/** What shows, from back to front. Bones stand as the rehearsal has posed them. */
export function partsOf(asset: Asset, form: AssetForm | undefined, rehearsal?: Rehearsal): Part[] {
  const patches = rehearsal && patchesOf(rehearsal.skeleton, rehearsal.pose);
  const shown = new Map<string | undefined, Part>([[undefined, { matrix: IDENTITY, art: form?.art, patches }]]);
  for (const child of asset.children) {
    const [parent, pose, { bone }] = [shown.get(child.parent), form?.poses?.[child.name], child];
    if (!parent || (pose?.visible ?? child.visible) === false) continue;
    if (bone !== undefined && rehearsal?.skeleton.active[bone] === 0) continue;
    const own = compose(
      pose?.position ?? child.position,
      pose?.rotation ?? child.rotation ?? 0,
      pose?.scale ?? child.scale ?? [1, 1],
    );
    const matrix = rehearsal && bone !== undefined ? rehearsal.matrixOf(bone) : multiply(parent.matrix, own);
    shown.set(child.name, { child, matrix, art: pose?.art ?? child.art });
  }
  return [...shown.values()].sort((a, b) => (a.child?.z ?? 0) - (b.child?.z ?? 0));
}

/** The corners of all their pictures, in the actor's coordinates. */
export const cornersOfParts = (parts: readonly Part[]): Vector[] =>
  parts.flatMap(({ matrix, art, patches }) =>
    [...(art && firstPictureOf(art) ? [art.box] : []), ...(patches?.length ? [boxOfPatches(patches)] : [])]
      .flatMap(cornersOf)
      .map((corner) => transformPoint(matrix, corner)),
  );

/** The room that the whole clip takes, so that the view stands still while it plays. It leaves the skeleton posed at the end. */
export function extentOf(rehearsal: Rehearsal): Box {
  const poses = Array.from({ length: MEASURED_POSES + 1 }, (_, i) => {
    rehearsal.atRest((rehearsal.duration * i) / MEASURED_POSES);
    return partsOf(rehearsal.asset, rehearsal.form, rehearsal);
  }).flat();
  const corners = cornersOfParts(poses);
  const points = corners.length > 0 ? corners : poses.map(({ matrix }): Vector => [matrix[4], matrix[5]]);
  return boxAround([[0, 0], ...points.filter((point) => point.every(Number.isFinite))]);
}

function layersOf({ child, matrix, art, patches }: Part, owner: string): ArtLayer[] {
  const placed = { actor: 0, name: child?.name ?? owner, matrix, opacity: 1 };
  const image = firstPictureOf(art);
  const layers: ArtLayer[] = art && image ? [{ ...placed, type: 'picture', image, box: art.box }] : [];
  if (patches?.length) layers.push({ ...placed, type: 'skin', patches, box: boxOfPatches(patches) });
  if (child?.text) {
    const { content: text, width: wrapWidth, ...set } = child.text;
    const box = textBox(text, set.fontSize, set.outlineWidth, wrapWidth);
    layers.push({ ...placed, ...set, type: 'text', text, wholeText: text, wrapWidth, box });
  }
  return layers;
}

/** `view` leads from the character's coordinates to a frame of that size, whose origin is its centre. */
export function sceneOfParts(name: string, parts: readonly Part[], size: Vector, view: Matrix): Scene {
  const layers = parts.flatMap((part) => layersOf(part, name));
  const box = boxAround([[0, 0], ...cornersOfParts(parts)]);
  const node = { type: 'art', actor: 0, name, matrix: IDENTITY, opacity: 1, box, layers } as const;
  return { atMs: 0, size, view, nodes: [node], effects: [], sounds: [] };
}
