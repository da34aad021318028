import type { DocumentValidator, LangiumDocument } from 'langium';
import type { Diagnostic } from 'vscode-languageserver';
import { lintActorFile } from '../../core/assets/actor.js';
import { lintAnimationFile } from '../../core/assets/graphs/sheets.js';
import type { Problem } from '../../core/diagnostics/problem.js';
import { lintLedger } from '../../core/ledger/lint.js';
import { lintParticles } from '../../core/particles/reading.js';
import { placeOf } from '../../core/project/project.js';
import { lintSettings } from '../../core/project/settings.js';
import { report } from '../problems.js';
import type { Projects } from '../workspace/projects.js';
import { configOf } from './config-document.js';

export class ConfigValidator implements DocumentValidator {
  constructor(private readonly projects: Projects) {}

  validateDocument(document: LangiumDocument): Promise<Diagnostic[]> {
    return Promise.resolve(report(document, this.problemsIn(document)));
  }

  private problemsIn(document: LangiumDocument): Problem[] {
    const config = configOf(document);
    const { uri } = document;
    if (!config) return [...(this.projects.exportFileOf(uri)?.problems ?? [])];
    if (config.is === 'actor') {
      const read = this.projects.actorFileOf(uri);
      return read?.text === config.file.text ? [...read.problems] : lintActorFile(config.file);
    }
    if (config.is === 'particles') {
      const read = this.projects.particleFileOf(uri);
      return read?.text === config.file.text ? [...read.problems] : lintParticles(config.file);
    }
    const project = this.projects.of(uri);
    if (config.is === 'settings') return lintSettings(config.file, project.animationTarget);
    if (config.is !== 'ledger') {
      const read = this.projects.animationFileOf(uri);
      return read?.text === config.file.text ? [...read.problems] : lintAnimationFile(config.is, config.file);
    }
    const spec = this.projects.specOf(uri, config.ledger);
    return lintLedger(config.ledger, { ...placeOf(project, uri.toString()), spec });
  }
}
