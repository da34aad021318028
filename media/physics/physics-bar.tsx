import type { JSX } from 'preact';
import { LAYERS, LEGEND, type Layer } from '../../core/panel/physics/layers.js';
import { IconButton } from '../controls.js';
import type { Panel } from '../panel.js';
import { words } from '../words.js';
import { INKS } from './inks.js';
import { Meters } from './meters.js';
import './physics.css';
import type { Probe } from './probe.js';

const say = words.physics;

/** Each layer's mark in a box of 16 by 12. */
const SAMPLES: Readonly<Record<Layer, string>> = {
  colliders: 'M3.5 2.5h9v7h-9z',
  boxes: 'M3.5 2.5h9v7h-9z',
  contacts: 'M3 6h10m-3-3 3 3-3 3M3 5v2',
  joints: 'M3 6l9-4q2 4 0 8z',
  rays: 'M2 6h12',
  bones: 'M3 6h10',
};

function Switch({ probe, layer }: { probe: Probe; layer: Layer }): JSX.Element {
  const isOn = probe.layers.value.includes(layer);
  return (
    <div class="layer" data-layer={layer} title={say.layerHints[layer]}>
      <button
        id={`layer-${layer}`}
        type="button"
        class="icon-button worded"
        aria-pressed={isOn}
        onClick={() => probe.toggleLayer(layer)}
      >
        {say.layers[layer]}
      </button>
      {LEGEND[layer].map((ink) => (
        <span key={ink} class={isOn ? 'key' : 'key off'} data-ink={ink}>
          <svg viewBox="0 0 16 12" aria-hidden="true" style={{ color: INKS[ink] }}>
            <path d={SAMPLES[layer]} />
          </svg>
          {say.inks[ink]}
        </span>
      ))}
    </div>
  );
}

/** The meters, and a switch with its legend for each layer of the debug view. */
export function PhysicsBar({ panel }: { panel: Panel }): JSX.Element | null {
  const { probe } = panel;
  if (!probe.isOpen.value) return null;
  const simulates = panel.film.value?.simulates;
  return (
    <section id="physics-bar" aria-label={say.title}>
      {simulates && (
        <div class="layers">
          {LAYERS.map((layer) => (
            <Switch key={layer} probe={probe} layer={layer} />
          ))}
        </div>
      )}
      <Meters probe={probe} works={simulates ? ['physics', 'animation'] : ['animation']} />
    </section>
  );
}

export function PhysicsButton({ probe }: { probe: Probe }): JSX.Element | null {
  if (!probe.isOffered.value) return null;
  return (
    <IconButton
      id="show-physics"
      icon="dashboard"
      label={say.toggle}
      aria-pressed={probe.isOpen.value}
      onClick={() => probe.toggle()}
    />
  );
}
