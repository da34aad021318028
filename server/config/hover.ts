import { getNodePath, type JSONPath } from 'jsonc-parser';
import type { LangiumDocument, URI } from 'langium';
import type { HoverProvider } from 'langium/lsp';
import { type Hover, type HoverParams, MarkupKind } from 'vscode-languageserver';
import type { Field } from '../../core/json/format.js';
import { nodeAt, spanOf } from '../../core/json/tree.js';
import type { Ledger } from '../../core/ledger/ledger.js';
import { escapeMarkdown } from '../markdown.js';
import { measureMarkdown } from '../measure-hover.js';
import { rangeOf } from '../ranges.js';
import type { Projects } from '../workspace/projects.js';
import { aboutActor } from './actor-features.js';
import { aboutAnimation } from './animation/hover.js';
import { fieldIn } from './animation/offers.js';
import { settingOf } from './animation/setting.js';
import { configOf } from './config-document.js';
import { aboutCharacter, aboutFps, aboutRequired, aboutState, aboutToken, aboutTotals } from './ledger-hover.js';
import { ParticleFeatures } from './particles/features.js';
import { leafAt } from './paths.js';

export function fieldMarkdown({ title, description }: Field): string {
  return title === undefined
    ? ''
    : `**${title}**${description === undefined ? '' : `\n\n${escapeMarkdown(description)}`}`;
}

export class ConfigHoverProvider implements HoverProvider {
  constructor(private readonly projects: Projects) {}

  getHoverContent(document: LangiumDocument, { position }: HoverParams): Hover | undefined {
    const config = configOf(document);
    const offset = document.textDocument.offsetAt(position);
    const node = config?.file.root && leafAt(config.file.root, offset);
    if (!config || !node) return undefined;
    const path = getNodePath(node);
    const field = fieldIn(
      config.format,
      config.file.root,
      path.filter((step, i) => typeof step === 'string' || i < path.length - 1),
    );
    const told = field ? fieldMarkdown(field) : '';
    const actor = config.is === 'actor' ? this.projects.actorFileOf(document.uri) : undefined;
    const setting = settingOf(this.projects, document.uri, config);
    const remark = setting && aboutAnimation(setting, offset, path, told);
    const particles =
      config.is === 'particles' ? new ParticleFeatures(this.projects, document.uri, config.file) : undefined;
    const parts = remark
      ? remark.parts
      : config.is === 'ledger'
        ? this.aboutLedger(document.uri, config.ledger, path, told)
        : actor
          ? aboutActor(actor, path, node, told)
          : [told, particles?.remarkOn(node)];
    const value = parts.filter(Boolean).join('\n\n');
    return value
      ? { contents: { kind: MarkupKind.Markdown, value }, range: rangeOf(document, remark?.span ?? spanOf(node)) }
      : undefined;
  }

  /** `told` is what the schema says of the key. */
  private aboutLedger(uri: URI, ledger: Ledger, [key, index, member, state]: JSONPath, told: string): string[] {
    const { fps, blend, characters, file } = ledger;
    const reals = this.projects.realLengthsOf(uri, ledger);
    switch (key) {
      case 'designFps':
        return [told, fps === undefined ? '' : aboutFps(fps)];
      case 'blendMs':
        return [told, fps === undefined || !blend?.measure ? '' : measureMarkdown(blend.measure.durationMs, fps)];
      case 'hitFlashToken':
      case 'specRef':
        return [told, aboutToken(ledger, this.projects.specOf(uri, ledger))];
      case 'requiredStates':
        return index === undefined
          ? [told]
          : aboutRequired(ledger, reals, String(nodeAt(file.root, key, index)?.value));
      case 'characters': {
        if (index === undefined) return [told, aboutTotals(ledger)];
        const node = nodeAt(file.root, key, index);
        const character = characters.find((found) => found.node === node);
        if (!character) return [told];
        if (member === 'states' && typeof state === 'string') return aboutState(ledger, reals, character, state);
        return told ? aboutCharacter(ledger, reals, character) : [];
      }
      default:
        return [told];
    }
  }
}
