import type { Film } from '../film/film.js';
import type { Art, MediaFile } from '../project/catalogue.js';

const filesOfArt = (art: Art | undefined): readonly MediaFile[] =>
  !art ? [] : art.is === 'sequence' ? art.files : [art.file];

/** Every picture and sound that playing a film can ask for. */
export function filesOf(film: Film): MediaFile[] {
  return [film, ...film.insets]
    .flatMap(({ assets }) => assets)
    .flatMap(({ forms, children, rigging }) => [
      ...(rigging?.rig.pages.map(({ file }) => file) ?? []),
      ...forms.flatMap(({ sound }) => sound?.file ?? []),
      ...[...forms, ...children, ...forms.flatMap(({ poses = {} }) => Object.values(poses))].flatMap(({ art }) =>
        filesOfArt(art),
      ),
    ]);
}
