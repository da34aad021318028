import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { inRoot, runNode, writeWhole } from './project.mjs';

const STAMP = inRoot('node_modules/.cache/juben/parser.sha256');

/**
 * Runs `langium generate`, unless server/generated/ was made from the grammar as it is now.
 * @returns {void}
 */
export function generateParser() {
  const grammars = readdirSync(inRoot('server'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.langium'))
    .sort()
    .map((file) => `server/${file}`);
  const hash = createHash('sha256');
  for (const file of ['langium-config.json', 'node_modules/langium-cli/package.json', ...grammars]) {
    hash.update(readFileSync(inRoot(file)));
  }
  const digest = hash.digest('hex');
  const generated = existsSync(inRoot('server/generated/module.ts')) && existsSync(STAMP);
  if (generated && readFileSync(STAMP, 'utf8') === digest) return;
  runNode(inRoot('node_modules/langium-cli/bin/langium.js'), ['generate']);
  writeWhole(STAMP, digest);
}
