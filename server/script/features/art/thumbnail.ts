// A small picture of an asset in one form, as an SVG that holds its files. The editor decodes them, so the server need not.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { cornersOfParts, firstPictureOf, partsOf, type Part } from '../../../../core/panel/character/figure.js';
import { formNamed, Rehearsal } from '../../../../core/panel/character/rehearsal.js';
import type { Box } from '../../../../core/project/catalogue.js';
import { boxAround } from '../../../../core/scene/bounds.js';
import { type Matrix, transformPoint } from '../../../../core/scene/matrix.js';
import { drawPatches } from './patch-drawing.js';
import type { ArtSubject } from './subject.js';

const LARGEST = { width: 260, height: 150 };
const MARGIN = 6;
/** Both white and black art shows on it, in any theme. */
const GROUND = '#B9BDC9';
const MOST_BYTES = 32 * 2 ** 20;

const escapeXml = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** By content, as a file's extension is often wrong. */
function mediaTypeOf(bytes: Buffer): string {
  const head = bytes.toString('latin1', 0, 4);
  if (head.startsWith('\xFF\xD8')) return 'image/jpeg';
  return { '\x89PNG': 'image/png', GIF8: 'image/gif', RIFF: 'image/webp' }[head] ?? 'image/svg+xml';
}

/** An animation is shown halfway through, or as it ends if it stays so. */
function partsIn({ asset, form: name, action }: ArtSubject): Part[] {
  const form = formNamed(asset, name);
  if (!form || form.broken) return [];
  const rig = asset.rigging?.rig;
  const moves = rig && (rig.slots.length > 0 || action);
  const rehearsal = moves ? new Rehearsal(asset, rig, form, action?.clip ?? asset.rigging.idle ?? -1) : undefined;
  rehearsal?.atRest(action ? rehearsal.duration / (action.holds ? 1 : 2) : 0);
  return partsOf(asset, form, rehearsal);
}

function hrefOf(file: string): string {
  const bytes = readFileSync(file);
  return `data:${mediaTypeOf(bytes)};base64,${bytes.toString('base64')}`;
}

const scaleOf = ({ width, height }: Box): number => Math.min(LARGEST.width / width, LARGEST.height / height, 1);

function drawPart({ matrix, art, child, patches }: Part, folder: string, scale: number): string {
  if (patches?.length) return drawPatches(patches, scale, (page) => hrefOf(path.join(folder, page)));
  const text = child?.text;
  const placed = `transform="matrix(${matrix.join(' ')})"`;
  if (text) {
    const set = `font-size="${text.fontSize}" fill="${escapeXml(text.colour)}" font-family="sans-serif"`;
    return `<text ${placed} ${set} text-anchor="middle" dominant-baseline="central">${escapeXml(text.content)}</text>`;
  }
  const file = firstPictureOf(art);
  if (!art || !file) return '';

  const { x, y, width, height } = art.box;
  const href = hrefOf(path.join(folder, file.path));
  return `<image ${placed} x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none" href="${href}"/>`;
}

function framed(box: Box, content: string, mark: Matrix | undefined): string {
  const scale = scaleOf(box);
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
  const parts = partsIn(subject);
  const files = parts.flatMap(({ art, patches = [] }) =>
    [firstPictureOf(art) ?? [], ...new Set(patches.map(({ image }) => image))].flat(),
  );
  if (files.length === 0) return undefined;
  try {
    const bytes = files.reduce((sum, file) => sum + statSync(path.join(folder, file.path)).size, 0);
    if (bytes > MOST_BYTES) return undefined;
    const mark = subject.child === undefined ? undefined : parts.find(({ child }) => child?.name === subject.child);
    const box = boxAround(cornersOfParts(parts));
    return framed(box, parts.map((part) => drawPart(part, folder, scaleOf(box))).join(''), mark?.matrix);
  } catch {
    // A file can go between the build and the hover, which is still worth showing without it.
    return undefined;
  }
}
