import type { LangiumDocument } from 'langium';
import type { Formatter } from 'langium/lsp';
import type { DocumentRangeFormattingParams, TextEdit } from 'vscode-languageserver';
import { formatEdits } from '../../../core/format/format.js';
import { spanOfRange, textEditsOf } from '../../text-edits.js';
import { scriptOf } from '../script-document.js';

/** A script has one clean spelling, so the editor's tab settings play no part. */
export class ScriptFormatter implements Formatter {
  /** Rewriting a line while an input method composes in it would break the composition. */
  readonly formatOnTypeOptions = undefined;

  formatDocument(document: LangiumDocument): TextEdit[] {
    return textEditsOf(document, formatEdits(scriptOf(document)));
  }

  formatDocumentRange(document: LangiumDocument, { range }: DocumentRangeFormattingParams): TextEdit[] {
    return textEditsOf(document, formatEdits(scriptOf(document), spanOfRange(document, range)));
  }

  formatDocumentOnType(): TextEdit[] {
    return [];
  }
}
