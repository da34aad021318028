import { computed, signal, type ReadonlySignal } from '@preact/signals';
import {
  handleAt,
  handlesOf,
  handlesOfObject,
  isSame,
  type Handle,
  type Setting,
} from '../../core/panel/particles/handles.js';
import { objectAt, placeOnPath } from '../../core/panel/particles/outlines.js';
import type { Point } from '../../core/particles/data.js';
import { insertItem, removeItem } from '../../core/particles/editing/lists.js';
import { setValues } from '../../core/particles/editing/values.js';
import { invert, transformPoint } from '../../core/scene/matrix.js';
import type { Lens } from '../character/lens.js';
import type { Desk } from './desk.js';

/** In pixels: how near the pointer must be, and how far a press may move and still be a click. */
const [REACH, SLACK] = [9, 3];

interface Press {
  /** On the screen. For a pan it follows the pointer. */
  from: Point;
  readonly handle?: Handle;
  moved: boolean;
}

/** What the pointer does in the picture. Its points are on the screen. */
export class Grip {
  readonly pointed = signal<Handle | undefined>(undefined);
  /** What the drag under way would write. */
  readonly settings = signal<readonly Setting[] | undefined>(undefined);
  readonly handles = computed(() => {
    const file = this.desk.file.value;
    return file ? handlesOf(file, this.desk.selected.value, this.lens.framing.value.zoom) : [];
  });
  private press?: Press;

  constructor(
    private readonly desk: Desk,
    private readonly lens: Lens,
    private readonly clock: ReadonlySignal<number>,
  ) {}

  down(at: Point, withHandles: boolean): void {
    const handle = withHandles ? this.handleUnder(at) : undefined;
    if (handle?.owner && !isSame(handle.owner, this.desk.selected.value)) this.desk.selected.value = handle.owner;
    this.press = { from: at, handle: this.desk.editable.value ? handle : undefined, moved: false };
  }

  move(at: Point, withHandles: boolean, coarse: boolean): void {
    const { press } = this;
    if (!press) {
      this.pointed.value = withHandles ? this.handleUnder(at) : undefined;
      return;
    }
    const by: Point = [at[0] - press.from[0], at[1] - press.from[1]];
    if (!press.moved && Math.hypot(...by) < SLACK) return;
    press.moved = true;
    if (!press.handle) {
      press.from = at;
      this.lens.panBy(by);
      return;
    }
    const [{ zoom }, [x, y]] = [this.lens.framing.value, press.handle.at];
    const settings = press.handle.dragTo([x + by[0] / zoom, y + by[1] / zoom], coarse);
    this.settings.value = settings;
    this.desk.draft(setValues(settings));
  }

  up(at: Point, withHandles: boolean): void {
    const [press, settings, file] = [this.press, this.settings.value, this.desk.file.value];
    this.press = this.settings.value = undefined;
    if (settings) this.desk.edit(setValues(settings));
    else if (press?.moved === false && withHandles && file && !this.handleUnder(at)) {
      const { selected } = this.desk;
      selected.value = objectAt(file, selected.value, this.inFile(at), this.reach, this.clock.value) ?? selected.value;
    }
  }

  cancel(): void {
    if (this.settings.value) this.desk.draft(undefined);
    this.press = this.settings.value = this.pointed.value = undefined;
  }

  /** Removes a point of the chosen path, or adds one on it. */
  doubleClick(at: Point): void {
    const [selected, handle] = [this.desk.selected.value, this.handleUnder(at)];
    const path = selected?.list === 'paths' ? this.desk.file.value?.paths[selected.index] : undefined;
    if (!selected || !path) return;
    if (handle?.role === 'shape') {
      if (path.points.length > 2) this.desk.edit(removeItem(handle.path));
      return;
    }
    const [x, y] = this.inFile(at);
    const [index, point] = [placeOnPath(path, [x, y], this.reach), [Math.round(x), Math.round(y)] as const];
    if (index === undefined) return;
    this.desk.edit(insertItem(['paths', selected.index, 'points'], point, index));
  }

  /** Moves the chosen object. */
  nudge([dx, dy]: Point): void {
    const [file, selected] = [this.desk.file.value, this.desk.selected.value];
    const [handle] = file && selected && !this.press ? handlesOfObject(file, selected, 1) : [];
    if (handle) this.desk.edit(setValues(handle.dragTo([handle.at[0] + dx, handle.at[1] + dy], false)));
  }

  private get reach(): number {
    return REACH / this.lens.framing.value.zoom;
  }

  private inFile(at: Point): Point {
    return transformPoint(invert(this.lens.toScreen.value), at);
  }

  private handleUnder(at: Point): Handle | undefined {
    return handleAt(this.handles.value, this.inFile(at), this.reach);
  }
}
