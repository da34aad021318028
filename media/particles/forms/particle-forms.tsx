import { parse } from 'jsonc-parser';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { OBJECT_LISTS } from '../../../core/particles/editing/objects.js';
import { setValue } from '../../../core/particles/editing/values.js';
import { PARTICLE_FIELDS } from '../../../core/particles/schema/file.js';
import type { Desk } from '../desk.js';
import { Gallery } from '../presets/gallery.js';
import { Fold, setOpen } from './fold.js';
import { Member, Members } from './groups.js';
import { sectionsOf } from './members.js';
import { ObjectList } from './object-list.js';
import { type Cast, itemSpots, type Spot } from './spot.js';
import { words } from './words.js';
import './controls.css';
import './forms.css';

export function ParticleForms({ desk, reference }: { desk: Desk; reference: Cast }): JSX.Element | null {
  const [file, selected, text] = [desk.file.value, desk.selected.value, desk.text.value];
  const written = useMemo((): unknown => parse(text), [text]);
  if (!file) return null;
  const root: Spot = {
    desk,
    reference,
    field: PARTICLE_FIELDS,
    path: [],
    value: file,
    written,
    write: (value) => setValue([], value),
  };
  const members = sectionsOf(root).flatMap(({ spots }) => spots);
  const list = members.find(({ path }) => path[0] === selected?.list);
  const object = list && selected && itemSpots(list)[selected.index];
  return (
    <div class="particle-forms">
      <Fold id="presets" title={words.presets}>
        <Gallery desk={desk} onApplied={() => setOpen('presets', false)} />
      </Fold>
      <ObjectList desk={desk} file={file} />
      {object ? (
        <section key={object.path.join()}>
          <h2 class="name">{(object.value as { name: string }).name}</h2>
          <Members spot={object} />
        </section>
      ) : (
        <p class="hint">{words.nothingSelected}</p>
      )}
      <section>
        <h2>{words.wholeFile}</h2>
        {members
          .filter(({ path }) => !OBJECT_LISTS.some((name) => name === path[0]))
          .map((spot) => (
            <Member key={spot.path[0]} spot={spot} />
          ))}
      </section>
    </div>
  );
}
