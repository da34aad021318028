import path from 'node:path';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node.js';
import { SPINE_EXPORT_REQUEST, type SpineOutcome } from '../../core/panel/particles/preview.js';
import { Draft } from '../export/draft.js';
import { announce, complain } from '../export/outcome.js';
import { pickFile } from '../export/target.js';
import { isParticleFile, SUFFIX } from './particle-files.js';

const MOST_PROBLEMS = 3;

async function write(target: string, text: string): Promise<void> {
  const draft = await Draft.beside(target);
  try {
    await draft.write(new TextEncoder().encode(text));
    await draft.publish();
  } finally {
    await draft.discard();
  }
}

/** The export is made and checked first, so that nobody chooses a place for one that then fails. */
async function run(client: LanguageClient, uri: vscode.Uri | undefined): Promise<void> {
  if (!uri || !isParticleFile(uri)) throw new Error(vscode.l10n.t('Open a file whose name ends in {0} first.', SUFFIX));
  const outcome = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: vscode.l10n.t('Exporting to Spine') },
    () => client.sendRequest<SpineOutcome>(SPINE_EXPORT_REQUEST, { uri: uri.toString() }),
  );
  if ('problems' in outcome) throw new Error(outcome.problems.slice(0, MOST_PROBLEMS).join(' '));
  const target = await pickFile(path.dirname(uri.fsPath), path.parse(outcome.name).name, 'json');
  if (target === undefined) return;
  if (isParticleFile(vscode.Uri.file(target)))
    throw new Error(vscode.l10n.t('Choose another name: this one is a particle effect’s.'));
  await write(target, outcome.text);
  const { bones, keysBefore, keysAfter } = outcome.report;
  void announce(
    target,
    outcome.notices,
    vscode.l10n.t('{0} bones. {1} keys were reduced to {2}.', bones, keysBefore, keysAfter),
  );
}

export const exportToSpine = (client: LanguageClient, uri: vscode.Uri | undefined): Promise<void> =>
  run(client, uri).catch(complain);
