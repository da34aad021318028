import type { URI } from 'langium';
import type { Analysis } from '../../../../core/build/analysis.js';
import type { Clause } from '../../../../core/syntax/script.js';
import type { Moment } from './moment.js';

/** The place that a hover is about. */
export interface Site {
  readonly analysis: Analysis;
  readonly clause: Clause;
  readonly moment?: Moment;
  /** The project's folder. An untitled script has none. */
  readonly folder?: URI;
}
