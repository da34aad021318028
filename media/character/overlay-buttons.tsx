import type { JSX } from 'preact';

interface Props<Overlay extends string> {
  readonly overlays: readonly Overlay[];
  readonly say: Readonly<Record<'overlays' | 'overlayHints', Readonly<Record<Overlay, string>>>>;
  readonly shows: (overlay: Overlay) => boolean;
  readonly toggle: (overlay: Overlay) => void;
}

export function OverlayButtons<Overlay extends string>({ overlays, say, shows, toggle }: Props<Overlay>): JSX.Element {
  return (
    <>
      {overlays.map((overlay) => (
        <button
          key={overlay}
          id={`show-${overlay}`}
          type="button"
          class="icon-button worded"
          title={say.overlayHints[overlay]}
          aria-pressed={shows(overlay)}
          onClick={() => toggle(overlay)}
        >
          {say.overlays[overlay]}
        </button>
      ))}
    </>
  );
}
