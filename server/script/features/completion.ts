import type { LangiumDocument } from 'langium';
import type { CompletionProvider, CompletionProviderOptions, LangiumServices } from 'langium/lsp';
import { CompletionTriggerKind, type CompletionList, type CompletionParams, type Range } from 'vscode-languageserver';
import { shift, type Span } from '../../../core/text/span.js';
import { rangeOf } from '../../ranges.js';
import { lineBreakOf } from '../../text-edits.js';
import { liveScriptOf } from '../live-script.js';
import { analysisOf } from '../script-document.js';
import { cursorIn } from './completion/cursor.js';
import { dialogueItem } from './completion/dialogue-item.js';
import { expectationsAfter, isComplete } from './completion/expectations.js';
import { itemsOf } from './completion/items.js';
import { Scope } from './completion/scope.js';
import { search } from './completion/search.js';
import { setUpItems } from './completion/set-up-items.js';
import { lineIndexAt } from './places/lines.js';

/** Completes from the cursor's line and the newest analysis, and never waits for a build of its own. */
export class ScriptCompletionProvider implements CompletionProvider {
  readonly completionOptions: CompletionProviderOptions = {
    triggerCharacters: ['【', '[', '［', '的', '】', ']', '］'],
  };
  private snippets = false;

  constructor(private readonly services: LangiumServices) {
    services.shared.lsp.LanguageServer.onInitialize(({ capabilities }) => {
      this.snippets = capabilities.textDocument?.completion?.completionItem?.snippetSupport === true;
    });
  }

  getCompletion(document: LangiumDocument, { position, context }: CompletionParams): CompletionList {
    const script = liveScriptOf(this.services, document);
    const offset = document.textDocument.offsetAt(position);
    const line = script.lines[lineIndexAt(script, offset)];
    if (!line) return { isIncomplete: false, items: [] };
    const rangeInLine = (span: Span): Range => rangeOf(document, shift(span, line.offset));
    const dialogue = dialogueItem(line.reading, offset - line.offset, rangeInLine);
    if (dialogue) return { isIncomplete: true, items: [dialogue] };
    const cursor = cursorIn(line.reading.shape, offset - line.offset);
    if (!cursor) return { isIncomplete: false, items: [] };

    const scope = new Scope(script, analysisOf(document), line, cursor);
    // A list that opened by itself at the end of a whole clause would take the Enter that was meant for a new line.
    const unasked = context?.triggerKind === CompletionTriggerKind.TriggerCharacter;
    if (unasked && cursor.draft.start === cursor.column && expectationsAfter(scope, cursor.atoms).some(isComplete)) {
      return { isIncomplete: false, items: [] };
    }
    const lineText = line.reading.shape.text;
    const setting = {
      cursor,
      lineText,
      lineBreak: lineBreakOf(document),
      snippets: this.snippets,
      rangeOf: rangeInLine,
    };
    const items = [...itemsOf(search(scope, cursor, lineText), setting), ...setUpItems(scope, line, setting)];
    // Only the server can match pinyin, so the editor has to ask again after each keystroke.
    return { isIncomplete: true, items };
  }
}
