// What the scripts share. It needs nothing but Node, since some of them run before anything is installed.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = path.resolve(fileURLToPath(new URL('..', import.meta.url)));

/**
 * @param {...string} parts
 * @returns {string}
 */
export const inRoot = (...parts) => path.resolve(ROOT, ...parts);

/**
 * @typedef {object} Manifest
 * @property {string} [name]
 * @property {string} [version]
 * @property {string} [license]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 */

/**
 * A folder's package.json, or nothing in it where there is none.
 * @param {string} folder
 * @returns {Manifest}
 */
export function manifestIn(folder) {
  const file = inRoot(folder, 'package.json');
  /** @type {unknown} */
  const manifest = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return /** @type {Manifest} */ (manifest);
}

/**
 * Writes under a temporary name first, so that a running editor or test never reads half a file.
 * @param {string} file
 * @param {string | Uint8Array} content
 * @param {number} [mode]
 * @returns {void}
 */
export function writeWhole(file, content, mode) {
  mkdirSync(path.dirname(file), { recursive: true });
  const temporary = `${file}.${randomUUID()}.tmp`;
  writeFileSync(temporary, content, { mode });
  renameSync(temporary, file);
}

/**
 * Runs a script with this Node, and throws if it fails.
 * @param {string} script
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {void}
 */
export function runNode(script, args, cwd = ROOT) {
  const { status, signal, error } = spawnSync(process.execPath, [script, ...args], { cwd, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) throw new Error(`${[path.basename(script), ...args].join(' ')} ended with ${signal ?? status}.`);
}

/** Where `npm run package` writes the extension. */
export const VSIX = inRoot(`juben-${manifestIn('.').version ?? ''}.vsix`);
