// JavaScript engines disagree in the last digit of these functions, and a simulation magnifies that. These are
// computed in software from the operations that every engine rounds alike.
export { default as acos } from '@stdlib/math-base-special-acos';
export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as pow } from '@stdlib/math-base-special-pow';
export { default as sin } from '@stdlib/math-base-special-sin';

export const TO_RADIANS = Math.PI / 180;
export const TO_DEGREES = 180 / Math.PI;

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** The same turn the short way round, from -180 up to 180. */
export const shortDegrees = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

export const shortRadians = (radians: number): number => radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI));

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
