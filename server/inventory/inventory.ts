// Answers the Explorer's request for the art of projects.
import { type LangiumDocument, URI, UriUtils } from 'langium';
import type { Fault } from '../../core/assets/artwork.js';
import { isSerious } from '../../core/diagnostics/problem.js';
import { passOf } from '../../core/graph/montage/pass.js';
import type { Asset, AssetAction, AssetForm } from '../../core/project/catalogue.js';
import type { Inventory, ListedAsset, ListedForm, ListedProblem } from '../../core/project/inventory.js';
import type { SharedServices } from '../module.js';
import type { OpenProject } from '../workspace/projects.js';
import { missingArt } from './missing-art.js';
import { AssetPlaces } from './places.js';

const listedFault = (root: URI, { path, problem }: Fault): ListedProblem => ({
  message: problem.message,
  isError: problem.severity === 'error',
  place: { uri: UriUtils.joinPath(root, path).toString() },
});

/** A skin or a clip with two names is listed once, under the one that it was given. */
const onceEach = <Thing extends AssetForm | AssetAction>(things: readonly Thing[]): Thing[] =>
  things.filter(({ name }) => !things.some(({ aliasOf }) => aliasOf === name));

function listedForm(
  { rigging }: Asset,
  { name, art, sound, skin, broken = false }: AssetForm,
  places: AssetPlaces,
): ListedForm {
  const frames = art?.is === 'sequence' ? art.files.length : art?.is === 'gif' ? art.delaysMs.length : undefined;
  const durationMs = (art?.is === 'video' ? art : sound)?.durationMs;
  return { name, place: places.form(name), broken, frames, durationMs, skin: rigging?.rig.skins[skin ?? -1]?.name };
}

function listedAsset(project: OpenProject, root: URI, asset: Asset): ListedAsset[] {
  const { name, kind, forms, children, actions, rigging } = asset;
  const { sources, faults } = project.library;
  const source = sources.get(name);
  if (!source) return [];
  const places = new AssetPlaces(project, asset);

  const files = [
    ...(places.actorFile ? [places.actorFile] : []),
    ...places.animationFiles,
    ...places.effectFiles,
    ...places.exportFiles,
  ];
  const written = files.flatMap((file) =>
    file.problems.filter(isSerious).flatMap((problem): ListedProblem[] => {
      const place = places.inFile(file, problem);
      return place ? [{ message: problem.message, isError: problem.severity === 'error', place }] : [];
    }),
  );
  // The fault that such a file has only repeats the first of its own problems.
  const others = faults.filter(
    (fault) =>
      fault.name === name && !files.some(({ path, problems }) => path === fault.path && problems.some(isSerious)),
  );
  const own = UriUtils.joinPath(root, source.path);
  const isFolder = source.actorPath.startsWith(`${source.path}/`);
  return [
    {
      name,
      kind,
      folder: (isFolder ? own : UriUtils.dirname(own)).toString(),
      place: places.whole,
      isRigged: rigging !== undefined,
      forms: onceEach(forms).map((form) => listedForm(asset, form, places)),
      actions: onceEach(actions.filter(({ clip }) => clip !== undefined)).map(({ name, aliasOf, durationMs }) => ({
        name,
        alias: aliasOf,
        frames: Math.round((durationMs * project.catalogue.fps) / 1000),
        place: places.action(name),
      })),
      animations: places.animationFiles.map(({ is, name, path }) => {
        const played = rigging?.animation?.montages.find(({ origin }) => origin.path === path);
        const frames = played && Math.round(passOf(played) * project.catalogue.fps);
        return { is, name, frames, place: { uri: UriUtils.joinPath(root, path).toString() } };
      }),
      children: children.map(({ name, alias, kind, parent }) => ({
        name,
        alias,
        kind,
        parent,
        place: places.child(name),
      })),
      problems: [...others.map((fault) => listedFault(root, fault)), ...written],
    },
  ];
}

function inventoryOf(project: OpenProject, root: URI, scripts: readonly LangiumDocument[]): Inventory {
  const { assets, sources, faults } = project.library;
  return {
    root: root.toString(),
    assets: assets.flatMap((asset) => listedAsset(project, root, asset)),
    problems: faults.filter(({ name }) => !sources.has(name)).map((fault) => listedFault(root, fault)),
    missing: missingArt(scripts),
  };
}

export async function inventoriesOf({ workspace }: SharedServices, uris: readonly string[]): Promise<Inventory[]> {
  const { DocumentBuilder, LangiumDocuments, Projects, TextDocuments } = workspace;
  const files = [...new Set(uris)].map((uri) => URI.parse(uri));
  const projectsNow = (): OpenProject[] => files.map((file) => Projects.of(file));
  await DocumentBuilder.settled();
  let projects = projectsNow();
  // A project with no open script is first read here.
  while (Projects.pending) {
    await Projects.pending;
    projects = projectsNow();
  }
  const inventories = [...new Set(projects)].flatMap((project) => {
    const open = files.filter((file, i) => projects[i] === project && TextDocuments.get(file));
    const scripts = open.flatMap((file) => LangiumDocuments.getDocument(file) ?? []);
    return project.root ? inventoryOf(project, project.root.uri, scripts) : [];
  });
  return inventories.sort((a, b) => a.root.localeCompare(b.root));
}
