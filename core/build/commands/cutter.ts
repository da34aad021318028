// A 碎片源's properties resolve in reading order, because the pieces that they make have names.
import { wrongIndex } from '../../diagnostics/values.js';
import { builtInTemplate } from '../cast.js';
import { fragmentsOf } from '../fragments.js';
import { idsOf, type Cutter, type Member } from '../member.js';
import { enrol } from '../operands/names.js';
import { literal } from '../operands/values.js';
import { AT_ONCE, type Reference, type Step } from '../step.js';

const PIECE = builtInTemplate('碎片');

/** A list with `count` items from the reference's index on replaced. An index past the end is reported. */
export function spliced<T>(
  step: Step,
  { property, item = 0, span }: Reference,
  list: readonly T[],
  items: readonly T[],
  count = items.length,
): T[] {
  const writing = items.length > 0;
  if (item >= list.length + (writing ? 1 : 0) && !step.production.rehearsing)
    step.report(wrongIndex, span, { list: property?.name ?? '', length: list.length, writing });
  return list.toSpliced(item, count, ...items);
}

/** Changes a 碎片源, and divides its sources anew. */
export function recut(step: Step, member: Member, changes: Partial<Omit<Cutter, 'pieces'>>): void {
  const { cast, clause, build } = step;
  const { cutter } = member;
  const [entity] = clause.read.entities;
  if (!cutter || !entity) return;
  for (const [piece, former] of cutter.pieces) {
    cast.exit(piece, step.atMs, clause, 'replaced');
    cast.tags.get(cutter.prefix)?.delete(piece);
    if (cast.names.get(piece.name) !== piece) continue;
    if (former) cast.names.set(piece.name, former);
    else cast.names.delete(piece.name);
  }
  const { sources, cuts, prefix } = Object.assign(cutter, changes);
  const fragments = sources.length > 0 && cuts.length > 0 ? fragmentsOf(cuts) : [];
  const tagged =
    fragments.length > 0 && !cast.names.has(prefix) ? (cast.tags.get(prefix) ?? new Set<Member>()) : undefined;
  const symbol =
    tagged && build.findings.declare({ type: 'tag', name: prefix, clause, entity, kind: '碎片', external: true });
  if (tagged) cast.tags.set(prefix, tagged);
  cutter.pieces = fragments.map((fragment, i) => {
    const former = cast.names.get(`${prefix}${i + 1}`);
    const piece = enrol(step, `${prefix}${i + 1}`, PIECE, entity, symbol);
    Object.assign(piece, { madeBy: clause, piece: { cutter: member.id, ...fragment } });
    cast.enter(piece, step.atMs, clause);
    tagged?.add(piece);
    return [piece, former];
  });
  for (const [property, value] of [
    ['演员', idsOf(sources)],
    ['切分点', cuts],
    ['名称前缀', prefix],
  ] as const) {
    step.emit({ do: 'set', place: { actor: member.id, property }, value: literal(value), pace: AT_ONCE });
  }
  step.emit({
    do: 'cut',
    cutter: member.id,
    stage: cast.stage.id,
    sources: idsOf(sources),
    pieces: cutter.pieces.map(([piece]) => piece.id),
  });
}
