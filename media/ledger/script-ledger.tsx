import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { frameCount } from '../../core/film/film.js';
import { durationsOf, shotsOf } from '../../core/panel/ledger-tables.js';
import { clockOf, frameShowing } from '../../core/panel/playhead.js';
import type { ScriptPreview } from '../../core/panel/preview.js';
import { usePaged } from '../controls.js';
import type { Panel } from '../panel.js';
import { words } from '../words.js';
import { Residual } from './residual.js';

interface Props {
  readonly panel: Panel;
  readonly script: ScriptPreview;
}

interface TableProps<T> {
  readonly id: 'shots' | 'durations';
  readonly heads: readonly string[];
  readonly entries: readonly T[];
  readonly cellsOf: (entry: T) => JSX.Element;
}

function Table<T>({ id, heads, entries, cellsOf }: TableProps<T>): JSX.Element | null {
  const [shown, more] = usePaged(entries, 100);
  if (shown.length === 0) return null;
  return (
    <section id={id}>
      <h2>{words[id]}</h2>
      <div class="table">
        <table>
          <thead>
            <tr>
              {heads.map((head) => (
                <th key={head} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((entry, index) => (
              <tr key={index}>{cellsOf(entry)}</tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </section>
  );
}

function Shots({ panel, script }: Props): JSX.Element {
  return (
    <Table
      id="shots"
      heads={[words.shot, words.startFrame, words.lengthMs, words.frameCount, words.residualMs]}
      entries={useMemo(() => shotsOf(script), [script])}
      cellsOf={({ clip, estimated, durationMs, frames, residualMs }) => (
        <>
          <th scope="row">
            <button type="button" class="link" onClick={() => panel.revealClause(clip.source, clip.startMs)}>
              {clip.label}
            </button>
          </th>
          <td>{frameShowing(clip.startMs, script.film.fps)}</td>
          <td title={estimated ? words.estimated : undefined}>
            {estimated && '≈ '}
            {durationMs}
          </td>
          <td class="tally">{frames}</td>
          <td>
            <Residual ms={residualMs} fps={script.film.fps} />
          </td>
        </>
      )}
    />
  );
}

function Lines({ panel, script, sources }: Props & { sources: readonly number[] }): JSX.Element {
  const [shown, more] = usePaged(sources, 12);
  return (
    <td class="lines">
      {shown.map((source) => {
        const line = (script.sources[source]?.[0] ?? 0) + 1;
        return (
          <button
            key={source}
            type="button"
            class="link"
            aria-label={words.line(line)}
            onClick={() => panel.revealClause(source)}
          >
            {line}
          </button>
        );
      })}
      {more}
    </td>
  );
}

function Durations({ panel, script }: Props): JSX.Element {
  return (
    <Table
      id="durations"
      heads={[words.seconds, words.frameCount, words.alignedMs, words.residualMs, words.lines]}
      entries={useMemo(() => durationsOf(script), [script])}
      cellsOf={({ durationMs, frames, alignedMs, residualMs, sources }) => (
        <>
          <th scope="row">{durationMs / 1000}</th>
          <td class="tally">{frames}</td>
          <td>{alignedMs}</td>
          <td>
            <Residual ms={residualMs} fps={script.film.fps} />
          </td>
          <Lines panel={panel} script={script} sources={sources} />
        </>
      )}
    />
  );
}

export function ScriptLedger({ panel, script }: Props): JSX.Element {
  const { film } = script;
  return (
    <>
      <p class="summary">{words.wholeFilm(clockOf(film.durationMs), frameCount(film), film.fps)}</p>
      <Shots panel={panel} script={script} />
      <Durations panel={panel} script={script} />
    </>
  );
}
