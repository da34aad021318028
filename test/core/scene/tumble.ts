import { shapes } from '../scripts.js';

/** A tilted box drops on a floor that a script can rock, which keeps it awake. */
export const TUMBLE = `${shapes('地', '箱')}【地】的【宽度】变更为【4000】，【地】的【位置】变更为【0】【400】，【地】的【刚体】变更为【运动学】。
【箱】的【位置】变更为【0】【-300】，【箱】的【旋转角度】变更为【30】，【箱】的【刚体】变更为【动态】。
`;
