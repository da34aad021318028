// Assembles the WebAssembly routines from their text.
import { readFileSync } from 'node:fs';
import loadWabt from 'wabt';
import { inRoot, writeWhole } from './project.mjs';

const wabt = await loadWabt();

/**
 * @param {string} file
 * @returns {Uint8Array}
 */
export function assemble(file) {
  const module = wabt.parseWat(file, readFileSync(inRoot(file), 'utf8'), { simd: true });
  module.validate();
  return module.toBinary({}).buffer;
}

/**
 * The core reads no files, so its routines become source.
 * @returns {void}
 */
export function generateMeshRoutines() {
  const entries = ['brush', 'coverage'].map((name) => `${name}: [${assemble(`core/draw/mesh/${name}.wat`).join()}]`);
  writeWhole(inRoot('core/draw/mesh/generated/routines.ts'), `export const ROUTINES = { ${entries.join(', ')} };\n`);
}
