import type { Files } from './project-folder.js';
import { RIGGED, SIGNAL } from './rigged-project.js';

export const [MAIN, SALUTE] = [`${SIGNAL}/值班.graph.json`, `${SIGNAL}/致意.montage.json`];

export const GRAPH = `{
  "parameters": {
    "风力": { "default": 0, "min": 0, "max": 12, "help": "风有几级。" },
    "来车": { "default": false }
  },
  "output": "手臂",
  "nodes": {
    "值班": {
      "type": "states",
      "states": { "歇着": "idle", "放行": "举着" },
      "transitions": [
        { "from": "歇着", "to": "放行", "when": "来车 且 风力 < 8", "duration": "6f" },
        { "from": ["放行"], "to": "歇着", "when": "非 来车", "duration": 250 }
      ]
    },
    "举着": { "type": "clip", "clip": "抬起", "loop": false, "rate": 1 },
    "手臂": { "type": "slot", "slot": "上面", "input": "值班", "bones": ["横臂"] },
    "另一张": { "type": "link", "graph": "夜班" }
  },
  "clips": {
    "抬起": { "notifies": [{ "name": "到顶", "at": "18f" }], "curves": { "高度": [{ "at": 0, "value": 1 }] } }
  },
  "notifies": { "到顶": { "effect": "贝壳", "bone": "tassel" } }
}`;

export const MONTAGE = `{
  "slot": "上面",
  "segments": ["抬起", { "clip": "idle", "to": "24f" }],
  "sections": {
    "举起": { "at": 0 },
    "摇晃": { "at": "20f", "next": "摇晃" },
    "放下": { "at": "35f" }
  },
  "blendIn": "4f"
}`;

export const ACTOR = `{
  "names": { "bones": { "arm": "横臂" }, "animations": { "raise": "抬起" } },
  "graph": "值班.graph.json"
}`;

/** The signal post with a state machine, a linked graph and a montage that loops. */
export const ANIMATED: Files = {
  ...RIGGED,
  [`${SIGNAL}/actor.json`]: ACTOR,
  [MAIN]: GRAPH,
  [`${SIGNAL}/夜班.graph.json`]: '{ "output": "idle" }',
  [SALUTE]: MONTAGE,
};
