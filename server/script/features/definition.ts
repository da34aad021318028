import type { LangiumDocument } from 'langium';
import type { DefinitionProvider } from 'langium/lsp';
import type { DefinitionParams, LocationLink, Range } from 'vscode-languageserver';
import { nodeAt, spanOf } from '../../../core/json/tree.js';
import { namesIn } from '../../../core/ledger/cast.js';
import type { Place as ArtPlace } from '../../../core/project/inventory.js';
import type { LedgerFile } from '../../../core/project/project.js';
import { inFile } from '../../../core/syntax/script.js';
import { LineIndex } from '../../../core/text/line-index.js';
import type { Span } from '../../../core/text/span.js';
import { cleanName } from '../../../core/text/spelling.js';
import { AssetPlaces } from '../../inventory/places.js';
import { linkTo, placeOf } from '../../links.js';
import type { SharedServices } from '../../module.js';
import { rangeOf } from '../../ranges.js';
import type { OpenProject } from '../../workspace/projects.js';
import { animatedAt } from './art/animated.js';
import { artSubjectOf, ownerOf } from './art/subject.js';
import { isDeclaration, occurrenceAt, type Found, type Occurrence } from './places/occurrences.js';

/** A name, and all that declares it. */
type Place = readonly [name: Span, whole: Span];

/** An actor that the script creates is defined there, and only its template in the art. */
function placeInArt({ occurrences, occurrence }: Found, project: OpenProject): ArtPlace | undefined {
  const subject = artSubjectOf(occurrences.analysis, occurrence.clause, occurrence.entity);
  if (!subject) return undefined;
  const places = new AssetPlaces(project, subject.asset);
  if (subject.action) return places.action(subject.action.name);
  if (subject.child !== undefined) return places.child(occurrence.entity.name);
  if (subject.form !== undefined) return places.form(subject.form);
  return occurrence.symbol?.external ? places.whole : undefined;
}

/** A ledger's character, or one of its states. */
function placeInLedger({ occurrences, occurrence }: Found, { ledger }: LedgerFile): Place | undefined {
  const { meaning, symbol, entity } = occurrence;
  if (meaning?.is === 'own-action' && meaning.action) {
    const { action } = meaning;
    const owner = ownerOf(occurrences.analysis, action);
    const states =
      namesIn(ledger)
        .get(owner?.name ?? '')
        ?.states.values() ?? [];
    const key = [...states].find(({ name }) => cleanName(name) === action.name)?.key;
    return key && [spanOf(key), spanOf(key.parent ?? key)];
  }
  const character = symbol?.external && symbol.asset !== undefined ? namesIn(ledger).get(symbol.asset) : undefined;
  if (!character) return undefined;
  const cn = cleanName(character.id) === entity.name ? undefined : nodeAt(character.node, 'cn');
  return [spanOf(cn ?? character.idNode), spanOf(character.node)];
}

function placeInScript({ occurrences, occurrence }: Found): Place | undefined {
  const { symbol } = occurrence;
  if (!symbol) return undefined;
  const { visits } = occurrences.analysis;
  const actorOf = ({ meaning }: Occurrence): number | undefined =>
    meaning?.is === 'actor' ? meaning.actors[0] : undefined;
  // Where a name passes from one actor to a later one, each has its own creation.
  const createsIt = (other: Occurrence): boolean =>
    actorOf(other) === actorOf(occurrence) &&
    visits[other.clause.index]?.film === visits[occurrence.clause.index]?.film &&
    isDeclaration(other);
  const creation = symbol.type === 'actor' ? occurrences.like(occurrence).find(createsIt) : undefined;
  const { clause, entity } = creation ?? symbol;
  const { start, end } = inFile(clause, clause.read);
  return [inFile(clause, entity.inner), { start, end: clause.block?.end ?? clause.code?.end ?? end }];
}

export class ScriptDefinitionProvider implements DefinitionProvider {
  constructor(private readonly shared: SharedServices) {}

  getDefinition(document: LangiumDocument, { position }: DefinitionParams): LocationLink[] | undefined {
    const found = occurrenceAt(document, position);
    if (!found) return undefined;
    const origin = rangeOf(document, found.occurrence);
    const project = this.shared.workspace.Projects.of(document.uri);
    const { clause, entity } = found.occurrence;
    const animated = animatedAt(found.occurrences.analysis, clause, entity)?.origins ?? [];
    const declared = animated.flatMap((each) => placeOf(this.shared, project, each) ?? []);
    if (declared.length > 0) return declared.map((place) => linkTo(this.shared, origin, place));
    const inArt = placeInArt(found, project);
    if (inArt) return [linkTo(this.shared, origin, inArt)];
    const { chosen } = project;
    const inLedger = chosen && placeInLedger(found, chosen);
    if (inLedger) {
      const lines = new LineIndex(chosen.ledger.file.text);
      const locate = ({ start, end }: Span): Range => ({ start: lines.positionAt(start), end: lines.positionAt(end) });
      return [linkTo(this.shared, origin, { uri: chosen.uri, range: locate(inLedger[0]) }, locate(inLedger[1]))];
    }
    const place = placeInScript(found);
    const { uri } = document.textDocument;
    return (
      place && [linkTo(this.shared, origin, { uri, range: rangeOf(document, place[0]) }, rangeOf(document, place[1]))]
    );
  }
}
