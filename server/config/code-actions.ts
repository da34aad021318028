import type { LangiumDocument } from 'langium';
import { type CodeAction, CodeActionKind, type CodeActionParams } from 'vscode-languageserver';
import { actionOf, FixProvider, isWanted } from '../code-actions/fixes.js';
import type { SharedServices } from '../module.js';
import { isBlank, settingOf } from './animation/setting.js';
import { starterActions, starterText, starterTitle, WRITE_GRAPH } from './animation/starter-action.js';
import { starterFor } from './animation/starter.js';
import { configOf } from './config-document.js';
import { tableEdits, WRITE_TABLE } from './physics-table.js';

export class ConfigCodeActionProvider extends FixProvider {
  constructor(private readonly shared: SharedServices) {
    super();
  }

  override getCodeActions(document: LangiumDocument, params: CodeActionParams): CodeAction[] {
    return [
      ...this.starters(document, params),
      ...super.getCodeActions(document, params),
      ...this.tables(document, params),
    ];
  }

  private tables(document: LangiumDocument, params: CodeActionParams): CodeAction[] {
    const config = isWanted(WRITE_TABLE, params) ? configOf(document) : undefined;
    const asset = config?.is === 'actor' && this.shared.workspace.Projects.actorFileOf(document.uri)?.asset;
    const edits = asset ? tableEdits(config.file, asset) : [];
    return asset && edits.length > 0 ? [actionOf(document, `写出${asset.name}的布娃娃绑定表`, WRITE_TABLE, edits)] : [];
  }

  private starters(document: LangiumDocument, params: CodeActionParams): CodeAction[] {
    const config = configOf(document);
    const kind = [WRITE_GRAPH, CodeActionKind.QuickFix].find((each) => isWanted(each, params));
    const setting = config && kind && settingOf(this.shared.workspace.Projects, document.uri, config);
    if (!setting) return [];
    const { is, asset, project, text, root } = setting;
    if (is === 'actor') return kind === WRITE_GRAPH ? starterActions(this.shared, project, asset) : [];
    const starter = is === 'graph' && isBlank(config.file) ? starterFor(asset) : undefined;
    if (!starter) return [];
    // The writer's comments stay.
    const edit = root
      ? { start: root.offset, end: root.offset + root.length, text: starterText(starter).trimEnd() }
      : { start: text.length, end: text.length, text: `${/\S[^\n]*$/.test(text) ? '\n' : ''}${starterText(starter)}` };
    return [actionOf(document, starterTitle(asset, starter), kind, [edit])];
  }
}
