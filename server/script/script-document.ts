// What a Langium document holds when it is a script.
import type { LangiumDocument } from 'langium';
import type { Analysis } from '../../core/build/analysis.js';
import type { Sandbox } from '../../core/code/sandbox.js';
import type { Script } from '../../core/syntax/script.js';
import type * as ast from '../generated/ast.js';

/** The root of a script's tree. Its lines are in `script`, where documents can share them, so Langium has none to walk. */
export interface ScriptRoot extends ast.Script {
  readonly script: Script;
}

interface Build {
  readonly analysis: Analysis;
  readonly sandbox?: Sandbox;
  readonly root?: string;
}

const builds = new WeakMap<LangiumDocument, Build>();

export const isScriptDocument = (document: LangiumDocument): boolean => 'script' in document.parseResult.value;

/** The current parse. */
export const scriptOf = (document: LangiumDocument): Script => (document.parseResult.value as ScriptRoot).script;

/** The newest build. Requests wait for validation, so a feature gets the build of the current text. */
export const analysisOf = (document: LangiumDocument): Analysis | undefined => builds.get(document)?.analysis;

/** The sandbox of the newest build, if the script has 动画代码. */
export const sandboxOf = (document: LangiumDocument): Sandbox | undefined => builds.get(document)?.sandbox;

/** The URI of the project folder of the newest build. */
export const projectRootOf = (document: LangiumDocument): string | undefined => builds.get(document)?.root;

export function keepBuild(document: LangiumDocument, build: Build): void {
  builds.set(document, build);
}

export function dropBuild(document: LangiumDocument): void {
  builds.delete(document);
}
