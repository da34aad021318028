// What a panel is told about a built document.
import { type LangiumDocument, type URI, UriUtils } from 'langium';
import type { Source } from '../core/assets/library.js';
import type { Analysis } from '../core/build/analysis.js';
import { isSerious, type Problem, type Severity } from '../core/diagnostics/problem.js';
import { spanOf } from '../core/json/tree.js';
import { alignments } from '../core/ledger/alignment.js';
import { RealLengths } from '../core/ledger/clips.js';
import { measure } from '../core/ledger/frames.js';
import { measuredStates } from '../core/ledger/ledger.js';
import type { CharactersPreview } from '../core/panel/character/preview.js';
import { assetWithout, filmWithout } from '../core/panel/held-rigs.js';
import type { Wants } from '../core/panel/messages.js';
import type { ParticlesPreview } from '../core/panel/particles/preview.js';
import type { LedgerPreview, ScriptPreview, SourceRange } from '../core/panel/preview.js';
import { actorsOf, type LedgerFile, type Project } from '../core/project/project.js';
import { unvoicedIn } from '../core/speech/unvoiced.js';
import { inFile } from '../core/syntax/script.js';
import { LineIndex } from '../core/text/line-index.js';
import type { Span } from '../core/text/span.js';
import { configOf } from './config/config-document.js';
import { analysisOf, isScriptDocument, projectRootOf } from './script/script-document.js';
import { particleFileAt } from './workspace/particle-files.js';
import type { Projects } from './workspace/projects.js';

const MOST_FAULTS = 3;

function sourceRange(lines: LineIndex, span: Span): SourceRange {
  const [start, end] = [lines.positionAt(span.start), lines.positionAt(span.end)];
  return [start.line, start.character, end.line, end.character];
}

function startsOf({ script, film, visits }: Analysis): (number | null)[] {
  const starts = script.clauses.map(({ index }) => (visits[index]?.film === film ? visits[index].startMs : null));
  const firstUses = new Map<number, number>();
  for (const visit of visits) {
    if (visit?.film !== film) continue;
    for (const [entity, meaning] of visit.meanings) {
      if (meaning.is !== 'symbol' || meaning.symbol.type === 'loop' || meaning.symbol.entity === entity) continue;
      const { index } = meaning.symbol.clause;
      firstUses.set(index, Math.min(visit.startMs, firstUses.get(index) ?? Infinity));
    }
  }
  for (const { index, read } of script.clauses) {
    const id = read.phrase?.command.id;
    if (id === 'shot' || id === 'action' || id === 'code') starts[index] = firstUses.get(index) ?? null;
  }
  return starts;
}

function durationsOf({ script, visits }: Analysis): ScriptPreview['durations'] {
  return script.clauses.flatMap(({ index, read: { phrase } }) => {
    const meaning = visits[index]?.meanings.find(([, { is }]) => is === 'duration')?.[1];
    return phrase && meaning?.is === 'duration'
      ? [{ source: index, command: phrase.command.number, ms: meaning.ms }]
      : [];
  });
}

/** Null unless the document is a script that could be built. */
export function scriptPreview(document: LangiumDocument, { rigs = [] }: Wants = {}): ScriptPreview | null {
  const analysis = analysisOf(document);
  if (!analysis) return null;
  const { script, film, problems } = analysis;
  const lines = new LineIndex(script.text);
  const count = (wanted: Severity): number => problems.filter(({ severity }) => severity === wanted).length;
  return {
    uri: document.uri.toString(),
    root: projectRootOf(document),
    version: document.textDocument.version,
    film: filmWithout(film, rigs),
    sources: script.clauses.map((clause) => sourceRange(lines, inFile(clause, clause.read))),
    startsMs: startsOf(analysis),
    durations: durationsOf(analysis),
    unvoiced: unvoicedIn(film, analysis.catalogue.dubbing).length,
    errors: count('error'),
    warnings: count('warning'),
  };
}

function ledgerPreview({ uri, path, ledger }: LedgerFile, project: Project): LedgerPreview[] {
  const reals = new RealLengths(ledger, actorsOf(project, uri));
  const { fps, requiredStates, characters } = ledger;
  if (fps === undefined) return [];
  const lines = new LineIndex(ledger.file.text);
  const rows = characters.map((character) => ({
    id: character.id,
    cn: character.cn,
    range: sourceRange(lines, spanOf(character.idNode)),
    states: measuredStates(character).map(({ name, key, measure }) => ({
      ...measure,
      state: name,
      ...(reals.isAnimated(character) && { real: reals.of(character, name) ?? null }),
      range: sourceRange(lines, spanOf(key.parent ?? key)),
    })),
    missing: character.missing,
    totalFrames: character.totalFrames,
  }));
  const blend = ledger.blend?.measure ?? measure(0, fps);
  return [{ uri, path, fps, blend, requiredStates, characters: rows, pairs: alignments(characters) }];
}

/** For a ledger, itself. For a script or juben.json, those of its project, the one that scripts use first. */
export function ledgerPreviews(document: LangiumDocument, projects: Projects): LedgerPreview[] {
  const config = configOf(document);
  if (!config && !isScriptDocument(document)) return [];
  const project = projects.of(document.uri);
  const { ledgers, chosen } = project;
  if (config?.is !== 'ledger') {
    return [...(chosen ? [chosen] : []), ...ledgers.filter((file) => file !== chosen)].flatMap((file) =>
      ledgerPreview(file, project),
    );
  }
  const uri = document.uri.toString();
  const path = ledgers.find((file) => file.uri === uri)?.path ?? document.uri.path.replace(/.*\//, '');
  return ledgerPreview({ uri, path, ledger: config.ledger }, project);
}

/** Null where the file is no asset's, and its project has no rig. */
export async function charactersPreview(
  file: URI,
  projects: Projects,
  { character, rigs = [] }: Wants = {},
): Promise<CharactersPreview | null> {
  let project = projects.of(file);
  while (projects.pending) {
    await projects.pending;
    project = projects.of(file);
  }
  const { root, places, catalogue, library } = project;
  if (!root) return null;
  const holds = ({ path, actorPath, skeletonPath, atlasPath }: Source): boolean =>
    [path, `${actorPath}/..`, skeletonPath, atlasPath].some(
      (own) => own !== undefined && UriUtils.contains(UriUtils.joinPath(root.uri, own), file),
    );
  const own = [...library.sources].find(([, source]) => holds(source))?.[0];
  const assets = catalogue.assets.filter(({ name, rigging }) => rigging !== undefined || name === own);
  // One whose skeleton breaks while it is on show stays in the list, to say what is wrong.
  const asset = catalogue.assets.find(({ name }) => name === character);
  const faults = (places.get(character ?? '')?.problems ?? []).filter(isSerious).map(({ message }) => message);
  if (asset && faults.length > 0 && !assets.includes(asset)) assets.push(asset);
  if (assets.length === 0) return null;
  const wanted = asset && assets.includes(asset) ? { asset: assetWithout(asset, rigs), faults } : undefined;
  return { root: root.uri.toString(), fps: catalogue.fps, names: assets.map(({ name }) => name), own, wanted };
}

/** The first few, each with its line. */
export function faultsOf(text: string, problems: readonly Problem[]): string[] {
  const lines = new LineIndex(text);
  return problems
    .slice(0, MOST_FAULTS)
    .map(({ start, message }) => `第 ${lines.positionAt(start).line + 1} 行：${message}`);
}

/** Null unless the document is a particle file. */
export async function particlesPreview(
  document: LangiumDocument,
  projects: Projects,
): Promise<ParticlesPreview | null> {
  const read = await particleFileAt(projects, document.uri);
  if (!read) return null;
  const { textDocument } = document;
  const images = Object.entries(read.images).flatMap(([path, { file, width, height }]) =>
    file ? [[path, { file, width, height }] as const] : [],
  );
  return {
    text: textDocument.getText(),
    version: textDocument.version,
    root: read.root.toString(),
    images: Object.fromEntries(images),
    faults: faultsOf(read.text, read.problems.filter(isSerious)),
  };
}
