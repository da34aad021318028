import type { LangiumDocument } from 'langium';
import type { DefinitionProvider } from 'langium/lsp';
import type { DefinitionParams, LocationLink } from 'vscode-languageserver';
import { linkTo } from '../links.js';
import type { SharedServices } from '../module.js';
import { rangeOf } from '../ranges.js';
import { namedAt } from './animation/names.js';
import { settingOf } from './animation/setting.js';
import { configOf } from './config-document.js';

/** Leads from a name in a graph, a montage or an actor.json to where it is given. */
export class ConfigDefinitionProvider implements DefinitionProvider {
  constructor(private readonly shared: SharedServices) {}

  getDefinition(document: LangiumDocument, { position }: DefinitionParams): LocationLink[] | undefined {
    const config = configOf(document);
    const setting = config && settingOf(this.shared.workspace.Projects, document.uri, config);
    const found = setting && namedAt(setting, document.textDocument.offsetAt(position));
    return found?.named.places().map((place) => linkTo(this.shared, rangeOf(document, found.span), place));
  }
}
