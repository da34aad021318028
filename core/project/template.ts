// What a new project starts with, in the editor and on the command line.
import { ASSET_KINDS } from '../vocabulary/kinds.js';
import type { Vector } from './catalogue.js';
import { ASSETS_FOLDER, SCHEMA_VERSION } from './settings.js';

export const FRAME_SHAPES = {
  landscape: [1920, 1080],
  portrait: [1080, 1920],
  square: [1080, 1080],
} as const satisfies Record<string, Vector>;

export type FrameShape = keyof typeof FRAME_SHAPES;

/** The language server's request to lay out a project. It takes a `ProjectOrder`, and answers with a `NewProject`. */
export const NEW_PROJECT_REQUEST = 'juben/newProject';

export interface ProjectOrder {
  /** A path on the server's disk. */
  readonly folder: string;
  readonly shape: FrameShape;
  /** Also copies the characters, scenes, props, particles and sounds that the manual uses. */
  readonly samples?: boolean;
}

export type NewProject =
  /** Names count from the project's folder. `script` is the one to open first. */
  | { readonly script: string; readonly made: readonly string[]; readonly kept: readonly string[] }
  /** The path that could not be made, and the system's code for the cause. */
  | { readonly failedAt: string; readonly code: string };

export const TEMPLATE_FOLDERS: readonly string[] = ASSET_KINDS.map((kind) => `${ASSETS_FOLDER}/${kind}`);

export function settingsTemplate(shape: FrameShape): string {
  return `{\n  "schemaVersion": ${SCHEMA_VERSION},\n  "size": [${FRAME_SHAPES[shape].join(', ')}]\n}\n`;
}

export const STARTER_NAME = '第一集.juben';

/** Everyone stays within the narrowest frame, so that one script serves every shape. */
export const STARTER_SCRIPT = `// 两条斜线后面是注释，不会上演。改一改下面的句子，预览会跟着变。

分镜【早安】：
    // 名字和数字写在【】里。还没有图的演员由替身代演。
    【公园】【小禾】【阿树】入场。
    【小禾】的【位置】变更为【-300】【100】。
    【阿树】的【位置】变更为【300】【100】。
    【小禾】说：“早上好！”。

    // 句号是“做完再往下”，分号是“同时”。
    【1】秒内，使用补间【缓出】，【阿树】的【位置】减少【200】【0】；
    【阿树】说：“早！今天演什么？”。
    【小禾】说：“下一句由你来写。”。

播放分镜【早安】。
`;
