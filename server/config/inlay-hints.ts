import type { LangiumDocument } from 'langium';
import type { InlayHintProvider } from 'langium/lsp';
import { MarkupKind, type InlayHint, type InlayHintParams } from 'vscode-languageserver';
import { spanOf } from '../../core/json/tree.js';
import { residualLimit } from '../../core/ledger/frames.js';
import { measureMarkdown } from '../measure-hover.js';
import { spanOfRange } from '../text-edits.js';
import type { Projects } from '../workspace/projects.js';
import { hintsIn } from './animation/hints.js';
import { settingOf } from './animation/setting.js';
import { configOf } from './config-document.js';

/** The frames beside each state of a ledger, and beside the times and clips of a graph or a montage. */
export class ConfigInlayHintProvider implements InlayHintProvider {
  constructor(private readonly projects: Projects) {}

  getInlayHints(document: LangiumDocument, { range }: InlayHintParams): InlayHint[] {
    const config = configOf(document);
    const wanted = spanOfRange(document, range);
    const setting = config && settingOf(this.projects, document.uri, config);
    if (setting) {
      return hintsIn(setting)
        .filter(({ offset }) => wanted.start <= offset && offset <= wanted.end)
        .map(({ offset, label, markdown }) => ({
          position: document.textDocument.positionAt(offset),
          label,
          tooltip: markdown === undefined ? undefined : { kind: MarkupKind.Markdown, value: markdown },
          paddingLeft: true,
        }));
    }
    const fps = config?.is === 'ledger' ? config.ledger.fps : undefined;
    if (config?.is !== 'ledger' || fps === undefined) return [];
    const { blend, characters } = config.ledger;

    const lengths = [...(blend ? [blend] : []), ...characters.flatMap(({ states }) => [...states.values()])];
    return lengths.flatMap(({ value, measure }): InlayHint[] => {
      const end = value ? spanOf(value).end : -1;
      if (!measure || end < wanted.start || end > wanted.end) return [];
      const { frames, durationMs, residualMs } = measure;
      const residual = residualMs > residualLimit(fps) ? ` 余 ${residualMs} 毫秒` : '';
      return [
        {
          position: document.textDocument.positionAt(end),
          label: `= ${frames} 帧${value?.type === 'string' ? ` · ${durationMs} 毫秒` : residual}`,
          tooltip: { kind: MarkupKind.Markdown, value: measureMarkdown(durationMs, fps) },
          paddingLeft: true,
        },
      ];
    });
  }
}
