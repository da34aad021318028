// The project that a reader has at the end of the manual's tutorial.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createProject } from '../server/new-project.js';
import { inRoot } from './project.mjs';

const TUTORIAL_PAGE = 'docs/manual/做一整集.md';

/** Each step's lines go after those of the step before. */
export function tutorialSteps(): string[] {
  const page = readFileSync(inRoot(TUTORIAL_PAGE), 'utf8').replaceAll('\r\n', '\n');
  return Array.from(page.matchAll(/(?<=^```juben\n)[^]*?(?=^```$)/gm), ([step]) => step);
}

/** Makes the project in an empty folder, and gives its script's path. */
export function followTutorial(folder: string): string {
  const project = createProject({ folder, shape: 'landscape', samples: true });
  if ('failedAt' in project) throw new Error(`Could not make ${project.failedAt} (${project.code}).`);
  const script = path.join(folder, project.script);
  writeFileSync(script, tutorialSteps().join('\n'));
  return script;
}
