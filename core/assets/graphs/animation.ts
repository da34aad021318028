// An actor's graphs and montages, from its files.
import { graphNotNamed, needsRig, unknownInGraph, unusedGraph } from '../../diagnostics/graphs.js';
import { unknownAmong } from '../../diagnostics/guesses.js';
import type { Problem } from '../../diagnostics/problem.js';
import { type AnimationData, type MontageData, type Parameter, type Response, WHOLE_BODY } from '../../graph/data.js';
import { passOf } from '../../graph/montage/pass.js';
import type { JsonFile } from '../../json/json-file.js';
import { addMember, nodeAt, spanOf } from '../../json/tree.js';
import type { Asset, AssetAction, Rigging } from '../../project/catalogue.js';
import type { Artwork } from '../artwork.js';
import type { Neighbours } from '../neighbours.js';
import { faultOfName } from '../part-names.js';
import type { AnimationFile } from './animation-file.js';
import { ClipNoting } from './clip-notes.js';
import { GraphFile, graphNamed } from './graph-file.js';
import { lintMachines } from './lint-machines.js';
import { lintNames } from './lint-names.js';
import { lintWiring } from './lint-wiring.js';
import { actionNameOf, readMontage } from './montage.js';
import { declaredIn, readParameters, SUPPLIED_NAMES } from './parameters.js';
import { offersOf, readResponses } from './responses.js';
import { RigNames } from './rig-names.js';
import { FirstSaid, nameAt, type Sheet, wholeFrames } from './sheet.js';

type Rigged = Pick<Asset, 'children' | 'actions' | 'rigging' | 'unread'>;

export interface Setting {
  readonly artwork: Artwork;
  readonly neighbours: Neighbours;
  readonly fps: number;
  readonly actorFile: JsonFile;
  /** Those of actor.json. */
  readonly problems: Problem[];
}

export interface Animated {
  readonly rigged: Rigged;
  knownIn(sheet: Sheet): AnimationFile['known'];
}

/** A montage with nothing to play is still an action, so that its mistake is reported in its file alone. */
const FALLBACK_MS = 1000;

const unique = (names: readonly string[]): string[] => [...new Set(names)];

function mainGraphOf(graphs: readonly GraphFile[], { actorFile, problems }: Setting): GraphFile | undefined {
  const { root, text } = actorFile;
  const [node, known] = [nodeAt(root, 'graph'), graphs.map(({ sheet }) => sheet.name)];
  const name = nameAt(node);
  const main = name === undefined ? undefined : graphNamed(graphs, name);
  if (node && name !== undefined && !main)
    problems.push(unknownInGraph.at(spanOf(node), { thing: 'graph', ...unknownAmong(name, known) }));
  if (!node && root?.type === 'object' && known.length > 0 && actorFile.brokenAt === undefined) {
    const choices = known.map((own) => ({ name: own, add: addMember(text, root, 'graph', own) }));
    problems.push(graphNotNamed.at({ start: root.offset, end: root.offset + 1 }, { choices }));
  }
  return main;
}

/** The files that can be actions: of two with one name, the first. */
function playable(sheets: readonly Sheet[], artwork: Artwork): Sheet[] {
  const byName = new Map<string, Sheet>();
  for (const sheet of sheets.filter(({ is }) => is === 'montage')) {
    const name = actionNameOf(sheet);
    const [winner, fault] = [byName.get(name), faultOfName(name)];
    if (winner) artwork.clash(name, sheet, winner.path);
    else if (fault) artwork.stray(sheet, `${fault}，请改名`);
    else byName.set(name, sheet);
  }
  return [...byName.values()];
}

/** A montage comes before a clip of its name. */
function actionsOf(
  sheets: readonly Sheet[],
  montages: readonly MontageData[],
  own: readonly AssetAction[],
): AssetAction[] {
  const played = montages.map((data, montage): AssetAction => {
    const { name, holds } = data;
    return { name, durationMs: Math.round(passOf(data) * 1000), montage, ...(holds && { holds }) };
  });
  const working = [...played, ...own];
  const broken = sheets.map(actionNameOf).filter((name) => !working.some((action) => action.name === name));
  return [...working, ...broken.map((name) => ({ name, durationMs: FALLBACK_MS }))];
}

const slotsOf = (graphs: readonly GraphFile[]): string[] =>
  unique([
    WHOLE_BODY,
    ...graphs.flatMap(({ mentions }) => mentions.flatMap(({ kind, name }) => (kind === 'slot' ? [name] : []))),
  ]);

class AnimationReader implements Animated {
  readonly rigged: Rigged;
  private readonly names: RigNames;
  private readonly graphs: readonly GraphFile[];
  private readonly used: readonly GraphFile[];
  private readonly links = new Map<GraphFile, readonly GraphFile[]>();
  private curves: readonly string[] = [];
  private fired: readonly string[] = [];

  constructor(
    private readonly sheets: readonly Sheet[],
    private readonly bare: Rigged,
    private readonly setting: Setting,
  ) {
    this.names = new RigNames(bare);
    this.graphs = sheets.filter(({ is }) => is === 'graph').map((sheet) => new GraphFile(sheet));
    this.used = mainGraphOf(this.graphs, setting)?.withLinked(this.graphs) ?? [];
    this.rigged = bare.rigging ? this.read(bare.rigging) : this.withoutRig();
  }

  knownIn(sheet: Sheet): AnimationFile['known'] {
    const { names, setting, graphs, used } = this;
    const kin = graphs
      .map((graph) => this.linkedBy(graph))
      .filter((linked) => linked.some((graph) => graph.sheet === sheet));
    // Parameters are shared by the graphs in use. One that is not in use shares those of the graphs that it is linked with.
    const seen = used.some((graph) => graph.sheet === sheet) ? used : [...used, ...kin.flat()];
    return {
      clip: [...names.clip.keys()],
      bone: [...names.bone.keys()],
      parameter: unique([...SUPPLIED_NAMES, ...seen.flatMap(declaredIn)]),
      curve: this.curves,
      slot: slotsOf(seen),
      graph: graphs.flatMap((graph) => (graph.sheet === sheet ? [] : [graph.sheet.name])),
      notify: this.fired,
      get sound(): string[] {
        return offersOf('sound', setting.neighbours);
      },
      get effect(): string[] {
        return offersOf('effect', setting.neighbours);
      },
    };
  }

  private linkedBy(graph: GraphFile): readonly GraphFile[] {
    const linked = this.links.get(graph) ?? graph.withLinked(this.graphs);
    this.links.set(graph, linked);
    return linked;
  }

  private withoutRig(): Rigged {
    const { bare, sheets, setting } = this;
    for (const sheet of bare.unread ? [] : sheets)
      sheet.problems.push(needsRig.at(sheet.head, { subject: sheet.is === 'graph' ? '动画图' : '蒙太奇' }));
    return { ...bare, actions: actionsOf(playable(sheets, setting.artwork), [], bare.actions) };
  }

  private read(rigging: Rigging): Rigged {
    const { bare, names, graphs, used, setting } = this;
    const { rig } = rigging;
    const blendSeconds = wholeFrames(rigging.blendMs / 1000, setting.fps) / setting.fps;
    const actionSheets = playable(this.sheets, setting.artwork);
    const montages = actionSheets.flatMap((sheet) => readMontage(sheet, { rig, names, blendSeconds }) ?? []);
    const counting = [...used.map(({ sheet }) => sheet), ...actionSheets];
    const unused = graphs.filter((graph) => !used.includes(graph));

    // A graph that nothing names is checked like the others, and adds nothing to the actor.
    const [noting, aside] = [new ClipNoting(rig, names), new ClipNoting(rig, names)];
    for (const sheet of counting) noting.read(sheet);
    for (const { sheet } of unused) aside.read(sheet);
    const { clips } = noting;
    this.curves = unique([...noting.curves, ...aside.curves]);
    this.fired = unique(
      [...clips, ...aside.clips, ...montages].flatMap(({ notifies }) => notifies.map(({ name }) => name)),
    );
    const [parameters, responses] = [new FirstSaid<Parameter>(), new FirstSaid<Response>()];
    const sources = { names, neighbours: setting.neighbours, fired: this.fired };
    for (const graph of used) readParameters(graph, bare.children, parameters);
    for (const sheet of counting) readResponses(sheet, sources, responses);
    for (const graph of unused) {
      readParameters(graph, bare.children, new FirstSaid());
      readResponses(graph.sheet, sources, new FirstSaid());
    }
    this.lint(rigging, actionSheets, unused);

    const animation: AnimationData = {
      graphs: used.map((graph) => graph.dataAmong(graphs)),
      parameters: parameters.entries.map(([, parameter]) => parameter),
      montages,
      clips,
      responses: responses.entries.map(([, response]) => response),
      clipNames: [...names.clip],
      boneNames: [...names.bone],
    };
    const actions = actionsOf(actionSheets, montages, bare.actions);
    const isPlain = used.length + montages.length === 0;
    return { ...bare, actions, rigging: isPlain ? rigging : { ...rigging, rig: noting.curved, animation } };
  }

  private lint(rigging: Rigging, montages: readonly Sheet[], unused: readonly GraphFile[]): void {
    const { graphs, used } = this;
    const hasGraph = nodeAt(this.setting.actorFile.root, 'graph') !== undefined;
    const isLinked = (graph: GraphFile): boolean =>
      unused.some((other) => this.linkedBy(other).includes(graph) && !this.linkedBy(graph).includes(other));
    // While the graph in use is broken or misnamed, it cannot be told what that would have used.
    const isSure = used.every(({ sheet }) => sheet.file.brokenAt === undefined) && (used.length > 0 || !hasGraph);
    for (const { sheet } of isSure ? unused.filter((graph) => !isLinked(graph)) : [])
      sheet.problems.push(unusedGraph.at(sheet.head, { name: sheet.name, hasGraph }));
    const slots = slotsOf(used.length > 0 ? used : graphs);
    for (const sheet of isSure ? montages : []) {
      const node = sheet.at('slot');
      if (node?.type === 'string' && !slots.includes(nameAt(node) ?? '')) sheet.unknown('slot', node, slots);
    }
    const { names, bare } = this;
    const clips = { names, durations: rigging.rig.clips.map(({ duration }) => duration), actions: bare.actions };
    // A file with a syntax error may have lost the very things that its names refer to.
    for (const graph of graphs.filter(({ sheet }) => sheet.file.brokenAt === undefined)) {
      lintNames(graph, { graphs, names, known: this.knownIn(graph.sheet) });
      lintMachines(graph, clips);
    }
    const idle = bare.actions.find(({ clip }) => clip === (rigging.idle ?? 0))?.name;
    lintWiring([...used, ...unused], names, idle);
  }
}

export const animated = (sheets: readonly Sheet[], bare: Rigged, setting: Setting): Animated =>
  new AnimationReader(sheets, bare, setting);
