import type { LangiumDocument } from 'langium';
import type { CompletionProvider, CompletionProviderOptions, LangiumServices } from 'langium/lsp';
import { CompletionTriggerKind, type CompletionList, type CompletionParams } from 'vscode-languageserver';
import { shift } from '../../../core/text/span.js';
import { rangeOf } from '../../ranges.js';
import { analysisOf, scriptOf } from '../script-document.js';
import { cursorIn } from './completion/cursor.js';
import { expectationsAfter, isComplete } from './completion/expectations.js';
import { itemsOf } from './completion/items.js';
import { Scope } from './completion/scope.js';
import { search } from './completion/search.js';
import { lineIndexAt } from './places/lines.js';

/** Completes from the cursor's line and the newest analysis, and never waits for a build of its own. */
export class ScriptCompletionProvider implements CompletionProvider {
  readonly completionOptions: CompletionProviderOptions = {
    triggerCharacters: ['【', '[', '［', '的', '】', ']', '］'],
  };
  private snippets = false;

  constructor(services: LangiumServices) {
    services.shared.lsp.LanguageServer.onInitialize(({ capabilities }) => {
      this.snippets = capabilities.textDocument?.completion?.completionItem?.snippetSupport === true;
    });
  }

  getCompletion(document: LangiumDocument, { position, context }: CompletionParams): CompletionList {
    const script = scriptOf(document);
    const offset = document.textDocument.offsetAt(position);
    const line = script.lines[lineIndexAt(script, offset)];
    const cursor = line && cursorIn(line.reading.shape, offset - line.offset);
    if (!line || !cursor) return { isIncomplete: false, items: [] };

    const scope = new Scope(script, analysisOf(document), line, cursor);
    // A list that opened by itself at the end of a whole clause would take the Enter that was meant for a new line.
    const unasked = context?.triggerKind === CompletionTriggerKind.TriggerCharacter;
    if (unasked && cursor.draft.start === cursor.column && expectationsAfter(scope, cursor.atoms).some(isComplete)) {
      return { isIncomplete: false, items: [] };
    }
    const lineText = line.reading.shape.text;
    const items = itemsOf(search(scope, cursor, lineText), {
      cursor,
      lineText,
      snippets: this.snippets,
      rangeOf: (span) => rangeOf(document, shift(span, line.offset)),
    });
    // Only the server can match pinyin, so the editor has to ask again after each keystroke.
    return { isIncomplete: true, items };
  }
}
