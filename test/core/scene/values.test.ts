import { describe, expect, it } from 'vitest';
import { PROPERTIES } from '../../../core/vocabulary/properties.js';
import { playerOf } from '../film-of.js';
import { faultsOf, shapes, watch } from '../scripts.js';

describe('changes', () => {
  it('leaves the other component to its own 变更为', async () => {
    const at = await watch(
      `${shapes('云')}【2】秒内，【云】的【位置】的【横向值】变更为【100】；\n【1】秒后，【1】秒内，【云】的【位置】的【纵向值】变更为【-40】。`,
    );
    expect(at('云.位置', 1.5)).toEqual([75, -20]);
  });

  it('reads a value when its clause starts, with a loop taken into account', async () => {
    const at = await watch(
      `${shapes('云', '鸟')}异步循环执行：\n    【1】秒内，【云】的【位置】增加【10】【0】。\n【2.5】秒后，【2】秒内，【鸟】的【位置】变更为【云】的【位置】。`,
    );
    expect(at('鸟.位置', 4.5)).toEqual([25, 0]);
  });

  it('tweens colours, given in brackets or as a string', async () => {
    const at = await watch(
      '【舞台字幕】的【字体颜色】变更为【#000000】。\n【2】秒内，【舞台字幕】的【字体颜色】文本变更为：“#ff004080”。',
    );
    expect([at('舞台字幕.字体颜色', 1), at('舞台字幕.字体颜色', 2)]).toEqual(['#800020C0', '#FF004080']);
  });

  it('clamps a value to its range', async () => {
    const text = `${shapes('云')}【1】秒内，【云】的【透明度】变更为【-1】。`;
    expect(await faultsOf(text)).toEqual(['2 out-of-range']);
    expect((await playerOf(text)).stateAt(500).actors['云']?.properties['透明度']).toBe(0.5);
  });

  it('adds an orbit on top of a move', async () => {
    const at = await watch(
      `${shapes('云', '鸟')}【鸟】的【位置】变更为【100】【0】。\n【1】秒内，【鸟】绕【云】逆时针旋转【90】度；\n【1】秒内，【鸟】的【位置】增加【7】【0】；\n【1】秒内，【云】的【位置】增加【500】【0】。`,
    );
    expect(at('鸟.位置', 1)).toEqual([7, -100]);
  });

  it('checks a list in time order', async () => {
    const effects = '使用【后期特效】的模板创建【2】个名字前缀为【效】的演员。\n';
    const at = await watch(
      `${effects}【2】秒后，【当前舞台】的【特效列表】【2】变更为【效2】；\n【1】秒后，【当前舞台】的【特效列表】【1】变更为【效1】。`,
    );
    expect(at('初始舞台.特效列表', 2)).toEqual(['效1', '效2']);
    expect((await watch(`${effects}【当前舞台】的【特效列表】【1】变更为【效】。`))('初始舞台.特效列表', 0)).toEqual([
      '效1',
      '效2',
    ]);
  });
});

describe('attachment', () => {
  const turned = `${shapes('船', '帆')}【船】的【位置】变更为【100】【0】，【船】的【旋转角度】变更为【90】，【船】的【缩放比例】变更为【2】【2】。\n`;

  it('writes global values through a turned, scaled parent', async () => {
    const at = await watch(
      `${turned}【帆】依附到【船】。\n【1】秒内，【帆】的【位置】的【横向值】增加【60】，【帆】的【旋转角度】变更为【0】。`,
    );
    expect([at('帆.位置', 1), at('帆.相对位置', 1), at('帆.相对旋转角度', 2), at('帆.缩放比例', 2)]).toEqual([
      [160, 0],
      [0, -30],
      -90,
      [2, 2],
    ]);
  });

  it('keeps a move going when the actor is attached half-way', async () => {
    const at = await watch(`${turned}【2】秒内，【帆】的【位置】变更为【0】【200】；\n【1】秒后，【帆】依附到【船】。`);
    expect([at('帆.位置', 1), at('帆.位置', 2), at('帆.缩放比例', 2)]).toEqual([
      [0, 100],
      [0, 200],
      [1, 1],
    ]);
  });

  it('carries opacity down, takes children off with the parent, and brings them back', async () => {
    const at = await watch(
      `${shapes('船', '帆')}【帆】依附到【船】。\n【船】【帆】的【透明度】变更为【0.5】。\n【1】秒后，【船】退场，【1】秒后，入场。`,
    );
    expect(at.player.sceneAt(0).nodes.map(({ opacity }) => opacity)).toEqual([0.5, 0.25]);
    expect([at(':order', 1), at(':order', 2)]).toEqual([[], ['船', '帆']]);
  });

  it('reorders an actor together with what is attached to it', async () => {
    const at = await watch(
      `${shapes('船', '帆', '浪', '鸟')}【帆】依附到【船】。\n【船】显示在【浪】外侧。\n【1】秒后，【浪】的【置顶】变更为【是】。`,
    );
    expect([at(':order', 0), at(':order', 1)]).toEqual([
      ['浪', '船', '帆', '鸟'],
      ['船', '帆', '鸟', '浪'],
    ]);
  });
});

describe('stages and cameras', () => {
  it('moves the view smoothly to another camera', async () => {
    const { player } = await watch(
      '使用【摄像机】的模板创建【近】，入场。\n【近】的【位置】变更为【200】【0】，【近】的【变焦比例】变更为【3】【3】。\n【2】秒内，切换摄像机为【近】。',
    );
    expect(player.sceneAt(1000).view.map((part) => part + 0)).toEqual([2, 0, 0, 2, -200, 0]);
  });

  it('goes back to a fresh default camera when the stage is cleared', async () => {
    const at = await watch(
      '使用【摄像机】的模板创建【近】，入场。\n切换摄像机为【近】。\n【1】秒后，清空舞台。\n【当前摄像机】的【位置】变更为【5】【5】。',
    );
    expect([at(':camera', 0), at(':camera', 1), at('舞台摄像机.位置', 1), at('近:onStage', 1)]).toEqual([
      '近',
      '舞台摄像机',
      [5, 5],
      false,
    ]);
  });
});

describe('画中画', () => {
  const inset = `分镜【海上】：\n    ${shapes('船')}    【4】秒内，【船】的【位置】增加【400】【0】。\n${shapes('船')}使用【画中画】的模板创建【屏】，入场。\n【屏】的【分镜】变更为【海上】。\n`;

  it('stops its clock at both ends, and turns round from there', async () => {
    const at = await watch(`${inset}播放【屏】，【6】秒后，【屏】的【播放方向】变更为【-1】，【9】秒后。`);
    expect([3, 5, 7, 15].map((seconds) => at('屏.播放时间点', seconds))).toEqual([3, 4, 3, 0]);
  });

  it('seeks and resets, playing on as before, with actors of its own', async () => {
    const at = await watch(`${inset}【屏】的【播放时间点】变更为【2】，播放【屏】，【1】秒后，重置【屏】，【1】秒后。`);
    expect([0.5, 1, 2].map((seconds) => at('屏.播放时间点', seconds))).toEqual([2.5, 0, 1]);
    expect(at.player.sceneAt(500).nodes).toMatchObject([
      { matrix: { 4: 0 } },
      { scene: { nodes: [{ matrix: { 4: 250 } }] } },
    ]);
  });
});

describe('fragments', () => {
  const cutter = `${shapes('镜')}使用【碎片】的模板创建【锤】。\n【锤】的【演员】【1】变更为【镜】，【锤】的【切分点】【1】变更为【0.5】【0.5】【45】。\n`;

  it('cuts along the diagonal of any box, and hides the source', async () => {
    const at = await watch(cutter.replace('入场。', '入场，【宽度】变更为【600】，【高度】变更为【60】。'));
    expect([at('碎片1.位置', 0), at('碎片2.位置', 0)]).toEqual([
      [100, -10],
      [-100, 10],
    ]);
    expect(at.player.sceneAt(0).nodes.map(({ type }) => type)).toEqual(['piece', 'piece']);
  });

  it('divides anew with a further cut, and is whole again with none', async () => {
    const at = await watch(
      `${cutter}【1】秒后，【锤】的【切分点】【2】变更为【0.5】【0.5】【135】。\n【1】秒后，【锤】的【演员】移除【镜】。`,
    );
    expect([at(':order', 1), at(':order', 2), at('碎片1:onStage', 2)]).toEqual([
      ['镜', '碎片1', '碎片2', '碎片3', '碎片4'],
      ['镜'],
      undefined,
    ]);
    expect(at.player.sceneAt(2000).nodes.map(({ type }) => type)).toEqual(['shape']);
  });

  it.each([
    ['冻结快照', '#FFFFFFFF'],
    ['持续跟随', '#FF0000FF'],
  ])('shows the source as %s says', async (mode, colour) => {
    const { player } = await watch(
      `${cutter}【锤】的【贴图模式】变更为【${mode}】。\n【1】秒后，【镜】的【颜色】变更为【#FF0000】。`,
    );
    expect(player.sceneAt(1000).nodes[0]).toMatchObject({ content: [{ colour }] });
  });
});

const TEMPLATE_OF: Record<string, string> = { 碎片源: '碎片', 替身: '某物' };

it.each(PROPERTIES.filter(({ name }) => name !== '分镜'))(
  '$name can be written and read',
  async ({ name, kinds, type, sample }) => {
    const kind =
      kinds.findLast((each) =>
        ['形状', '字幕', '摄像机', '画中画', '后期特效', '演员组', '碎片源', '舞台'].includes(each),
      ) ?? '替身';
    const held = `使用【后期特效】的模板创建【虚化】。\n${shapes('光圈', '路人', '花瓶', '杯子')}`;
    const made = `${held}使用【${TEMPLATE_OF[kind] ?? kind}】的模板创建【它】${kind === '舞台' ? '' : '，入场'}。\n【1】秒后，`;
    const at = await watch(
      `${made}【它】的【${name}】${type === 'actors' || type === 'cuts' ? '【1】' : ''}变更为${sample}。`,
    );
    const written = [...sample.matchAll(/【(.*?)】/g)].map(([, part]) => part);
    const shown = [at(`它.${name}`, 1)]
      .flat(2)
      .map((part) => (typeof part === 'boolean' ? (part ? '是' : '否') : String(part)));
    expect(shown).toEqual(written);
    expect(at(`它.${name}`, 0)).not.toEqual(at(`它.${name}`, 1));
  },
);
