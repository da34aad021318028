import type { Files } from './project-folder.js';

export const block = (colour: string, width = 40, height = 40) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="${width}" height="${height}" fill="${colour}"/></svg>`;

export const CRAB = `{
  "bones": {
    "壳": { "file": "部件/壳.svg" },
    "钳子": { "file": "部件/钳子.svg", "parent": "壳", "position": [40, 0] }
  },
  "anchors": { "钳尖": { "parent": "钳子", "position": [20, 0] } },
  "poses": { "趴着": {}, "举钳": { "钳子": { "position": [0, -40] } } }
}`;

/** A lone file, a folder of forms, a sequence and a cut-out. */
export const ART: Files = {
  '素材/场景/沙滩.svg': block('#FFFF00', 160, 90),
  '素材/道具/贝壳/合上.svg': block('#FF00FF'),
  '素材/道具/贝壳/张开.svg': block('#00FFFF'),
  '素材/图片序列特效/浪花/翻滚/1.svg': block('#00FF00'),
  '素材/图片序列特效/浪花/翻滚/2.svg': block('#008000'),
  '素材/角色/螃蟹/部件/壳.svg': block('#FF0000'),
  '素材/角色/螃蟹/部件/钳子.svg': block('#0000FF'),
  '素材/角色/螃蟹/actor.json': CRAB,
};
