// What completion, hover and "go to definition" know of a particle file beyond its schema.
import { getNodePath, type JSONPath, type Node } from 'jsonc-parser';
import { type URI, UriUtils } from 'langium';
import { clipNamesOf } from '../../../core/assets/particles/effect-file.js';
import type { JsonFile } from '../../../core/json/json-file.js';
import { nodeAt, spanOf } from '../../../core/json/tree.js';
import { tidyName } from '../../../core/particles/file.js';
import { crowdOf } from '../../../core/particles/lint/values.js';
import { textOf } from '../../../core/particles/lint/written.js';
import { particlesIn } from '../../../core/particles/reading.js';
import { particleFieldAt } from '../../../core/particles/schema/file.js';
import type { Asset, MediaFile } from '../../../core/project/catalogue.js';
import type { Place } from '../../../core/project/inventory.js';
import { LineIndex } from '../../../core/text/line-index.js';
import { escapeMarkdown } from '../../markdown.js';
import { markdownImage } from '../../script/features/art/markdown-image.js';
import { thumbnailOf } from '../../script/features/art/thumbnail.js';
import type { Projects } from '../../workspace/projects.js';
import type { Offer } from '../offer.js';
import { isKey } from '../paths.js';

interface FoundImage {
  readonly file: MediaFile;
  readonly width: number;
  readonly height: number;
  readonly root: URI;
}

function imageMarkdown({ file, width, height, root }: FoundImage): string {
  const box = { x: 0, y: 0, width, height };
  const forms = [{ name: '', box, art: { is: 'still', box, file } } as const];
  const asset: Asset = { name: '', aliases: [], kind: '粒子特效', forms, children: [], actions: [] };
  const svg = thumbnailOf({ asset }, root.fsPath);
  return [svg && markdownImage(svg), `${width} × ${height}`].filter(Boolean).join('\n\n');
}

export class ParticleFeatures {
  constructor(
    private readonly projects: Projects,
    private readonly uri: URI,
    private readonly json: JsonFile,
  ) {}

  /** Undefined where the schema's examples say it all. */
  offersAt(path: JSONPath): Offer[] | undefined {
    const field = particleFieldAt(path);
    switch (field?.control) {
      case 'choice':
        return field.choices?.map(({ value, title }) => ({ value, detail: title, alias: title }));
      case 'image':
        return this.projects.particleFileOf(this.uri)?.folder.choices.map((value) => ({ value, detail: '图片' }));
      case 'path':
        return particlesIn({ ...this.json, brokenAt: undefined })?.paths.map(({ name }) => ({
          value: name,
          detail: '路径',
        }));
      case 'character':
        return this.rigged.map(({ name, kind }) => ({ value: name, detail: kind }));
      case 'animation': {
        const name = textOf(nodeAt(this.json.root, ...path.slice(0, -1), 'character'));
        const named = this.rigged.filter((asset) => asset.name === name);
        return named.flatMap(clipNamesOf).map((value) => ({ value, detail: '动画' }));
      }
      default:
        return undefined;
    }
  }

  /** Markdown to follow what the schema says of the key. */
  remarkOn(node: Node): string {
    const path = getNodePath(node);
    const field = particleFieldAt(path);
    if (field?.choices) return field.choices.map(({ value, title }) => `- \`${value}\`：${title}`).join('\n');
    const image = this.imageAt(node);
    if (image) return imageMarkdown(image);
    const [list, index, key] = path;
    const system = list === 'systems' && typeof index === 'number' && particlesIn(this.json)?.systems[index];
    if (!system || !['emission', 'lifetime', 'maxParticles'].includes(String(key))) return '';
    return `${escapeMarkdown(system.name)} 最多同时有约 ${Math.min(crowdOf(system), system.maxParticles)} 个粒子。`;
  }

  definitionOf(node: Node): Place | undefined {
    const control = isKey(node) ? undefined : particleFieldAt(getNodePath(node))?.control;
    const name = tidyName(textOf(node));
    if (control === 'path') {
      const index = particlesIn(this.json)?.paths.findIndex((path) => path.name === name) ?? -1;
      const path = nodeAt(this.json.root, 'paths', index);
      if (!path) return undefined;
      const [lines, { start, end }] = [new LineIndex(this.json.text), spanOf(nodeAt(path, 'name') ?? path)];
      return { uri: this.uri.toString(), range: { start: lines.positionAt(start), end: lines.positionAt(end) } };
    }
    const { root, library } = this.projects.of(this.uri);
    const file = control === 'character' ? library.sources.get(name)?.skeletonPath : this.imageAt(node)?.file.path;
    return root && file !== undefined ? { uri: UriUtils.joinPath(root.uri, file).toString() } : undefined;
  }

  private get rigged(): Asset[] {
    return this.projects.of(this.uri).catalogue.assets.filter(({ rigging }) => rigging);
  }

  private imageAt(node: Node): FoundImage | undefined {
    if (isKey(node) || particleFieldAt(getNodePath(node))?.control !== 'image') return undefined;
    const image = this.projects.particleFileOf(this.uri)?.folder.images(textOf(node));
    const { root } = this.projects.of(this.uri);
    return image?.file && root && { ...image, file: image.file, root: root.uri };
  }
}
