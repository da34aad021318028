import { DefaultServiceRegistry, type LangiumCoreServices, type URI } from 'langium';
import { CONFIG_LANGUAGE } from '../config/config-document.js';
import { JubenLanguageMetaData } from '../generated/module.js';

export const isScriptName = (uri: URI): boolean => /\.juben$/i.test(uri.path);

/** A script is known by its editor's language or its name. Anything else is a config, which is silent unless it is ours. */
export class LanguageRegistry extends DefaultServiceRegistry {
  override getServices(uri: URI): LangiumCoreServices {
    const isScript = isScriptName(uri) || this.textDocuments?.get(uri)?.languageId === JubenLanguageMetaData.languageId;
    const { languageId } = isScript ? JubenLanguageMetaData : CONFIG_LANGUAGE;
    return this.languageIdMap.get(languageId) ?? super.getServices(uri);
  }
}
