import type { LangiumDocument } from 'langium';
import type { ColorInformation, ColorPresentation, ColorPresentationParams } from 'vscode-languageserver';
import { coloursIn, textOf, writtenIn } from '../../../core/particles/lint/written.js';
import { formatColour, parseColour } from '../../../core/text/colour.js';
import type { ColourProvider } from '../../language-server.js';
import { rangeOf } from '../../ranges.js';
import { configOf } from '../config-document.js';

export class ParticleColourProvider implements ColourProvider {
  getColours(document: LangiumDocument): ColorInformation[] {
    const config = configOf(document);
    const nodes = config?.is === 'particles' ? [...writtenIn(config.file.root)].flatMap(coloursIn) : [];
    return nodes.flatMap((node) => {
      const [red, green = 0, blue = 0] = parseColour(textOf(node))?.map((level) => level / 255) ?? [];
      const range = rangeOf(document, { start: node.offset + 1, end: node.offset + node.length - 1 });
      return red === undefined ? [] : [{ range, color: { red, green, blue, alpha: 1 } }];
    });
  }

  /** Opacity has keys of its own, so a colour is written without it. */
  getPresentations(document: LangiumDocument, { color, range }: ColorPresentationParams): ColorPresentation[] {
    if (configOf(document)?.is !== 'particles') return [];
    const label = formatColour([color.red, color.green, color.blue].map((level) => level * 255));
    return [{ label, textEdit: { range, newText: label } }];
  }
}
