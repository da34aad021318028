import { expect, it } from 'vitest';
import type { TextEdit } from 'vscode-languageserver';
import { ANCHOR_REQUEST, DIRECTION_REQUEST, type Outcome } from '../../../core/editing/direction.js';
import { SCRIPT_PREVIEW_REQUEST, type ScriptPreview } from '../../../core/panel/preview.js';
import { startSession } from '../session.js';

const SCRIPT = '【礁石】【海獭】入场。\r\n使用【形状】的模板创建【方块】，入场。\r\n';
const ACTOR = '{"layers": {"浪": {"position": [100, 0], "scale": 2}}, "anchors": {"窝": {"parent": "浪"}}}';

async function start() {
  const session = await startSession({
    '戏.juben': SCRIPT,
    '素材/场景/礁石/白天.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600"/>',
    '素材/场景/礁石/actor.json': ACTOR,
  });
  const script = await session.open('戏.juben');
  const { uri } = script;
  const { film, version } = await session.client.sendRequest<ScriptPreview>(SCRIPT_PREVIEW_REQUEST, { uri });
  const ask = (method: string, name: string, direction: object, file?: object) => {
    const actor = film.actors.findIndex((each) => each.name === name);
    const request = { uri, version, direction: { actor, atMs: 0, ...direction }, file };
    return session.client.sendRequest<Outcome<TextEdit>>(method, request);
  };
  return { ...session, script, ask };
}

it("moves with the file's line ending, and refuses once the text has changed", async () => {
  const { script, ask } = await start();
  const move = () => ask(DIRECTION_REQUEST, '方块', { do: 'move', by: [7, 8] });
  expect((await move()).edits?.map(({ newText }) => newText)).toEqual(['\r\n【方块】的【位置】变更为【7】【8】。']);
  await script.change(`// 改了\r\n${SCRIPT}`);
  expect(await move()).toEqual({ says: 'stale' });
});

it('places an anchor under its parent, and says who can have none', async () => {
  const { ask, uriOf } = await start();
  const anchor = (name: string, file?: object) => ask(ANCHOR_REQUEST, name, { do: 'anchor', at: [140, 20] }, file);
  expect((await anchor('礁石')).uri).toBe(uriOf('素材/场景/礁石/actor.json'));
  expect((await anchor('礁石', { text: ACTOR, anchor: '窝' })).edits?.[0]?.newText).toBe(', "position": [20, 10]');
  expect((await anchor('海獭')).says).toBe('anchorOnStandIn');
  expect((await anchor('方块')).says).toBe('anchorOnBuiltIn');
});
