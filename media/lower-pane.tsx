import type { JSX } from 'preact';
import { IconButton } from './controls.js';
import { GraphTools, GraphView } from './graph/graph-view.js';
import { Inspector } from './inspector.js';
import { LedgerView } from './ledger/ledger-view.js';
import type { Panel } from './panel.js';
import { TabList } from './tab-list.js';
import { Sweeping, TimelineView, ZoomButtons } from './timeline/timeline-view.js';
import { words } from './words.js';

interface Tab {
  readonly id: string;
  readonly title: string;
  readonly view: JSX.Element;
  readonly tools?: JSX.Element;
}

/** The tabs under the picture. */
export function LowerPane({ panel }: { panel: Panel }): JSX.Element {
  const timeline = panel.timeline.value;
  const tabs: [Tab, ...Tab[]] = [
    {
      id: 'timeline',
      title: words.timeline,
      view: <TimelineView timeline={timeline} panel={panel} />,
      tools: (
        <>
          <Sweeping panel={panel} />
          <ZoomButtons timeline={timeline} />
        </>
      ),
    },
    { id: 'inspector', title: words.inspector, view: <Inspector panel={panel} /> },
    { id: 'ledger', title: words.ledger, view: <LedgerView panel={panel} /> },
  ];
  if (panel.workbench.cast.value.size > 0)
    tabs.push({
      id: 'graph',
      title: words.graph.title,
      view: <GraphView panel={panel} />,
      tools: <GraphTools panel={panel} />,
    });
  const current = tabs.find(({ id }) => id === panel.tab.value) ?? tabs[0];
  const folded = panel.folded.value;

  const open = ({ id }: Tab): void => {
    panel.tab.value = id;
    panel.folded.value = false;
  };

  return (
    <section class={folded ? 'lower folded' : 'lower'}>
      <div class="tab-bar">
        <TabList tabs={tabs} current={current} controls="tab-panel" open={open} />
        {!folded && current.tools}
        <IconButton
          id="fold"
          icon={folded ? 'chevron-up' : 'chevron-down'}
          label={folded ? words.unfold : words.fold}
          onClick={() => (panel.folded.value = !folded)}
        />
      </div>
      <div id="tab-panel" role="tabpanel" aria-labelledby={`tab-${current.id}`} hidden={folded}>
        {!folded && current.view}
      </div>
    </section>
  );
}
