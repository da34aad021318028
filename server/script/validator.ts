import type { DocumentValidator, LangiumDocument } from 'langium';
import type { Diagnostic } from 'vscode-languageserver';
import { analyse, needsSandbox } from '../../core/build/analyse.js';
import { report } from '../problems.js';
import { sharedSandbox } from '../sandbox.js';
import type { Projects } from '../workspace/projects.js';
import { keepBuild, scriptOf } from './script-document.js';

/** Validating a script is building it: every other feature reads the analysis that this leaves. */
export class ScriptValidator implements DocumentValidator {
  constructor(private readonly projects: Projects) {}

  async validateDocument(document: LangiumDocument): Promise<Diagnostic[]> {
    const script = scriptOf(document);
    const sandbox = needsSandbox(script) ? await sharedSandbox() : undefined;
    const analysis = analyse(script, this.projects.of(document.uri).catalogue, sandbox);
    keepBuild(document, { analysis, sandbox });
    return report(document, analysis.problems);
  }
}
