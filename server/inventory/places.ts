// Where an asset, one of its forms or one of its children is to be found.
import type { Node } from 'jsonc-parser';
import { UriUtils } from 'langium';
import type { ActorFile } from '../../core/assets/actor.js';
import { SECTIONS } from '../../core/assets/parts.js';
import { readJson } from '../../core/json/json-file.js';
import { membersOf, nodeAt, spanOf } from '../../core/json/tree.js';
import type { Asset, AssetForm, MediaFile } from '../../core/project/catalogue.js';
import type { Place } from '../../core/project/inventory.js';
import { LineIndex } from '../../core/text/line-index.js';
import type { Span } from '../../core/text/span.js';
import { cleanName } from '../../core/text/spelling.js';
import type { OpenProject } from '../workspace/projects.js';

const fileOf = ({ art, sound }: AssetForm): MediaFile | undefined =>
  art?.is === 'sequence' ? art.files[0] : (art ?? sound)?.file;

export class AssetPlaces {
  readonly actorFile?: ActorFile;
  private readonly tree?: Node;
  private readonly lines: LineIndex;

  constructor(
    private readonly project: OpenProject,
    private readonly asset: Asset,
  ) {
    const { sources, actorFiles } = project.library;
    this.actorFile = actorFiles.find(({ path }) => path === sources.get(asset.name)?.actorPath);
    this.tree = this.actorFile && readJson(this.actorFile.text).root;
    this.lines = new LineIndex(this.actorFile?.text ?? '');
  }

  /** A file, as no editor opens a folder: its actor.json if it is made of parts, or else its first form's. */
  get whole(): Place | undefined {
    const [first] = this.asset.forms;
    const drawn = this.asset.children.length === 0 && first ? this.form(first.name) : undefined;
    return drawn ?? this.at(this.actorFile?.path) ?? this.brokenFile();
  }

  form(name: string): Place | undefined {
    const form = this.asset.forms.find((each) => each.name === name);
    if (!form) return undefined;
    if (form.broken) return this.brokenFile(name);
    return this.keyIn(['poses'], name) ?? this.at(fileOf(form)?.path ?? this.actorFile?.path);
  }

  child(name: string): Place | undefined {
    return this.keyIn([...SECTIONS.keys()], name);
  }

  inActorFile({ start, end }: Span): Place | undefined {
    const file = this.at(this.actorFile?.path);
    return file && { ...file, range: { start: this.lines.positionAt(start), end: this.lines.positionAt(end) } };
  }

  private brokenFile(form?: string): Place | undefined {
    const faults = this.project.library.faults.filter(({ name }) => name === this.asset.name);
    const isOfForm = (path: string): boolean =>
      path.split('/').some((step, depth) => depth > 2 && cleanName(step.replace(/\.[^.]+$/, '')) === form);
    return this.at((faults.find(({ path }) => isOfForm(path)) ?? faults[0])?.path);
  }

  private keyIn(sections: readonly string[], name: string): Place | undefined {
    const members = sections.flatMap((section) => [...membersOf(nodeAt(this.tree, section)).values()]);
    const key = members.find((member) => cleanName(member.name) === name)?.key;
    return key && this.inActorFile(spanOf(key));
  }

  private at(path: string | undefined): Place | undefined {
    const { root } = this.project;
    return root && path !== undefined ? { uri: UriUtils.joinPath(root.uri, path).toString() } : undefined;
  }
}
