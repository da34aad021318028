// Answers what the panel asks for on behalf of a writer who drags and clicks.
import { URI, type LangiumDocument } from 'langium';
import type { Connection, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { analyse } from '../../core/build/analyse.js';
import { placeAnchor } from '../../core/editing/anchor.js';
import {
  ANCHOR_REQUEST,
  DIRECTION_REQUEST,
  type AnchorRequest,
  type DirectionRequest,
  type Outcome,
  type Verdict,
} from '../../core/editing/direction.js';
import type { Draft } from '../../core/editing/draft.js';
import { moveActor } from '../../core/editing/move.js';
import { pointUnderPart } from '../../core/editing/part-point.js';
import { retimeClip } from '../../core/editing/retime.js';
import type { SharedServices } from '../module.js';
import { readScript } from '../script/live-script.js';
import { deadlineIn, Players } from '../script/players.js';
import { analysisOf, sandboxOf } from '../script/script-document.js';
import { textEditsOf } from '../text-edits.js';

/** How long a direction waits for the simulation to come to its time, and how long its trials may simulate. */
const [PATIENCE_MS, TRIALS_MS] = [10_000, 2000];

/** Undefined unless the build is of the version that the panel showed. */
function draftOf(services: SharedServices, document: LangiumDocument, version: number): Draft | undefined {
  const [analysis, sandbox] = [analysisOf(document), sandboxOf(document)];
  const { textDocument } = document;
  if (textDocument.version !== version || analysis?.script.text !== textDocument.getText()) return undefined;
  const language = services.ServiceRegistry.getServices(document.uri);
  return { analysis, sandbox, build: (text) => analyse(readScript(language, text), analysis.catalogue, sandbox) };
}

/** Gives a refusal if the simulation does not get there, or the script changes meanwhile. */
async function simulatedTo(atMs: number, draft: Draft, document: LangiumDocument): Promise<Draft | Verdict> {
  const { analysis } = draft;
  const players = await Players.of(document, analysis);
  const { physics } = players;
  if (!physics || !Number.isFinite(atMs)) return draft;
  const isOverdue = deadlineIn(PATIENCE_MS);
  const isStale = (): boolean => document.textDocument.getText() !== analysis.script.text;
  const hasArrived = await players.approach(analysis.film, atMs, () => isOverdue() || isStale());
  if (isStale()) return { says: 'stale' };
  if (!hasArrived) return { says: 'stillSimulating' };
  return {
    ...draft,
    simulation: { player: players.playerOf(analysis.film), physics, isOverdue: deadlineIn(TRIALS_MS) },
  };
}

const inProtocol = ({ edits, ...verdict }: Outcome, textDocument: TextDocument): Outcome<TextEdit> => ({
  ...verdict,
  edits: edits && textEditsOf({ textDocument }, edits),
});

export function serveDirections(
  connection: Connection,
  services: SharedServices,
  built: (uri: URI) => Promise<LangiumDocument | undefined>,
): void {
  connection.onRequest(DIRECTION_REQUEST, async (request: DirectionRequest): Promise<Outcome<TextEdit>> => {
    const { uri, version, direction } = request;
    const document = await built(URI.parse(uri));
    const draft = document && draftOf(services, document, version);
    if (!draft) return { says: 'stale' };
    if (direction.do === 'retime') return inProtocol(retimeClip(draft, direction), document.textDocument);
    const ready = await simulatedTo(direction.atMs, draft, document);
    return 'says' in ready ? ready : inProtocol(moveActor(ready, direction), document.textDocument);
  });

  connection.onRequest(ANCHOR_REQUEST, async (request: AnchorRequest): Promise<Outcome<TextEdit>> => {
    const { uri, version, direction, file } = request;
    const document = await built(URI.parse(uri));
    const draft = document && draftOf(services, document, version);
    const actor = draft?.analysis.film.actors[direction.actor];
    if (!document || !draft || !actor) return { says: 'stale' };
    const asset = draft.analysis.film.assets[actor.asset ?? -1];
    const place = asset && services.workspace.Projects.of(document.uri).places.get(asset.name);
    if (!place || actor.standIn)
      return { says: actor.standIn ? 'anchorOnStandIn' : 'anchorOnBuiltIn', name: actor.name };
    const actorUri = place.actorUri.toString();
    if (!file) return { says: 'anchored', name: asset.name, uri: actorUri };
    const ready = await simulatedTo(direction.atMs, draft, document);
    if ('says' in ready) return ready;
    const outcome = placeAnchor(file.text, file.anchor, direction.at, (part) => pointUnderPart(ready, direction, part));
    return inProtocol({ ...outcome, uri: actorUri }, TextDocument.create(actorUri, 'jsonc', 0, file.text));
  });
}
