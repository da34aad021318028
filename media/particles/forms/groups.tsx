// The folding groups of an object's form.
import type { JSX } from 'preact';
import type { ImageResource, TrailResource } from '../../../core/particles/data.js';
import { copyItem, moveItem, removeItem } from '../../../core/particles/editing/lists.js';
import { addResource, resetResource } from '../../../core/particles/editing/objects.js';
import { IconButton } from '../../controls.js';
import { Fold, setOpen } from './fold.js';
import { sectionsOf } from './members.js';
import { Row } from './rows.js';
import { itemSpots, type Spot, hintOf, titleOf } from './spot.js';
import { words } from './words.js';

const OPEN_AT_FIRST = ['systems.emission'];

/** Without the number of the object, so that all of a list fold alike. */
const idOf = ({ path }: Pick<Spot, 'path'>): string =>
  path.filter((step, depth) => depth !== 1 || typeof step !== 'number').join('.');

function Resource({ spot, count, isFull }: { spot: Spot; count: number; isFull: boolean }): JSX.Element {
  const { desk, path, field, written } = spot;
  const index = path.at(-1) as number;
  const resource = spot.value as ImageResource | TrailResource;
  const image = ('frames' in resource ? resource.frames[0] : undefined) ?? resource.image;
  const isImplied = written === undefined;
  const tools = (
    <>
      {count > 1 && (
        <IconButton
          icon="arrow-up"
          label={words.up}
          disabled={index === 0}
          onClick={() => desk.edit(moveItem(path, index - 1))}
        />
      )}
      <IconButton
        icon="copy"
        label={words.copy}
        disabled={isFull || isImplied}
        onClick={() => desk.edit(copyItem(path))}
      />
      <IconButton
        icon="discard"
        label={words.resetResource}
        disabled={isImplied}
        onClick={() => desk.edit(resetResource(path))}
      />
      <IconButton icon="trash" label={words.remove} disabled={isImplied} onClick={() => desk.edit(removeItem(path))} />
    </>
  );
  return (
    <Fold
      id={idOf(spot)}
      title={`${titleOf(field)} ${index + 1}`}
      note={image.split('/').at(-1)}
      tools={tools}
      startsOpen={count === 1}
    >
      <Members spot={spot} />
    </Fold>
  );
}

function Resources({ spot }: { spot: Spot }): JSX.Element {
  const { desk, field, path } = spot;
  const [, system, list] = path as ['systems', number, 'images' | 'trails'];
  const items = itemSpots(spot);
  const isFull = items.length >= (field.most ?? Infinity);
  const add = (): void => {
    desk.edit(addResource(system, list));
    setOpen(idOf(spot), true);
    setOpen(idOf({ path: [...path, items.length] }), true);
  };
  const tools = (
    <IconButton
      icon="add"
      label={isFull ? words.full(items.length) : words.adds[list]}
      disabled={isFull}
      onClick={add}
    />
  );
  return (
    <Fold id={idOf(spot)} title={titleOf(field)} hint={hintOf(field)} note={String(items.length)} tools={tools}>
      {items.map((item, index) => (
        <Resource key={index} spot={item} count={items.length} isFull={isFull} />
      ))}
      {items.length === 0 && <p class="hint">{words.noTrails}</p>}
    </Fold>
  );
}

export function Member({ spot }: { spot: Spot }): JSX.Element {
  const { field } = spot;
  if (field.item?.control === 'object') return <Resources spot={spot} />;
  if (field.control !== 'object') return <Row spot={spot} />;
  const id = idOf(spot);
  return (
    <Fold id={id} title={titleOf(field)} hint={hintOf(field)} startsOpen={OPEN_AT_FIRST.includes(id)}>
      <Members spot={spot} />
    </Fold>
  );
}

export function Members({ spot }: { spot: Spot }): JSX.Element {
  return (
    <>
      {sectionsOf(spot).flatMap(({ group, spots }) => {
        const members = spots.map((each) => <Member key={each.path.at(-1)} spot={each} />);
        if (!group) return members;
        const [title, english] = group;
        return (
          <Fold key={english} id={`${idOf(spot)}:${english}`} title={titleOf({ title, english })}>
            {members}
          </Fold>
        );
      })}
    </>
  );
}
