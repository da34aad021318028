import type { DocumentValidator, LangiumDocument } from 'langium';
import type { Diagnostic } from 'vscode-languageserver';
import { withFaults } from '../../core/assets/first-uses.js';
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
    const { catalogue, library, root } = this.projects.of(document.uri);
    const analysis = withFaults(analyse(script, catalogue, sandbox), library.faults);
    keepBuild(document, { analysis, sandbox, root: root?.uri.toString() });
    return report(document, analysis.problems);
  }
}
