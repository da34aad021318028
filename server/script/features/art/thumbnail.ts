// A small picture of an asset in one form, as an SVG that holds its files. The editor decodes them, so the server need not.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Art, AssetChild, Box, MediaFile } from '../../../../core/project/catalogue.js';
import { boxAround, cornersOf } from '../../../../core/scene/bounds.js';
import { compose, IDENTITY, type Matrix, multiply, transformPoint } from '../../../../core/scene/matrix.js';
import type { ArtSubject } from './subject.js';

const LARGEST = { width: 260, height: 150 };
const MARGIN = 6;
/** Both white and black art shows on it, in any theme. */
const GROUND = '#B9BDC9';
const MOST_BYTES = 32 * 2 ** 20;

interface Layer {
  readonly matrix: Matrix;
  readonly z: number;
  readonly name?: string;
  readonly art?: Art;
  readonly text?: AssetChild['text'];
}

const escapeXml = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A video has no picture until it is decoded. */
export function firstPictureOf(art: Art | undefined): MediaFile | undefined {
  return art?.is === 'sequence' ? art.files[0] : art?.is === 'video' ? undefined : art?.file;
}

/** By content, as a file's extension is often wrong. */
function mediaTypeOf(bytes: Buffer): string {
  const head = bytes.toString('latin1', 0, 4);
  if (head.startsWith('\xFF\xD8')) return 'image/jpeg';
  return { '\x89PNG': 'image/png', GIF8: 'image/gif', RIFF: 'image/webp' }[head] ?? 'image/svg+xml';
}

/** What shows, from back to front. */
function layersOf({ asset, form: name }: ArtSubject): Layer[] {
  const form = asset.forms.find((each) => each.name === name) ?? asset.forms[0];
  if (!form || form.broken) return [];
  const shown = new Map<string | undefined, Layer>([[undefined, { matrix: IDENTITY, z: 0, art: form.art }]]);
  for (const child of asset.children) {
    const [parent, pose] = [shown.get(child.parent), form.poses?.[child.name]];
    if (!parent || (pose?.visible ?? child.visible) === false) continue;
    const own = compose(
      pose?.position ?? child.position,
      pose?.rotation ?? child.rotation ?? 0,
      pose?.scale ?? child.scale ?? [1, 1],
    );
    const { z = 0, text } = child;
    shown.set(child.name, {
      name: child.name,
      matrix: multiply(parent.matrix, own),
      z,
      text,
      art: pose?.art ?? child.art,
    });
  }
  return [...shown.values()].sort((a, b) => a.z - b.z);
}

function drawLayer({ matrix, art, text }: Layer, folder: string): string {
  const placed = `transform="matrix(${matrix.join(' ')})"`;
  if (text) {
    const set = `font-size="${text.fontSize}" fill="${escapeXml(text.colour)}" font-family="sans-serif"`;
    return `<text ${placed} ${set} text-anchor="middle" dominant-baseline="central">${escapeXml(text.content)}</text>`;
  }
  const file = firstPictureOf(art);
  if (!art || !file) return '';
  const bytes = readFileSync(path.join(folder, file.path));
  const { x, y, width, height } = art.box;
  const href = `data:${mediaTypeOf(bytes)};base64,${bytes.toString('base64')}`;
  return `<image ${placed} x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none" href="${href}"/>`;
}

function framed(box: Box, content: string, mark: Matrix | undefined): string {
  const scale = Math.min(LARGEST.width / box.width, LARGEST.height / box.height, 1);
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side * scale) + 2 * MARGIN);
  const view: Matrix = [scale, 0, 0, scale, MARGIN - box.x * scale, MARGIN - box.y * scale];
  const [x, y] = mark ? transformPoint(view, [mark[4], mark[5]]) : [];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`,
    `<rect width="100%" height="100%" rx="6" fill="${GROUND}"/>`,
    `<g transform="matrix(${view.join(' ')})">${content}</g>`,
    mark ? `<circle cx="${x}" cy="${y}" r="5" fill="#E5194B" stroke="#FFFFFF" stroke-width="2"/>` : '',
    '</svg>',
  ].join('');
}

/** A child is marked with a dot. There is none for a sound, a video, or files that are gone or very large. */
export function thumbnailOf(subject: ArtSubject, folder: string): string | undefined {
  const layers = layersOf(subject);
  const pictures = layers.flatMap(({ art, matrix }) => {
    const file = firstPictureOf(art);
    return art && file ? { file, corners: cornersOf(art.box).map((corner) => transformPoint(matrix, corner)) } : [];
  });
  if (pictures.length === 0) return undefined;
  try {
    const bytes = pictures.reduce((sum, { file }) => sum + statSync(path.join(folder, file.path)).size, 0);
    if (bytes > MOST_BYTES) return undefined;
    const mark = subject.child === undefined ? undefined : layers.find(({ name }) => name === subject.child);
    const content = layers.map((layer) => drawLayer(layer, folder)).join('');
    return framed(boxAround(pictures.flatMap(({ corners }) => corners)), content, mark?.matrix);
  } catch {
    // A file can go between the build and the hover, which is still worth showing without it.
    return undefined;
  }
}
