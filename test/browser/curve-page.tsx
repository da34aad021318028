// A page with one curve editor on a document, whose every version it keeps.
import { signal } from '@preact/signals';
import { parse } from 'jsonc-parser';
import { render } from 'preact';
import { changed } from '../../core/particles/editing/change.js';
import { fileOf } from '../../core/particles/file.js';
import { CurveEditor } from '../../media/particles/curve/curve-editor.js';

declare global {
  interface Window {
    versions: string[];
  }
}

const shown = signal(window.versions[0]!);

function Page() {
  const file = fileOf(parse(shown.value));
  const text = () => window.versions.at(-1)!;
  return (
    <fieldset>
      <CurveEditor
        label="Opacity"
        curve={file.systems[0]!.opacityCurve}
        exported={file.export.interpolation}
        path={['systems', 0, 'opacityCurve']}
        most={1}
        draft={(change) => (shown.value = change ? changed(text(), change) : text())}
        edit={(change) => window.versions.push((shown.value = changed(text(), change)))}
      />
    </fieldset>
  );
}

render(<Page />, document.body);
