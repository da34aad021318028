// What the overlay draws, in the frame's coordinates. `pixel` is how many of those make one pixel of the screen.
import type { JSX } from 'preact';
import type { ActorId } from '../../core/film/film.js';
import { safeAreasOf } from '../../core/panel/guides.js';
import { nodesOfActor, outlineOf, toFrame } from '../../core/panel/picking.js';
import type { Vector } from '../../core/project/catalogue.js';
import { boxAround } from '../../core/scene/bounds.js';
import { transformDirection, transformPoint } from '../../core/scene/matrix.js';
import type { Player } from '../../core/scene/player.js';
import type { Scene } from '../../core/scene/scene.js';

export function Guides({ size }: { size: Vector }): JSX.Element {
  const { action, title, covered } = safeAreasOf(size);
  const arm = Math.min(...size) / 40;
  return (
    <g id="guides">
      {covered.map((box, index) => (
        <rect key={index} class="covered" {...box} />
      ))}
      <rect {...action} />
      <rect class="dashed" {...title} />
      <path d={`M${-arm} 0H${arm}M0 ${-arm}V${arm}`} />
    </g>
  );
}

/** A label stays inside the frame. */
function Label({ at, text, pixel, size }: { at: Vector; text: string; pixel: number; size: Vector }): JSX.Element {
  const width = 12 * pixel * (text.length - 0.45 * text.replace(/[^ -~]/g, '').length);
  const x = Math.max(4 * pixel - size[0] / 2, Math.min(at[0], size[0] / 2 - width - 4 * pixel));
  const y = Math.max(15 * pixel - size[1] / 2, Math.min(at[1], size[1] / 2 - 6 * pixel));
  return <text transform={`translate(${x} ${y}) scale(${pixel})`}>{text}</text>;
}

interface Marked {
  readonly scene: Scene;
  readonly actor: ActorId;
  readonly pixel: number;
}

export function Outline({ scene, actor, id }: Omit<Marked, 'pixel'> & { id: string }): JSX.Element {
  return (
    <g id={id}>
      {nodesOfActor(scene, actor).map((node, index) => (
        <polygon key={index} points={outlineOf(scene, node).join(' ')} />
      ))}
    </g>
  );
}

/** While it is dragged, the outline goes along and a line leads back to where the actor stood. */
export function Selection({ scene, actor, pixel, by }: Marked & { by?: Vector }): JSX.Element | null {
  const nodes = nodesOfActor(scene, actor);
  const [node] = nodes;
  if (!node) return null;
  const [x, y] = transformPoint(toFrame(scene, node), [0, 0]);
  const [dx, dy] = transformDirection(scene.view, by ?? [0, 0]);
  const around = boxAround(nodes.flatMap((each) => outlineOf(scene, each)));
  const place = [node.matrix[4] + (by?.[0] ?? 0), node.matrix[5] + (by?.[1] ?? 0)].map((part) => Math.round(part));
  return (
    <g id={by ? 'ghost' : 'selection'} class="selection" data-actor={node.name}>
      {by && <path class="dashed" d={`M${x} ${y}l${dx} ${dy}`} />}
      <g transform={`translate(${dx} ${dy})`}>
        <Outline id="outline" scene={scene} actor={actor} />
        <circle cx={x} cy={y} r={3 * pixel} />
      </g>
      <Label
        at={[around.x + dx, around.y + dy - 6 * pixel]}
        text={`${node.name} (${place.join(', ')})`}
        pixel={pixel}
        size={scene.size}
      />
    </g>
  );
}

/** The anchors of one actor, or of all that show. */
export function Anchors(props: Omit<Marked, 'actor'> & { player: Player; actor?: ActorId }): JSX.Element {
  const { scene, player, actor, pixel } = props;
  const anchors = player.film.actors.flatMap(({ kind, part }, id) => {
    if (kind !== '定位点' || !part || part.root !== (actor ?? part.root)) return [];
    if (nodesOfActor(scene, part.root).length === 0) return [];
    const at = transformPoint(scene.view, player.actorAt(id, scene.atMs).properties['位置'] as Vector);
    return Math.abs(at[0]) <= scene.size[0] / 2 && Math.abs(at[1]) <= scene.size[1] / 2 ? [{ id, at, ...part }] : [];
  });
  return (
    <g id="anchors">
      {anchors.map(({ id, name, at: [x, y] }) => (
        <g key={id}>
          <circle cx={x} cy={y} r={4 * pixel} />
          <Label at={[x + 8 * pixel, y + 4 * pixel]} text={name} pixel={pixel} size={scene.size} />
        </g>
      ))}
    </g>
  );
}
