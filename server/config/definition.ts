import type { LangiumDocument } from 'langium';
import type { DefinitionProvider } from 'langium/lsp';
import type { DefinitionParams, LocationLink } from 'vscode-languageserver';
import { spanOf } from '../../core/json/tree.js';
import { linkTo } from '../links.js';
import type { SharedServices } from '../module.js';
import { rangeOf } from '../ranges.js';
import { namedAt } from './animation/names.js';
import { settingOf } from './animation/setting.js';
import { configOf } from './config-document.js';
import { ParticleFeatures } from './particles/features.js';
import { leafAt } from './paths.js';

/** Leads from a name in a graph, a montage, a particle file or an actor.json to where it is given. */
export class ConfigDefinitionProvider implements DefinitionProvider {
  constructor(private readonly shared: SharedServices) {}

  getDefinition(document: LangiumDocument, { position }: DefinitionParams): LocationLink[] | undefined {
    const config = configOf(document);
    if (config?.is === 'particles') {
      const node = config.file.root && leafAt(config.file.root, document.textDocument.offsetAt(position));
      const place =
        node && new ParticleFeatures(this.shared.workspace.Projects, document.uri, config.file).definitionOf(node);
      return place && [linkTo(this.shared, rangeOf(document, spanOf(node)), place)];
    }
    const setting = config && settingOf(this.shared.workspace.Projects, document.uri, config);
    const found = setting && namedAt(setting, document.textDocument.offsetAt(position));
    return found?.named.places().map((place) => linkTo(this.shared, rangeOf(document, found.span), place));
  }
}
