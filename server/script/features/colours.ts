import type { LangiumDocument } from 'langium';
import type { ColorInformation, ColorPresentation, ColorPresentationParams } from 'vscode-languageserver';
import { formatColour, parseColour } from '../../../core/text/colour.js';
import type { ColourProvider } from '../../language-server.js';
import { rangeOf } from '../../ranges.js';
import { Occurrences } from './places/occurrences.js';

const OPAQUE_LENGTH = '#RRGGBB'.length;

export class ScriptColourProvider implements ColourProvider {
  getColours(document: LangiumDocument): ColorInformation[] {
    return (Occurrences.in(document)?.all ?? []).flatMap((occurrence) => {
      const { meaning, symbol, entity } = occurrence;
      // The text is read again, because a colour that is added to another has no alpha to show.
      const rgba =
        !symbol && (!meaning || meaning.is === 'colour') && entity.number === undefined && parseColour(entity.name);
      if (!rgba) return [];
      const [red = 0, green = 0, blue = 0, alpha = 1] = rgba.map((level) => level / 255);
      return [{ range: rangeOf(document, occurrence), color: { red, green, blue, alpha } }];
    });
  }

  /** The form that the writer used comes first, where it can hold the colour. */
  getPresentations(document: LangiumDocument, { color, range }: ColorPresentationParams): ColorPresentation[] {
    const full = formatColour([color.red, color.green, color.blue, color.alpha].map((level) => level * 255));
    const labels = full.endsWith('FF') ? [full.slice(0, OPAQUE_LENGTH), full] : [full];
    if (document.textDocument.getText(range).trim().length > OPAQUE_LENGTH) labels.reverse();
    return labels.map((label) => ({ label, textEdit: { range, newText: label } }));
  }
}
