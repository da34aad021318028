import type { JSX } from 'preact';

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props<Tab> {
  readonly tabs: readonly Tab[];
  readonly current: Tab;
  /** The id of the element that shows the current tab. */
  readonly controls: string;
  readonly open: (tab: Tab) => void;
}

export function TabList<Tab extends { id: string; title: string }>(props: Props<Tab>): JSX.Element {
  const { tabs, current, controls, open } = props;
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = event.altKey ? undefined : ARROWS[event.key];
    const next = by && tabs.at((tabs.indexOf(current) + by) % tabs.length);
    if (!next) return;
    event.preventDefault();
    open(next);
    document.getElementById(`tab-${next.id}`)?.focus();
  };
  return (
    <div role="tablist" onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          id={`tab-${tab.id}`}
          type="button"
          role="tab"
          aria-selected={tab === current}
          aria-controls={controls}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => open(tab)}
        >
          {tab.title}
        </button>
      ))}
    </div>
  );
}
