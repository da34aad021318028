import { buildScript } from '../cli/built-script.js';
import type { Film } from '../core/film/film.js';
import { analysisOf } from '../server/script/script-document.js';

export async function filmIn(file: string): Promise<Film> {
  const { document, errors } = await buildScript(file);
  const film = analysisOf(document)?.film;
  if (!film || errors.length > 0) throw new Error(`${file} does not build: ${errors[0]?.message}`);
  return film;
}
