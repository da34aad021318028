// The npm scripts build everything first. This lets a bare `npx vitest FILE` run on sources alone.
export { generateParser as setup } from '../scripts/parser.mjs';
