import * as vscode from 'vscode';

export const SUFFIX = '.particles.json';

export const isParticleFile = ({ scheme, path }: vscode.Uri): boolean =>
  scheme === 'file' && path.toLowerCase().endsWith(SUFFIX);
