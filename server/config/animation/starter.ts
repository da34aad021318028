// A first graph for a character, made from the clips and bones that it has.
import { GRAPH_SCHEMA_VERSION } from '../../../core/assets/graphs/shared-keys.js';
import { WHOLE_BODY } from '../../../core/graph/data.js';
import { isWithin, legsOf } from '../../../core/rig/legs.js';
import { animationsOf } from '../../../core/panel/character/rehearsal.js';
import type { Asset, AssetAction } from '../../../core/project/catalogue.js';
import { type Rig, rigOf } from '../../../core/rig/rig.js';

const IDLE = /idle|stand|待机|站/i;
/** Slowest first. */
const PACES = [/walk|走|步行/i, /(?<![a-z])[rR]un|Run|RUN|[jJ]og|跑/, /sprint|冲刺/i];
/** A clip that only leads into a cycle, or goes another way, is none itself. */
const NOT_A_CYCLE = /[-_ ]to[-_ ]|start|stop|back|turn|起|停|倒|退|转/i;
const TRUNK = /torso|spine|chest|body|上身|上半身|躯干|身体|胸|腰/i;

const UPPER_BODY = '上半身';

export interface Starter {
  readonly graph: object;
  /** The clips that it blends, slowest first. */
  readonly clips: readonly string[];
  /** Whether any of them is a walk or a run. */
  readonly moves: boolean;
}

/** The shortest name is the plainest: `walk` before `walk-sad`. */
function clipLike(actions: readonly AssetAction[], pattern: RegExp): AssetAction | undefined {
  const fits = (name: string): boolean => pattern.test(name) && !NOT_A_CYCLE.test(name);
  return actions
    .filter(({ name, aliasOf = name }) => fits(name) || fits(aliasOf))
    .sort((a, b) => a.name.length - b.name.length)[0];
}

/** The first bone that is named like a trunk and carries no leg. */
function trunkOf({ children }: Asset, rig: Rig): string | undefined {
  return children.find(
    ({ name, alias = name, bone }) =>
      bone !== undefined &&
      (TRUNK.test(name) || TRUNK.test(alias)) &&
      (rig.parents[bone] ?? -1) >= 0 &&
      !legsOf(rig).some(({ foot }) => isWithin(rig, foot, bone)),
  )?.name;
}

/** Undefined for an actor without clips. */
export function starterFor(asset: Asset): Starter | undefined {
  const actions = animationsOf(asset);
  const [first] = actions;
  if (!asset.rigging || !first) return undefined;
  const rig = rigOf(asset.rigging.rig);
  const idle = actions.find(({ clip }) => clip === asset.rigging?.idle) ?? clipLike(actions, IDLE);
  const paces = [...new Set(PACES.flatMap((pace) => clipLike(actions, pace) ?? []))].filter((each) => each !== idle);
  const hasFeet = legsOf(rig).length > 0;
  const trunk = trunkOf(asset, rig);

  const nodes: Record<string, object> = {};
  let output = '';
  const add = (wanted: string, node: object): void => {
    // A node would hide a clip of its name.
    output = asset.actions.some(({ name }) => name === wanted) ? `${wanted}节点` : wanted;
    nodes[output] = node;
  };
  if (paces.length > 0) {
    // With feet, a clip's speed is measured from them. Without, the writer gets plain numbers to tune.
    const samples = paces.map(({ name }, i) => ({ clip: name, ...(!hasFeet && { at: 200 * (i + 1) }) }));
    const standing = idle ? [{ clip: idle.name, at: 0 }] : [];
    add('走跑', { type: 'blend1d', parameter: '移动速度', samples: [...standing, ...samples] });
  } else add('平时', { type: 'clip', clip: (idle ?? first).name });
  if (trunk !== undefined) add(UPPER_BODY, { type: 'slot', slot: UPPER_BODY, input: output, bones: [trunk] });
  if (paces.length > 0 && hasFeet) {
    // Whole-body actions go in below the lock, so that feet stay planted as those fade in and out too.
    add(WHOLE_BODY, { type: 'slot', slot: WHOLE_BODY, input: output });
    add('踩稳', { type: 'footLock', input: output });
  }

  const clips = (paces.length > 0 ? [idle ?? [], paces].flat() : [idle ?? first]).map(({ name }) => name);
  return { graph: { schemaVersion: GRAPH_SCHEMA_VERSION, output, nodes }, clips, moves: paces.length > 0 };
}
