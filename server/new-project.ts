import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SETTINGS_FILE } from '../core/project/settings.js';
import {
  type NewProject,
  type ProjectOrder,
  settingsTemplate,
  STARTER_NAME,
  STARTER_SCRIPT,
  TEMPLATE_FOLDERS,
} from '../core/project/template.js';
import { addSampleArt } from './sample-art.js';

/** The system refuses a name that is taken, so no file can be lost between a look and the write. */
function writeNew(file: string, text: string): boolean {
  try {
    writeFileSync(file, text, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Adds what a folder lacks of the template. A folder that has a script already gets no starter. */
export function createProject({ folder, shape, samples }: ProjectOrder): NewProject {
  const [made, kept]: [string[], string[]] = [[], []];
  const note = (name: string, isNew: boolean): void => void (isNew ? made : kept).push(name);
  try {
    mkdirSync(folder, { recursive: true });
    const [own] = readdirSync(folder)
      .filter((name) => /^[^.].*\.juben$/i.test(name))
      .sort();
    const script = own ?? STARTER_NAME;
    for (const name of TEMPLATE_FOLDERS) {
      note(`${name}/`, mkdirSync(path.join(folder, name), { recursive: true }) !== undefined);
    }
    note(SETTINGS_FILE, writeNew(path.join(folder, SETTINGS_FILE), settingsTemplate(shape)));
    note(script, own === undefined && writeNew(path.join(folder, script), STARTER_SCRIPT));
    const art = samples ? addSampleArt(folder) : { made: [], kept: [] };
    return { script, made: [...made, ...art.made], kept: [...kept, ...art.kept] };
  } catch (error) {
    const { code, path: failedAt = folder } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    return { failedAt, code };
  }
}
