import * as actors from './actors.js';
import * as assets from './assets.js';
import * as brackets from './brackets.js';
import * as code from './code.js';
import * as config from './config.js';
import * as graphs from './graphs.js';
import * as limits from './limits.js';
import * as names from './names.js';
import * as particles from './particles.js';
import * as physics from './physics.js';
import type { DiagnosticEntry } from './problem.js';
import * as punctuation from './punctuation.js';
import * as quotes from './quotes.js';
import * as rigging from './rigging.js';
import * as spine from './spine.js';
import * as structure from './structure.js';
import * as timing from './timing.js';
import * as values from './values.js';
import * as wording from './wording.js';

/** Every diagnostic. */
export const DIAGNOSTICS: readonly DiagnosticEntry[] = [
  brackets,
  quotes,
  punctuation,
  wording,
  structure,
  names,
  actors,
  values,
  timing,
  code,
  limits,
  config,
  assets,
  rigging,
  spine,
  graphs,
  physics,
  particles,
].flatMap((file): DiagnosticEntry[] => Object.values<DiagnosticEntry>(file));
