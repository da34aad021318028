import type { JSX } from 'preact';
import { BUDGETS, standingOf } from '../../core/panel/physics/load.js';
import type { Work } from '../../core/scene/meter.js';
import { Icon } from '../controls.js';
import { words } from '../words.js';
import type { Probe } from './probe.js';

/** The share of a frame at the end of the bar. */
const FULL = 0.25;

const say = words.physics;
const along = (share: number): string => `${100 * Math.min(1, share / FULL)}%`;

function Gauge({ work, share }: { work: Work; share?: number }): JSX.Element {
  const standing = standingOf(work, share ?? 0);
  const reading = share === undefined ? say.unmeasured : `${(100 * share).toFixed(1)}%`;
  const budget = say.budget(BUDGETS[work].map((limit) => `${Math.round(100 * limit)}%`).join(' / '));
  return (
    <div id={`meter-${work}`} class="gauge" title={say.meterHints[work]} data-standing={standing}>
      <span>{say.works[work]}</span>
      <strong class={share === undefined ? 'muted' : ''}>
        {reading} {standing === 'over' && <Icon name="warning" />}
      </strong>
      <span class="muted">{budget}</span>
      <div
        class="track"
        role="meter"
        aria-label={say.works[work]}
        aria-valuenow={Math.min(100, 100 * (share ?? 0))}
        aria-valuetext={`${reading}, ${standing === 'over' ? say.over : budget}`}
      >
        <div class="filled" style={{ width: along(share ?? 0) }} />
        {BUDGETS[work].map((limit) => (
          <div key={limit} class="limit" style={{ left: along(limit) }} />
        ))}
      </div>
    </div>
  );
}

export function Meters({ probe, works }: { probe: Probe; works: readonly Work[] }): JSX.Element {
  return (
    <div class="gauges">
      {works.map((work) => (
        <Gauge key={work} work={work} share={probe.shares.value?.[work]} />
      ))}
    </div>
  );
}
