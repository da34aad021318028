import type { LangiumDocument } from 'langium';
import type { InlayHintProvider } from 'langium/lsp';
import { MarkupKind, type InlayHint, type InlayHintParams } from 'vscode-languageserver';
import { spanOf } from '../../core/json/tree.js';
import { residualLimit } from '../../core/ledger/frames.js';
import { measureMarkdown } from '../measure-hover.js';
import { spanOfRange } from '../text-edits.js';
import { configOf } from './config-document.js';

/** The frames beside each state of a ledger, and beside its blend. */
export class ConfigInlayHintProvider implements InlayHintProvider {
  getInlayHints(document: LangiumDocument, { range }: InlayHintParams): InlayHint[] {
    const config = configOf(document);
    const fps = config?.is === 'ledger' ? config.ledger.fps : undefined;
    if (config?.is !== 'ledger' || fps === undefined) return [];
    const { blend, characters } = config.ledger;
    const wanted = spanOfRange(document, range);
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
