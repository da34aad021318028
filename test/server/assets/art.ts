// Real files for projects to be made of.
import fs from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { Batch } from '../../../server/batch.js';
import { analysisOf } from '../../../server/script/script-document.js';
import { type Files, projectWith } from '../project-folder.js';

export const sample = (name: string) => fs.readFileSync(new URL(`samples/${name}`, import.meta.url));

export function picture(width = 40, height = 20, type: 'png' | 'jpeg' | 'webp' = 'png') {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').fillRect(0, 0, width, height);
  return type === 'png' ? canvas.encodeSync('png') : canvas.encodeSync(type);
}

export const svg = (attributes: string, body = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;

/** Builds a script beside files whose paths start inside 素材/. */
export async function buildWith(art: Files, script = '【1】秒后。\n', others: Files = {}) {
  const inFolder = Object.entries(art).map(([name, content]) => [`素材/${name}`, content] as const);
  const project = projectWith({ ...Object.fromEntries(inFolder), ...others, '戏.juben': script });
  const batch = new Batch();
  async function look() {
    await batch.refresh();
    const document = await batch.open(project.pathOf('戏.juben'));
    const { catalogue, problems } = analysisOf(document)!;
    const asset = (name: string) => catalogue.assets.find((one) => one.name === name)!;
    const forms = (name: string) => asset(name).forms.map((form) => form.name);
    const { faults } = batch.services.workspace.Projects.of(document.uri).library;
    return { assets: catalogue.assets, asset, forms, problems, faults: faults.map(({ problem }) => problem) };
  }
  return { ...project, ...(await look()), batch, look };
}
