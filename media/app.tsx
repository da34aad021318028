import type { JSX } from 'preact';
import { Empty, Icon, IconButton } from './controls.js';
import { VerdictView } from './directing/verdict.js';
import './export/export-button.css';
import { KeyList } from './key-list.js';
import type { Panel } from './panel.js';
import { TabList } from './tab-list.js';
import { words } from './words.js';

function Header({ panel }: { panel: Panel }): JSX.Element {
  const [script, views, view] = [panel.script.value, panel.views.value, panel.view.value];
  const { errors = 0, warnings = 0 } = script ?? {};
  const label = errors + warnings > 0 ? words.problems(errors, warnings) : words.noProblems;
  return (
    <header class="header">
      <h1>{panel.subject.value?.name}</h1>
      {view && views.length > 1 && (
        <TabList tabs={views} current={view} controls="view" open={({ id }) => panel.openView(id)} />
      )}
      <span class="format">{script && `${script.film.size.join('×')} · ${script.film.fps} fps`}</span>
      <div class="tools">
        {view?.Tools && <view.Tools panel={panel} />}
        {view?.keyUses && (
          <IconButton
            id="show-keys"
            icon="record-keys"
            label={`${words.keys} (?)`}
            aria-pressed={panel.showsKeys.value}
            onClick={() => (panel.showsKeys.value = !panel.showsKeys.value)}
          />
        )}
        {script && (
          <>
            <button
              id="export"
              type="button"
              title={words.export.label}
              aria-label={words.export.label}
              onClick={() => panel.export()}
            >
              <Icon name="export" /> <span>{words.export.button}</span>
            </button>
            <button
              id="problems"
              type="button"
              title={label}
              aria-label={label}
              data-errors={errors}
              data-warnings={warnings}
              onClick={() => panel.showProblems()}
            >
              <span class={errors > 0 ? 'error' : ''}>
                <Icon name="error" /> {errors}
              </span>
              <span class={warnings > 0 ? 'warning' : ''}>
                <Icon name="warning" /> {warnings}
              </span>
            </button>
          </>
        )}
      </div>
    </header>
  );
}

function Banner({ panel }: { panel: Panel }): JSX.Element | null {
  const failure = panel.failure.value;
  if (failure === undefined && !panel.stale.value) return null;
  return (
    <p id="banner" class="banner" role="status">
      <Icon name="warning" />
      {failure === undefined ? words.stale : words.failed(failure)}
    </p>
  );
}

function Notes({ panel }: { panel: Panel }): JSX.Element | null {
  const notes = panel.notes.value;
  if (!notes) return null;
  return (
    <div id="notes" class="notes" role="status">
      <ul>
        {notes.length === 0 && <li>{words.noProblems}</li>}
        {notes.map(({ place, text, severity }, index) => (
          <li key={index}>
            <span class={`place ${severity ?? ''}`}>
              <Icon name={severity ?? 'code'} /> {place}
            </span>
            <span class="text">{text}</span>
          </li>
        ))}
      </ul>
      <IconButton icon="close" label={words.close} onClick={() => (panel.notes.value = undefined)} />
    </div>
  );
}

function Body({ panel }: { panel: Panel }): JSX.Element {
  const subject = panel.subject.value;
  if (subject === undefined) return <p class="empty">{panel.failure.value === undefined && words.loading}</p>;
  const view = panel.view.value;
  if (!view) {
    return (
      <Empty icon="open-preview" title={words.noSubject}>
        <p>{words.noSubjectHint}</p>
      </Empty>
    );
  }
  return (
    <div id="view">
      <view.Body panel={panel} />
    </div>
  );
}

export function App({ panel }: { panel: Panel }): JSX.Element {
  return (
    <>
      {panel.subject.value && <Header panel={panel} />}
      <Banner panel={panel} />
      <Body panel={panel} />
      <Notes panel={panel} />
      <VerdictView panel={panel} />
      <KeyList panel={panel} />
    </>
  );
}
