// A particle file for those who play, edit or export it.
import { type URI, UriUtils } from 'langium';
import type { Picture } from '../../core/particles/data.js';
import type { ParticlesReading } from '../../core/particles/reading.js';
import type { Projects } from './projects.js';

export interface OpenParticleFile extends ParticlesReading {
  readonly text: string;
  /** The folder that the `file.path` of each image starts from. */
  readonly root: URI;
  /** The folder that the paths in its text start from. */
  readonly folder: URI;
  /** By the path as written: those that it names, and with `withChoices` all in and below its folder. */
  readonly images: Readonly<Record<string, Omit<Picture, 'path'>>>;
}

function readNow(projects: Projects, uri: URI, withChoices: boolean): OpenParticleFile | undefined {
  const [read, root] = [projects.particleFileOf(uri), projects.of(uri).root];
  if (!read || !root) return undefined;
  const { file, problems, text, folder } = read;
  const named = (file?.systems ?? []).flatMap(({ images, trails }) => [
    ...images.flatMap(({ image, frames }) => [image, ...frames]),
    ...trails.map(({ image }) => image),
  ]);
  const paths = [...(withChoices ? folder.choices : []), ...named, file?.editor.background.image ?? ''];
  const images = paths.flatMap((path) => {
    const image = folder.images(path);
    return image ? [[path, image] as const] : [];
  });
  return { file, problems, text, root: root.uri, folder: UriUtils.dirname(uri), images: Object.fromEntries(images) };
}

/** With its images measured. Undefined for a file that cannot be read, or is not named *.particles.json. */
export async function particleFileAt(
  projects: Projects,
  uri: URI,
  withChoices = true,
): Promise<OpenParticleFile | undefined> {
  let read = readNow(projects, uri, withChoices);
  while (projects.pending) {
    await projects.pending;
    read = readNow(projects, uri, withChoices);
  }
  return read;
}
