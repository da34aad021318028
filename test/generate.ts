// The npm scripts build everything first. This lets a bare `npx vitest FILE` run on sources alone.
import { generateParser } from '../scripts/parser.mjs';
import { generateMeshRoutines } from '../scripts/routines.mjs';

export function setup() {
  generateParser();
  generateMeshRoutines();
}
