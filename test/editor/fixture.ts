// A small project that the editor tests share.
export const SCRIPT = [
  '【池塘】【青蛙】入场。',
  '【青蛙】执行动作【hop】。',
  '【1】秒内，【青蛙】的【位置】增加【300】【0】。',
  '【青蛙】说：“下雨了。”。',
  '',
].join('\n');

/** At 30 fps, hop is 13 frames, which last 433 ms and leave 7. */
export const CONFIG = `{
  "designFps": 30,
  "requiredStates": ["idle", "hop"],
  "characters": [{ "id": "frog", "cn": "青蛙", "states": { "idle": 1000, "hop": 440 } }]
}
`;

export const PROJECT = { 'juben.json': '{}\n', '雨天.juben': SCRIPT, 'config/anim.json': CONFIG };
