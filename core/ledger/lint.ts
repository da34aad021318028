import type { Node } from 'jsonc-parser';
import {
  badDuration,
  badReference,
  fpsConflict,
  missingState,
  offGrid,
  repeatedId,
  sharedName,
  uncheckedToken,
  unchosenLedger,
  underOneFrame,
  unknownToken,
  walksNeverMeet,
} from '../diagnostics/config.js';
import type { Problem } from '../diagnostics/problem.js';
import { valueOf } from '../json/format.js';
import { problemsIn } from '../json/json-file.js';
import { addMember, excerpt, membersOf, nodeAt, spanOf } from '../json/tree.js';
import { gcd } from '../math/numbers.js';
import type { Asset } from '../project/catalogue.js';
import { resembling } from '../text/likeness.js';
import { cleanName } from '../text/spelling.js';
import { align } from './alignment.js';
import { namesIn } from './cast.js';
import { RealLengths } from './clips.js';
import { durationOfFrames, residualLimit } from './frames.js';
import { type Character, type Ledger, type Length, likelyDuration } from './ledger.js';
import { BLEND_LENGTH, LEDGER_FORMAT, LONGEST_MS, STATE_LENGTH } from './schema.js';
import type { VisualSpec } from './visual-spec.js';

/** What the rest of its project means for a ledger. */
export interface Surroundings {
  /** The file that `specRef` names, if it was found. */
  readonly spec?: VisualSpec;
  /** The project's actors, whose clips its states must agree with. */
  readonly actors?: readonly Asset[];
  /** The frame rates that it must agree with, and the files that give them. */
  readonly rates: readonly { readonly fps: number; readonly where: string }[];
  /** Set when it is one of several ledgers, of which juben.json names none. */
  readonly unchosen?: { readonly count: number; readonly path: string };
}

/** A crowd has a pair for every two characters, and more warnings on one line than this tell nothing new. */
const WALK_WARNINGS_EACH = 10;

/** What a length that is not valid most likely stands for, as JSON. */
function meantLength(node: Node, fps: number): string | undefined {
  const [, digits, unit = ''] =
    /^(\d*\.?\d+)\s*(f|帧|ms|毫秒|s|秒)?$/i.exec(String(node.value).normalize('NFKC').trim()) ?? [];
  const amount = Number(digits);
  if (!(amount > 0 && amount < LONGEST_MS / 1000)) return undefined;
  if (/f|帧/i.test(unit)) return `"${Math.max(1, Math.round(amount))}f"`;
  const inSeconds = /^(s|秒)$/i.test(unit) || (!unit && amount < 10 && !Number.isInteger(amount));
  const ms = inSeconds ? Math.round(amount * 1000) : amount;
  return `${Number.isInteger(ms) ? ms : durationOfFrames(Math.max(1, Math.round((ms * fps) / 1000)), fps)}`;
}

function checkLength({ file, fps, blend }: Ledger, length: Length): Problem[] {
  const { name, value, measure } = length;
  if (!value) return [];
  const span = spanOf(value);
  if (valueOf(value, length === blend ? BLEND_LENGTH : STATE_LENGTH) === undefined) {
    return [badDuration.at(span, { name, typed: excerpt(file.text, value), meant: meantLength(value, fps ?? 30) })];
  }
  if (!measure || fps === undefined) return [];
  if (measure.frames === 0 && length !== blend) return [underOneFrame.at(span, { name, fps, ...measure })];
  return measure.residualMs > residualLimit(fps) ? [offGrid.at(span, { name, measure, fps })] : [];
}

function checkCompleteness(ledger: Ledger, reals: RealLengths, character: Character): Problem[] {
  const { id, idNode, node, states, missing } = character;
  const object = nodeAt(node, 'states');
  if (object?.type !== 'object' || spanOf(object).end >= (ledger.file.brokenAt ?? Infinity)) return [];
  const spare = [...states.keys()].filter((name) => !ledger.requiredStates.includes(name));
  return missing.map((state) => {
    const typo = states.get(resembling(state, spare).clear ?? state);
    const clip = reals.of(character, state);
    const length = clip && ledger.fps ? durationOfFrames(clip.wholeFrames, ledger.fps) : likelyDuration(ledger, state);
    const add = addMember(ledger.file.text, object, state, length);
    return missingState.at(spanOf(idNode), { character: id, state, add, misspelt: typo && spanOf(typo.key) });
  });
}

function checkNames(ledger: Ledger): Problem[] {
  const owners = namesIn(ledger);
  const seen = new Set<string>();
  return ledger.characters.flatMap((character) => {
    const { id, cn = '', idNode, node } = character;
    if (seen.has(id)) return [repeatedId.at(spanOf(idNode), { id })];
    seen.add(id);
    const owner = owners.get(cleanName(cn)) ?? character;
    return owner === character
      ? []
      : [sharedName.at(spanOf(nodeAt(node, 'cn') ?? idNode), { name: cn, owner: owner.id, id })];
  });
}

function checkWalks({ characters, fps }: Ledger): Problem[] {
  return characters.flatMap((later, i) => {
    const walk = later.states.get('walk');
    if (!walk?.value || fps === undefined) return [];
    const value = spanOf(walk.value);
    return characters
      .slice(0, i)
      .flatMap((earlier) => align(earlier, later, 'walk') ?? [])
      .filter((pair) => pair.gcd === 1 && pair.framesA > 0 && pair.framesB > 0)
      .slice(0, WALK_WARNINGS_EACH)
      .map((pair) => {
        const near = [-1, 1, -2, 2, -3, 3].map((step) => pair.framesB + step);
        const better = near.filter((frames) => frames > 0 && gcd(frames, pair.framesA) > 1).slice(0, 2);
        return walksNeverMeet.at({ start: walk.key.offset, end: value.end }, { ...pair, fps, better, value });
      });
  });
}

function checkToken({ file, specRef, hitFlashToken: token }: Ledger, spec: VisualSpec | undefined): Problem[] {
  const [refNode, tokenNode] = [nodeAt(file.root, 'specRef'), nodeAt(file.root, 'hitFlashToken')];
  const unusable = (fault: string): Problem[] =>
    refNode && specRef !== undefined ? [badReference.at(spanOf(refNode), { path: specRef, fault })] : [];
  if (refNode && !spec) return unusable('找不到：从这个配置的文件夹一直到项目文件夹，都没有这个文件');
  if (!tokenNode || token === undefined) return [];
  if (!spec) return file.brokenAt === undefined ? [uncheckedToken.at(spanOf(tokenNode), { token })] : [];
  if (spec.tokens?.has(token)) return [];
  if (spec.brokenLine !== undefined) return unusable(`第 ${spec.brokenLine} 行的 JSON 写法有误，读不出 token`);
  const likeness = resembling(token, spec.tokens?.keys() ?? []);
  return [unknownToken.at(spanOf(tokenNode), { token, spec: specRef ?? '', ...likeness })];
}

function checkPlace({ file, fps }: Ledger, { rates, unchosen }: Surroundings): Problem[] {
  const member = membersOf(file.root).get('designFps');
  if (!member?.value || fps === undefined) return [];
  const rival = rates.find((rate) => rate.fps !== fps);
  return [
    ...(rival ? [fpsConflict.at(spanOf(member.value), { fps, other: rival.fps, where: rival.where })] : []),
    ...(unchosen ? [unchosenLedger.at(spanOf(member.key), unchosen)] : []),
  ];
}

export function lintLedger(ledger: Ledger, surroundings: Surroundings): Problem[] {
  const { file, blend, characters } = ledger;
  const lengths = [...(blend ? [blend] : []), ...characters.flatMap(({ states }) => [...states.values()])];
  const reals = new RealLengths(ledger, surroundings.actors);
  const ofClips = reals.problems;
  // The clip's length is on the grid, so its fix mends both.
  const ofLengths = lengths
    .flatMap((length) => checkLength(ledger, length))
    .filter(({ start }) => !ofClips.some((other) => other.start === start));
  // The schema finds bad lengths too, but has no fix for them.
  const told = new Set(ofLengths.map(({ start }) => start));
  return problemsIn(file, [
    ...LEDGER_FORMAT.check(file).filter(({ start }) => !told.has(start)),
    ...ofLengths,
    ...ofClips,
    ...characters.flatMap((character) => checkCompleteness(ledger, reals, character)),
    ...checkNames(ledger),
    ...checkWalks(ledger),
    ...checkToken(ledger, surroundings.spec),
    ...checkPlace(ledger, surroundings),
  ]);
}
