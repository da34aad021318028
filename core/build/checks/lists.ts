// Lists are values, so their lengths follow time order and can be checked only once a film is whole.
import { notInList, wrongIndex } from '../../diagnostics/values.js';
import type { ActorId } from '../../film/film.js';
import type { Action } from '../../film/operations.js';
import { inFile } from '../../syntax/script.js';
import type { Member } from '../member.js';
import type { Production } from '../production.js';

type Write = Action & { do: 'set' | 'remove' };

function after(list: readonly ActorId[], action: Write): readonly ActorId[] {
  const { item } = action.place;
  if (action.do === 'remove') return list.filter((id, i) => i !== item && id !== action.member);
  const written = action.value.is === 'literal' ? (action.value.value as readonly ActorId[]) : [];
  return item === undefined ? written : list.toSpliced(item, written.length, ...written);
}

const keyOf = (actor: ActorId, property: string): string => `${actor} ${property}`;

/** The actors that a property holds at a time, as far as the script has been read. */
export function heldAt({ reel, cast }: Production, { id }: Member, property: string, atMs: number): Member[] {
  const writes = reel.holdings.filter(
    ({ atMs: time, action }) =>
      time <= atMs && (action as Write).place.actor === id && (action as Write).place.property === property,
  );
  const held = writes
    .sort((a, b) => a.atMs - b.atMs)
    .reduce<readonly ActorId[]>((list, { action }) => after(list, action as Write), []);
  return held.flatMap((actor) => cast.members[actor] ?? []);
}

export function checkLists({ reel, cast, build }: Production): void {
  const lists = new Map<string, readonly ActorId[]>();
  const unsure = new Set<string>();
  for (const { action, order } of reel.holdings.toSorted((a, b) => a.atMs - b.atMs)) {
    const write = action as Write;
    const { actor, property, item } = write.place;
    const key = keyOf(actor, property);
    const list = lists.get(key) ?? [];
    lists.set(key, after(list, write));
    const clause = reel.sources[order];
    const writing = write.do === 'set';
    const absent =
      write.do === 'remove' && write.member !== undefined && !list.includes(write.member)
        ? cast.members[write.member]
        : undefined;
    if (
      !clause ||
      unsure.has(key) ||
      cast.members[actor]?.template.unknown ||
      !(absent ?? (item ?? -1) >= list.length + (writing ? 1 : 0))
    )
      continue;
    // One wrong index, or one write that was left out, puts all that follow off by one.
    unsure.add(key);
    if (build.outline.mentionsOf(property).some(([other]) => other !== clause && build.findings.isFlawed(other)))
      continue;
    const entity = clause.read.entities.find(({ number }) => number === (item ?? 0) + 1);
    const span = inFile(clause, entity ?? clause.read);
    const meant = writing && entity ? list.length + 1 : undefined;
    build.findings.report(
      clause,
      absent
        ? notInList.at(span, { list: property, name: absent.name })
        : wrongIndex.at(span, { list: property, length: list.length, writing, meant }),
    );
  }
}
