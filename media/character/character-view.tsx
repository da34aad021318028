import './character.css';
import type { JSX } from 'preact';
import { distinctForms, frameOfKey } from '../../core/panel/character/rehearsal.js';
import type { Asset } from '../../core/project/catalogue.js';
import type { ClipEvent } from '../../core/rig/data.js';
import { Empty, Icon } from '../controls.js';
import type { Panel } from '../panel.js';
import { Transport } from '../scene/transport.js';
import { words } from '../words.js';
import { FigureView } from './figure-view.js';
import { OverlayButtons } from './overlay-buttons.js';
import { OVERLAYS, SETUP_POSE, type Studio } from './studio.js';
import { ZoomTools } from './zoom-tools.js';

const say = words.characters;

const bothNames = (name: string, other: string | undefined): string =>
  other === undefined || other === name ? name : `${name} (${other})`;

interface ChooserProps {
  readonly id: string;
  readonly label: string;
  readonly value: string | undefined;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly choose: (value: string) => void;
}

function Chooser({ id, label, value, options, choose }: ChooserProps): JSX.Element {
  return (
    <label class="chooser">
      <span>{label}</span>
      <select id={id} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Choices({ studio }: { studio: Studio }): JSX.Element {
  const forms = studio.asset.value ? distinctForms(studio.asset.value) : [];
  const animations = studio.animations.value.map(({ name, aliasOf }) => [name, bothNames(name, aliasOf)] as const);
  return (
    <div class="choices">
      <Chooser
        id="character"
        label={words.character}
        value={studio.name.value}
        options={studio.names.value.map((name) => [name, name])}
        choose={(character) => studio.choose({ character })}
      />
      <Chooser
        id="animation"
        label={say.animation}
        value={studio.action.value?.name ?? SETUP_POSE}
        options={[[SETUP_POSE, say.setupPose], ...animations]}
        choose={(action) => studio.choose({ action })}
      />
      {forms.length > 1 && (
        <Chooser
          id="skin"
          label={forms.some(({ skin }) => skin !== undefined) ? say.skin : say.form}
          value={studio.form.value?.name}
          options={forms.map(({ name, aliasOf }) => [name, bothNames(name, aliasOf)])}
          choose={(form) => studio.choose({ form })}
        />
      )}
    </div>
  );
}

function Tools({ studio }: { studio: Studio }): JSX.Element {
  const { lens } = studio;
  return (
    <div class="figure-tools">
      <OverlayButtons
        overlays={OVERLAYS}
        say={say}
        shows={(overlay) => studio.overlays.value.includes(overlay)}
        toggle={(overlay) => studio.toggle(overlay)}
      />
      <ZoomTools lens={lens} fit={() => lens.fit()} />
    </div>
  );
}

function textOf({ name, int, float, string }: ClipEvent): string {
  const values = [int, float, string].filter(Boolean).join(', ');
  return bothNames(name, values === '' ? undefined : values);
}

/** A mark over the scrubber on each frame that first shows an event. The name of the last one passed is written out. */
function Events({ studio: { clip, playback } }: { studio: Studio }): JSX.Element {
  const [frames, now] = [playback.frames.value, playback.frame.value];
  const byFrame = new Map<number, string[]>();
  for (const event of clip.value?.events ?? []) {
    const frame = frameOfKey(event.time, playback.fps.value);
    byFrame.set(frame, [...(byFrame.get(frame) ?? []), textOf(event)]);
  }
  const last = [...byFrame.keys()].findLast((frame) => frame <= now);
  return (
    <div id="events" class="events">
      {[...byFrame].map(([frame, texts]) => (
        <button
          key={frame}
          type="button"
          class={frame > frames / 2 ? 'late' : ''}
          style={{ left: `${(100 * frame) / (frames || 1)}%` }}
          title={say.event(texts.join(' · '), frame)}
          aria-label={say.event(texts.join(' · '), frame)}
          aria-current={frame === now}
          onClick={() => playback.step(frame - now)}
        >
          {frame === last && <span>{texts.join(' · ')}</span>}
        </button>
      ))}
    </div>
  );
}

const tenths = (value: number): number => Math.round(10 * value) / 10 + 0;

/** The selected bone, or else the animation, and how a script writes it. */
function Details({ studio, asset }: { studio: Studio; asset: Asset }): JSX.Element {
  const [selected, action] = [studio.selected.value, studio.action.value];
  const { child, matrix } = studio.parts.value.find((part) => part.child && part.child.name === selected) ?? {};
  const joints = asset.children.filter(({ bone, kind }) => bone !== undefined || kind === '定位点');
  const sentence = child ? `的【${child.name}】` : action ? `执行动作【${action.name}】。` : '入场。';
  return (
    <div class="figure-details">
      <Chooser
        id="bone"
        label={say.bone}
        value={selected ?? ''}
        options={[
          ['', say.noBone(joints.length)],
          ...joints.map(({ name, alias }) => [name, bothNames(name, alias)] as const),
        ]}
        choose={(name) => (studio.selected.value = name === '' ? undefined : name)}
      />
      <code id="sentence" lang="zh-CN" title={say.sentence}>{`【${asset.name}】${sentence}`}</code>
      <p id="bone-facts">
        {child && matrix
          ? [
              ...(child.parent === undefined ? [] : [say.parent(child.parent)]),
              say.position(tenths(matrix[4]), tenths(matrix[5])),
              say.angle(tenths((Math.atan2(matrix[1], matrix[0]) * 180) / Math.PI)),
            ].join(' · ')
          : selected === undefined
            ? say.hint
            : say.hidden}
      </p>
    </div>
  );
}

export function CharacterView({ panel }: { panel: Panel }): JSX.Element {
  const { studio } = panel;
  const [asset, sent] = [studio.asset.value, studio.sent.value];
  const faults = sent?.faults.join('\n') ?? '';
  return (
    <>
      <Choices studio={studio} />
      {asset && faults !== '' && (
        <p id="character-faults" class="banner" role="status">
          <Icon name="warning" />
          {sent?.asset.rigging ? faults : `${say.stale}\n${faults}`}
        </p>
      )}
      {asset ? (
        <>
          <Tools studio={studio} />
          <FigureView panel={panel} />
          <Events studio={studio} />
          <Transport playback={studio.playback} />
          <Details studio={studio} asset={asset} />
        </>
      ) : sent ? (
        <Empty icon="person" title={say.noRig(sent.asset.name)}>
          <p>{faults === '' ? say.noRigHint : faults}</p>
        </Empty>
      ) : (
        <p class="empty">{words.loading}</p>
      )}
    </>
  );
}
