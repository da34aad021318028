// Which of an actor's physical properties are worth the inspector's room.
import type { ActorState } from '../../scene/state.js';

const SWITCHES = ['布娃娃', '角色控制器', '脚部贴地'];
const SURFACE = ['弹性', '摩擦'];
const BY_BODY: Readonly<Record<string, readonly string[]>> = {
  静态: SURFACE,
  运动学: SURFACE,
  动态: ['质量', ...SURFACE, '速度', '角速度'],
};

/** 冲量 is among them but never shows: it is a push that is over, and no state. */
export const PHYSICAL: readonly string[] = [
  '刚体',
  ...SWITCHES,
  '质量',
  ...SURFACE,
  '速度',
  '角速度',
  '物理权重',
  '冲量',
];

/** How it takes part in the simulation, in the script's own words, the most telling first. */
export function rolesOf({ properties }: ActorState): string[] {
  const body = properties['刚体'];
  return [
    ...SWITCHES.filter((name) => properties[name] === true),
    ...(typeof body === 'string' && body in BY_BODY ? [body] : []),
  ];
}

/** The physical properties that have an effect on it now. */
export function physicalsOf(state: ActorState): string[] {
  const { properties } = state;
  const roles = rolesOf(state);
  const wanted = new Set(roles.flatMap((role) => (BY_BODY[role] ? ['刚体', ...BY_BODY[role]] : [role])));
  if (wanted.has('布娃娃')) for (const name of ['质量', ...SURFACE]) wanted.add(name);
  if (properties['物理权重']) wanted.add('物理权重');
  return PHYSICAL.filter((name) => wanted.has(name) && name in properties);
}
