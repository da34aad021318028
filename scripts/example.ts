import path from 'node:path';
import { inRoot } from './project.mjs';

/** What a newcomer sees first. */
export const EXAMPLE_FOLDER = inRoot('examples/first-film');
export const EXAMPLE_SCRIPT = path.join(EXAMPLE_FOLDER, '月亮快递.juben');
