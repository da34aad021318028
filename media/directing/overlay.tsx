import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ActorId } from '../../core/film/film.js';
import { isBackdrop, nodesAt, toFrame } from '../../core/panel/picking.js';
import type { Vector } from '../../core/project/catalogue.js';
import { invert, transformDirection, transformPoint } from '../../core/scene/matrix.js';
import type { SceneNode } from '../../core/scene/scene.js';
import type { Panel } from '../panel.js';
import type { Size } from '../surface.js';
import { words } from '../words.js';
import { Anchors, Guides, Outline, Selection } from './marks.js';

/** A press that travels fewer screen pixels than this is a click. */
export const DRAG_PIXELS = 4;

interface Press {
  readonly at: Vector;
  readonly actor: ActorId;
  /** Whom a click selects: the next actor down, if this one was selected already. */
  readonly clicked: ActorId;
  dragging: boolean;
}

/** Lies over the picture and takes its clicks. Nothing here is drawn on the canvas, so none of it can reach an export. */
export function Overlay({ panel, room }: { panel: Panel; room: Size }): JSX.Element | null {
  const press = useRef<Press | undefined>(undefined);
  const hovered = useSignal<ActorId | undefined>(undefined);
  const { director, performance } = panel;
  const [scene, player] = [performance.sceneIfAny(), performance.player.value];
  if (!scene || !player || room.width === 0) return null;
  const [width, height] = scene.size;
  const pixel = Math.max(width / room.width, height / room.height);
  const [selected, gesture, anchoring] = [director.actor.value, director.gesture.value, director.anchoring.value];

  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Vector => {
    const box = (currentTarget as Element).getBoundingClientRect();
    return [(clientX - box.x - box.width / 2) * pixel, (clientY - box.y - box.height / 2) * pixel];
  };
  /** The selected actor can be taken from behind others, unless it is their backdrop. */
  const takenOf = (hits: readonly SceneNode[]): SceneNode | undefined =>
    hits.find((node) => node.actor === selected && (anchoring || !isBackdrop(player.film, node))) ?? hits[0];

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const at = pointOf(event);
    const hits = nodesAt(player.film, scene, at);
    const taken = takenOf(hits);
    if (!taken) director.select(undefined);
    if (!taken || anchoring) return;
    const next = hits[hits.findIndex(({ actor }) => actor === selected) + 1] ?? hits[0] ?? taken;
    press.current = { at, actor: taken.actor, clicked: next.actor, dragging: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const [at, pressed] = [pointOf(event), press.current];
    hovered.value = pressed ? undefined : takenOf(nodesAt(player.film, scene, at))?.actor;
    if (!pressed) return;
    const [dx, dy] = [at[0] - pressed.at[0], at[1] - pressed.at[1]];
    if (!pressed.dragging) {
      if (Math.hypot(dx, dy) < DRAG_PIXELS * pixel) return;
      pressed.dragging = true;
      director.select(pressed.actor);
      director.startMove(pressed.actor);
    }
    const straight: Vector = Math.abs(dx) > Math.abs(dy) ? [dx, 0] : [0, dy];
    director.moveBy(transformDirection(invert(scene.view), event.shiftKey ? straight : [dx, dy]));
  };
  const onPointerUp = (event: PointerEvent): void => {
    const [at, pressed] = [pointOf(event), press.current];
    press.current = undefined;
    if (pressed?.dragging) director.finish();
    else if (pressed) director.reach(pressed.clicked);
    const owner = anchoring && event.button === 0 ? takenOf(nodesAt(player.film, scene, at)) : undefined;
    if (owner) director.placeAnchor(owner.actor, transformPoint(invert(toFrame(scene, owner)), at));
  };
  const onPointerCancel = (): void => {
    press.current = undefined;
    if (director.live()) director.cancel();
  };

  const pointed = panel.playback.playing.value ? undefined : hovered.value;
  return (
    <svg
      id="overlay"
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      style={{ '--pixel': `${pixel}px` }}
      tabIndex={0}
      role="group"
      aria-label={words.overlay}
      data-over={anchoring ? 'anchor' : gesture?.do === 'move' ? 'drag' : pointed === undefined ? '' : 'actor'}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={onPointerCancel}
      onPointerLeave={() => (hovered.value = undefined)}
    >
      {panel.guides.value && <Guides size={scene.size} />}
      {pointed !== undefined && pointed !== selected && <Outline id="hovered" scene={scene} actor={pointed} />}
      {(anchoring || selected !== undefined) && (
        <Anchors scene={scene} player={player} actor={anchoring ? undefined : selected} pixel={pixel} />
      )}
      {selected !== undefined && (
        <Selection scene={scene} actor={selected} pixel={pixel} by={gesture?.do === 'move' ? gesture.by : undefined} />
      )}
    </svg>
  );
}
