import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { errorsIn, eventually, expectErrorLines, hoverOn, open, replace, write } from './workbench.js';

describe('an animation config', () => {
  it('shows the frames, aligned milliseconds and residual of a state', async () => {
    const { document } = await open('config/anim.json');
    await eventually(async () => assert.match(await hoverOn(document, '"hop": 440'), /\b13\b.*\b433\b.*\b7\b/s));
  });

  it('reports a required state that is missing, until it is back', async () => {
    const editor = await open('config/anim.json');
    await replace(editor, '"idle": 1000', '"rest": 1000');
    await expectErrorLines(editor.document, [3]);
    assert.match(errorsIn(editor.document)[0]!.message, /idle/);
    await replace(editor, '"rest"', '"idle"');
    await expectErrorLines(editor.document, []);
  });

  it('is checked again when its visual spec changes on disk', async () => {
    const spec = (token: string) => write('另一部/spec.json', JSON.stringify({ tokens: { [token]: '#FFFFFF' } }));
    await write('另一部/juben.json', '{}');
    await spec('dusk');
    await write(
      '另一部/anim.json',
      '{ "designFps": 24, "requiredStates": [], "characters": [], "specRef": "spec.json",\n"hitFlashToken": "dawn" }',
    );
    const { document } = await open('另一部/anim.json');
    await expectErrorLines(document, [1]);
    await spec('dawn');
    await expectErrorLines(document, []);
  });
});
