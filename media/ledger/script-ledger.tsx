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

function Heads({ titles }: { titles: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Shots({ panel, script }: Props): JSX.Element | null {
  const [shots, more] = usePaged(
    useMemo(() => shotsOf(script), [script]),
    100,
  );
  const { fps } = script.film;
  if (shots.length === 0) return null;
  return (
    <section id="shots">
      <h2>{words.shots}</h2>
      <div class="table">
        <table>
          <Heads titles={[words.shot, words.startFrame, words.lengthMs, words.frameCount, words.residualMs]} />
          <tbody>
            {shots.map(({ clip, estimated, durationMs, frames, residualMs }, index) => (
              <tr key={index}>
                <th scope="row">
                  <button type="button" class="link" onClick={() => panel.revealClause(clip.source, clip.startMs)}>
                    {clip.label}
                  </button>
                </th>
                <td>{frameShowing(clip.startMs, fps)}</td>
                <td title={estimated ? words.estimated : undefined}>
                  {estimated && '≈ '}
                  {durationMs}
                </td>
                <td class="figure">{frames}</td>
                <td class={residualMs === 0 ? 'muted' : ''}>{residualMs === 0 ? 0 : `+${residualMs}`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </section>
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

function Durations({ panel, script }: Props): JSX.Element | null {
  const [durations, more] = usePaged(
    useMemo(() => durationsOf(script), [script]),
    100,
  );
  if (durations.length === 0) return null;
  return (
    <section id="durations">
      <h2>{words.durations}</h2>
      <div class="table">
        <table>
          <Heads titles={[words.seconds, words.frameCount, words.alignedMs, words.residualMs, words.lines]} />
          <tbody>
            {durations.map(({ durationMs, frames, alignedMs, residualMs, sources }) => (
              <tr key={durationMs}>
                <th scope="row">{durationMs / 1000}</th>
                <td class="figure">{frames}</td>
                <td>{alignedMs}</td>
                <td>
                  <Residual ms={residualMs} fps={script.film.fps} />
                </td>
                <Lines panel={panel} script={script} sources={sources} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </section>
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
