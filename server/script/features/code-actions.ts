import type { LangiumCoreServices, LangiumDocument } from 'langium';
import { type CodeAction, CodeActionKind, type CodeActionParams } from 'vscode-languageserver';
import { convertDialogue, isScript } from '../../../core/screenplay/convert.js';
import type { Script } from '../../../core/syntax/script.js';
import type { Span } from '../../../core/text/span.js';
import { actionOf, CONVERT_DIALOGUE, FixProvider, isWanted } from '../../code-actions/fixes.js';
import { starterActions, WRITE_GRAPH } from '../../config/animation/starter-action.js';
import type { SharedServices } from '../../module.js';
import { spanOfRange } from '../../text-edits.js';
import { readScript } from '../live-script.js';
import { scriptOf } from '../script-document.js';
import { artSubjectOf } from './art/subject.js';
import { lineIndexAt } from './places/lines.js';
import { occurrenceAt } from './places/occurrences.js';

/** The pasted lines round an offset, as far as the script above and below them. */
function pasteAround(script: Script, offset: number): Span | undefined {
  const { lines, text } = script;
  const at = lineIndexAt(script, offset);
  const reading = lines[at]?.reading;
  if (!reading?.shape.clauses.length || isScript(reading)) return undefined;
  const above = lines.findLastIndex((line, i) => i < at && isScript(line.reading));
  const below = lines.find((line, i) => i > at && isScript(line.reading));
  return { start: lines[above + 1]?.offset ?? 0, end: below?.offset ?? text.length };
}

export class ScriptCodeActionProvider extends FixProvider {
  constructor(
    private readonly services: LangiumCoreServices,
    private readonly shared: SharedServices,
  ) {
    super();
  }

  override getCodeActions(document: LangiumDocument, params: CodeActionParams): CodeAction[] {
    return [
      ...super.getCodeActions(document, params),
      ...this.conversions(document, params),
      ...this.starters(document, params),
    ];
  }

  private starters(document: LangiumDocument, params: CodeActionParams): CodeAction[] {
    const found = isWanted(WRITE_GRAPH, params) ? occurrenceAt(document, params.range.start) : undefined;
    if (found?.occurrence.meaning?.is !== 'actor') return [];
    const asset = artSubjectOf(found.occurrences.analysis, found.occurrence.clause, found.occurrence.entity)?.asset;
    return asset?.rigging ? starterActions(this.shared, this.shared.workspace.Projects.of(document.uri), asset) : [];
  }

  private conversions(document: LangiumDocument, params: CodeActionParams): CodeAction[] {
    const kind = [CONVERT_DIALOGUE, CodeActionKind.QuickFix].find((each) => isWanted(each, params));
    if (!kind) return [];
    const script = scriptOf(document);
    const selection = spanOfRange(document, params.range);
    const isCommand = params.context.only?.every((asked) => asked === CONVERT_DIALOGUE) ?? false;
    const unselected = (): Span | undefined =>
      isCommand ? { start: 0, end: script.text.length } : pasteAround(script, selection.start);
    // The quick fix of a problem's hover asks for the problem's range, which nobody selected.
    const within = selection.end > selection.start && kind === CONVERT_DIALOGUE ? selection : unselected();
    if (!within) return [];
    const { edits, speeches } = convertDialogue(script, within, (text) => readScript(this.services, text));
    return speeches > 0 ? [actionOf(document, `把对话转成剧本（${speeches} 句台词）`, kind, edits)] : [];
  }
}
