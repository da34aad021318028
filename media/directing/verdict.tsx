import type { JSX } from 'preact';
import { Icon, IconButton } from '../controls.js';
import type { Panel } from '../panel.js';
import { words } from '../words.js';

/** It floats, so that the picture never moves under a pointer that is dragging. */
export function VerdictView({ panel: { director } }: { panel: Panel }): JSX.Element {
  const [verdict, anchoring] = [director.verdict.value, director.anchoring.value];
  const text = anchoring
    ? words.anchorHint
    : verdict && words.verdicts[verdict.says](verdict.name ?? '', (verdict.line ?? 0) + 1);
  const refused = !anchoring && verdict?.done === false;
  return (
    <div role="status">
      {text && (
        <div id="verdict" class={refused ? 'verdict refused' : 'verdict'} data-says={verdict?.says}>
          <Icon name={anchoring ? 'location' : refused ? 'warning' : 'check'} />
          <p>{text}</p>
          {verdict?.done && !anchoring && (
            <button id="undo" type="button" class="link" onClick={() => director.undo('undo')}>
              {words.undo}
            </button>
          )}
          <IconButton icon="close" label={words.close} onClick={() => director.cancel()} />
        </div>
      )}
    </div>
  );
}
