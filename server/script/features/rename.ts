import type { LangiumCoreServices, LangiumDocument } from 'langium';
import type { RenameProvider } from 'langium/lsp';
import type { Position, Range, RenameParams, TextDocumentPositionParams, WorkspaceEdit } from 'vscode-languageserver';
import { analyse } from '../../../core/build/analyse.js';
import { named } from '../../../core/diagnostics/phrasing.js';
import { applyEdits } from '../../../core/text/span.js';
import { rangeOf } from '../../ranges.js';
import { textEditsOf } from '../../text-edits.js';
import { sandboxOf, type ScriptRoot } from '../script-document.js';
import { occurrenceAt, type Found } from './places/occurrences.js';
import { newMistake, playsAlike } from './rename/comparison.js';
import { refuse, Renaming } from './rename/renaming.js';

const nameAt = (document: LangiumDocument, position: Position): Found =>
  occurrenceAt(document, position) ?? refuse('请把光标放在演员、标签、分镜、动作、动画代码或循环的名字上。');

export class ScriptRenameProvider implements RenameProvider {
  constructor(private readonly services: LangiumCoreServices) {}

  prepareRename(document: LangiumDocument, { position }: TextDocumentPositionParams): Range {
    return rangeOf(document, new Renaming(nameAt(document, position)).span);
  }

  rename(document: LangiumDocument, { position, newName }: RenameParams): WorkspaceEdit {
    const found = nameAt(document, position);
    const renaming = new Renaming(found);
    const name = renaming.nameMeantBy(newName);
    const edits = renaming.editsFor(name);

    // Names reach one another by sound and by reading order, so only a build can tell that the new one is harmless.
    const before = found.occurrences.analysis;
    const { script } = this.services.parser.LangiumParser.parse<ScriptRoot>(
      applyEdits(before.script.text, edits),
    ).value;
    const after = analyse(script, before.catalogue, sandboxOf(document));
    const mistake = newMistake(before, after);
    if (mistake) refuse(`改成${named(name)}以后，第 ${mistake[0] + 1} 行会出问题：${mistake[1].message}`);
    if (!playsAlike(before.film, after.film, [renaming.name, name]))
      refuse(`改成${named(name)}以后，有的句子会换了意思，演出来就不一样了。请换一个名字。`);

    return { changes: { [document.textDocument.uri]: textEditsOf(document, edits) } };
  }
}
