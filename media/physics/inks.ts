import type { Ink } from '../../core/panel/physics/layers.js';

/** They lie on the film and not on the theme, so they are fixed, and each is drawn with a dark edge. */
export const INKS: Readonly<Record<Ink, string>> = {
  dynamic: '#ffb02e',
  asleep: '#c5c9d3',
  kinematic: '#4cc2ff',
  static: '#5fe08a',
  box: '#ffffff',
  contact: '#ff5252',
  joint: '#fff176',
  hit: '#2ff3e0',
  miss: '#c5c9d3',
  animation: '#ffffff',
  both: '#c9a2ff',
  physics: '#ff4fd8',
};
