import { useEffect, useRef } from 'preact/hooks';
import type { Change, Desk } from '../desk.js';

export interface Gesture {
  /** Shows a change without writing it. */
  readonly move: (change: Change) => void;
  /** Writes the last one. A control may tell of its end in several ways, and only the first counts. */
  readonly end: () => void;
  readonly cancel: () => void;
}

/** A drag that is seen as it goes and becomes one step to undo. */
export function useGesture(desk: Desk): Gesture {
  const held = useRef<Change | undefined>(undefined);
  const release = (): Change | undefined => {
    const change = held.current;
    held.current = undefined;
    return change;
  };
  const cancel = (): void => {
    if (release()) desk.draft(undefined);
  };
  useEffect(() => cancel, [desk]);
  return {
    move: (change): void => {
      held.current = change;
      desk.draft(change);
    },
    end: (): void => {
      const change = release();
      if (change) desk.edit(change);
    },
    cancel,
  };
}
