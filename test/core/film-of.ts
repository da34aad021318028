// Builds a script's text with the real parser and sandbox, and no project on disk.
import { URI } from 'langium';
import type { Analysis } from '../../core/build/analysis.js';
import { analyse, needsSandbox } from '../../core/build/analyse.js';
import { EMPTY_CATALOGUE, type Catalogue } from '../../core/project/catalogue.js';
import { Player } from '../../core/scene/player.js';
import type { Script } from '../../core/syntax/script.js';
import { createServices } from '../../server/module.js';
import { sharedSandbox } from '../../server/sandbox.js';
import type { ScriptRoot } from '../../server/script/script-document.js';

/** A parser of its own, which has seen no line yet. */
export function newParser(): (text: string) => Script {
  const parser = createServices().ServiceRegistry.getServices(URI.file('/剧本.juben')).parser.LangiumParser;
  return (text) => parser.parse<ScriptRoot>(text).value.script;
}

export const parse = newParser();

export async function analyseText(text: string, catalogue: Partial<Catalogue> = {}): Promise<Analysis> {
  const script = parse(text);
  return analyse(
    script,
    { ...EMPTY_CATALOGUE, ...catalogue },
    needsSandbox(script) ? await sharedSandbox() : undefined,
  );
}

export async function playerOf(text: string, catalogue: Partial<Catalogue> = {}): Promise<Player> {
  const { film, script } = await analyseText(text, catalogue);
  return new Player(film, needsSandbox(script) ? await sharedSandbox() : undefined);
}
