// The part of Spine 4.2's JSON that an export of particles uses.
import type { BlendMode } from '../../rig/data.js';
import type { SpineMesh } from './mesh.js';

export type SpineKey = Readonly<Record<string, number | string | null | readonly number[]>>;
/** By the timeline's kind, such as `translate` or `rgba`. */
export type SpineTimelines = Record<string, SpineKey[]>;

export interface SpineAnimation {
  readonly slots?: Record<string, SpineTimelines>;
  readonly bones?: Record<string, SpineTimelines>;
}

export interface SpineBone {
  readonly name: string;
  readonly parent?: string;
}

export interface SpineSlot {
  readonly name: string;
  readonly bone: string;
  readonly color: string;
  readonly attachment?: string;
  readonly blend?: BlendMode;
}

export interface SpineRegion {
  readonly type?: undefined;
  readonly width: number;
  readonly height: number;
}

/** By slot, and then by the attachment's name. */
export type SpineAttachments = Record<string, Record<string, SpineRegion | SpineMesh>>;

export interface SpineDocument {
  readonly skeleton: { readonly spine: string; readonly images: string; readonly fps?: number };
  readonly bones: readonly SpineBone[];
  readonly slots: readonly SpineSlot[];
  readonly skins: readonly { readonly name: string; readonly attachments: SpineAttachments }[];
  readonly animations: Readonly<Record<string, SpineAnimation>>;
}

/** Down to this depth each member has its own line, so that a timeline is one line and a diff stays readable. */
const SPREAD_DEPTH: Readonly<Record<string, number>> = { skeleton: 0, bones: 1, slots: 1, skins: 3, animations: 4 };

function spread(value: unknown, depth: number, indent: string): string {
  if (depth === 0 || typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}\t`;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, member]) => `${inner}${isList ? '' : `${JSON.stringify(key)}: `}${spread(member, depth - 1, inner)}`,
  );
  const [open, close] = isList ? '[]' : '{}';
  return lines.length === 0 ? `${open}${close}` : `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

export function textOf(document: SpineDocument): string {
  const parts = Object.entries(document).map(([key, part]) => `"${key}": ${spread(part, SPREAD_DEPTH[key]!, '')}`);
  return `{\n${parts.join(',\n')}\n}\n`;
}
