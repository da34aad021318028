import type { Film } from '../film/film.js';
import type { ParticleFile } from '../particles/data.js';
import type { Art, Asset, MediaFile } from '../project/catalogue.js';

const filesOfArt = (art: Art | undefined): readonly MediaFile[] =>
  !art ? [] : art.is === 'sequence' ? art.files : [art.file];

export const filesOfParticles = (file: ParticleFile | undefined): MediaFile[] =>
  (file?.systems ?? [])
    .flatMap(({ images, trails }) => [
      ...images.flatMap(({ pictures }) => pictures),
      ...trails.map(({ picture }) => picture),
    ])
    .flatMap((picture) => picture.file ?? []);

export const filesOfAsset = ({ forms, children, rigging }: Asset): MediaFile[] => [
  ...(rigging?.rig.pages.map(({ file }) => file) ?? []),
  ...(rigging?.animation?.responses ?? []).flatMap(({ sound, effect }) => [
    ...(sound ? [sound.file] : []),
    ...(effect && 'particles' in effect ? filesOfParticles(effect.particles) : filesOfArt(effect?.art)),
  ]),
  ...forms.flatMap(({ sound }) => sound?.file ?? []),
  ...forms.flatMap(({ particles }) => filesOfParticles(particles)),
  ...[...forms, ...children, ...forms.flatMap(({ poses = {} }) => Object.values(poses))].flatMap(({ art }) =>
    filesOfArt(art),
  ),
];

/** Every picture and sound that playing a film can ask for. */
export const filesOf = (film: Film): MediaFile[] =>
  [film, ...film.insets].flatMap(({ assets }) => assets).flatMap(filesOfAsset);
