import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import {
  isPresetName,
  OWN_PRESETS_FOLDER,
  SHIPPED_PRESETS,
  type Preset,
  type PresetAnswers,
  type PresetRequest,
} from '../../../core/panel/particles/presets.js';
import { applyPreset, crowdedBy, presetOf } from '../../../core/particles/editing/presets.js';
import { Icon } from '../../controls.js';
import type { Desk } from '../desk.js';
import { belongsToIme } from '../forms/text-box.js';
import { isChinese, words } from '../forms/words.js';
import './gallery.css';

/** Undefined after a failure, which the extension has already shown. */
const ask = <Request extends PresetRequest>(
  desk: Desk,
  request: Request,
): Promise<PresetAnswers[Request['kind']] | undefined> =>
  desk.ask(request).then(
    (answer) => answer as PresetAnswers[Request['kind']],
    () => undefined,
  );

function Card({ preset, apply }: { preset: Preset; apply: (replace: boolean) => void }): JSX.Element {
  const title = preset.isOwn || isChinese ? preset.name : (SHIPPED_PRESETS[preset.name] ?? preset.name);
  return (
    <li aria-label={title}>
      {preset.picture && <img src={preset.picture} alt="" />}
      <span class="name" title={title}>
        {preset.isOwn && <Icon name="sparkle" />} {title}
      </span>
      <span class="actions">
        <button type="button" class="push" title={words.addHint} onClick={() => apply(false)}>
          {words.addPreset}
        </button>
        <button type="button" class="push" title={words.replaceHint} onClick={() => apply(true)}>
          {words.replace}
        </button>
      </span>
    </li>
  );
}

function Saving({ desk, onSaved }: { desk: Desk; onSaved: () => void }): JSX.Element {
  const name = useSignal('');
  const scope = useSignal('');
  const outcome = useSignal<{ text: string; isRefusal: boolean } | undefined>(undefined);
  const systems = desk.file.value?.systems ?? [];
  const system = systems.findIndex((each) => each.name === scope.value);
  const save = async (): Promise<void> => {
    const [file, wanted] = [desk.file.peek(), name.value.trim()];
    if (!file) return;
    outcome.value = isPresetName(wanted) ? undefined : { text: words.badPresetName, isRefusal: true };
    if (outcome.value) return;
    const text = presetOf(desk.text.peek(), file, system < 0 ? {} : { system });
    const answer = await ask(desk, { kind: 'save', name: wanted, text });
    if (answer === 'taken') outcome.value = { text: words.nameTaken, isRefusal: true };
    if (answer !== 'saved') return;
    outcome.value = { text: words.saved(`${OWN_PRESETS_FOLDER}/${wanted}`), isRefusal: false };
    name.value = '';
    onSaved();
  };
  return (
    <div class="controls" role="group" aria-label={words.saveTitle}>
      <label class="field-box">
        <input
          type="text"
          aria-label={words.presetName}
          placeholder={words.presetName}
          value={name.value}
          onInput={({ currentTarget }) => (name.value = currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && !belongsToIme(event)) void save();
          }}
        />
      </label>
      <select
        aria-label={words.what}
        value={system < 0 ? '' : scope.value}
        onChange={({ currentTarget }) => (scope.value = currentTarget.value)}
      >
        <option value="">{words.wholeFile}</option>
        {systems.map((each) => (
          <option key={each.name} value={each.name}>
            {words.only(each.name)}
          </option>
        ))}
      </select>
      <button type="button" class="push primary" onClick={() => void save()}>
        {words.save}
      </button>
      {outcome.value && (
        <span class={outcome.value.isRefusal ? 'refusal' : 'remark'} role="alert">
          {outcome.value.text}
        </span>
      )}
    </div>
  );
}

export function Gallery({ desk, onApplied }: { desk: Desk; onApplied: () => void }): JSX.Element {
  const presets = useSignal<readonly Preset[]>([]);
  const isBusy = useSignal(false);
  const isCrowded = useSignal(false);
  const gallery = useRef<HTMLDivElement>(null);
  const isEditable = desk.editable.value;
  const refresh = (): void => void ask(desk, { kind: 'list' }).then((answer) => (presets.value = answer ?? []));
  useEffect(() => {
    if (isEditable) refresh();
  }, [desk, isEditable]);
  if (!isEditable) return <p class="hint">{words.needsEditor}</p>;

  const apply = async (preset: Preset, replace: boolean): Promise<void> => {
    if (isBusy.value) return;
    isBusy.value = true;
    const text = await ask(desk, { kind: 'take', preset });
    isBusy.value = false;
    const file = desk.file.peek();
    // The gallery goes when another document is shown, and the images lie beside the one before.
    if (text === undefined || !file || !gallery.current) return;
    isCrowded.value = !replace && crowdedBy(file, text) !== undefined;
    if (isCrowded.value) return;
    desk.edit(applyPreset(file, text, { replace }));
    desk.selected.value = { list: 'systems', index: replace ? 0 : file.systems.length };
    onApplied();
  };
  const cards = (isOwn: boolean): JSX.Element[] =>
    presets.value
      .filter((preset) => preset.isOwn === isOwn)
      .map((preset) => <Card key={preset.name} preset={preset} apply={(replace) => void apply(preset, replace)} />);
  const own = cards(true);
  return (
    <div ref={gallery} class="gallery" aria-busy={isBusy.value}>
      {isCrowded.value && (
        <p class="error" role="alert">
          {words.crowded}
        </p>
      )}
      <h2>{words.shipped}</h2>
      <ul>{cards(false)}</ul>
      <h2>{words.own}</h2>
      {own.length > 0 ? <ul>{own}</ul> : <p class="muted">{words.noneOwn}</p>}
      <h2>{words.saveTitle}</h2>
      <Saving desk={desk} onSaved={refresh} />
    </div>
  );
}
