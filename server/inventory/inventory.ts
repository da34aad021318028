// Answers the Explorer's request for the art of projects.
import { type LangiumDocument, URI, UriUtils } from 'langium';
import type { Fault } from '../../core/assets/artwork.js';
import { isSerious } from '../../core/diagnostics/problem.js';
import type { Asset, AssetForm } from '../../core/project/catalogue.js';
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

function listedForm({ name, art, sound, broken = false }: AssetForm, places: AssetPlaces): ListedForm {
  const frames = art?.is === 'sequence' ? art.files.length : art?.is === 'gif' ? art.delaysMs.length : undefined;
  const durationMs = (art?.is === 'video' ? art : sound)?.durationMs;
  return { name, place: places.form(name), broken, frames, durationMs };
}

function listedAsset(project: OpenProject, root: URI, asset: Asset): ListedAsset[] {
  const { name, kind, forms, children } = asset;
  const { sources, faults } = project.library;
  const source = sources.get(name);
  if (!source) return [];
  const places = new AssetPlaces(project, asset);
  const { actorFile } = places;
  const written = (actorFile?.problems ?? []).filter(isSerious).flatMap((problem): ListedProblem[] => {
    const place = places.inActorFile(problem);
    return place ? [{ message: problem.message, isError: problem.severity === 'error', place }] : [];
  });
  // The fault that an actor.json has only repeats the first of its own problems.
  const others = faults.filter(
    (fault) => fault.name === name && (written.length === 0 || fault.path !== actorFile?.path),
  );
  const own = UriUtils.joinPath(root, source.path);
  const isFolder = source.actorPath.startsWith(`${source.path}/`);
  return [
    {
      name,
      kind,
      folder: (isFolder ? own : UriUtils.dirname(own)).toString(),
      place: places.whole,
      forms: forms.map((form) => listedForm(form, places)),
      children: children.map(({ name, kind, parent }) => ({ name, kind, parent, place: places.child(name) })),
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
