import type { JSX } from 'preact';
import { residualLimit } from '../../core/ledger/frames.js';
import { Icon } from '../controls.js';
import { words } from '../words.js';

export function Residual({ ms, fps, unit = '' }: { ms: number; fps: number; unit?: string }): JSX.Element {
  const text = `${ms > 0 ? '+' : ''}${ms}${unit}`;
  if (ms <= residualLimit(fps)) return <span class={ms === 0 ? 'residual muted' : 'residual'}>{text}</span>;
  return (
    <span class="residual warning" title={words.offGrid}>
      <Icon name="warning" />
      {text}
    </span>
  );
}
