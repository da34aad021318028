import type { LangiumCoreServices, LangiumDocument } from 'langium';
import type { Script } from '../../core/syntax/script.js';
import { scriptOf, type ScriptRoot } from './script-document.js';

export const readScript = ({ parser }: LangiumCoreServices, text: string): Script =>
  parser.LangiumParser.parse<ScriptRoot>(text).value.script;

/** The parse of the text as it is now, for requests that do not wait for its build. Only changed lines are read. */
export function liveScriptOf(services: LangiumCoreServices, document: LangiumDocument): Script {
  const [built, text] = [scriptOf(document), document.textDocument.getText()];
  return built.text === text ? built : readScript(services, text);
}
