import { Montages } from './montage/montages.js';
import type { Builder } from './node.js';
import { Notifies } from './notifies.js';
import { RootMotion } from './root-motion.js';
import type { Service } from './service.js';

/** Those that every graph has, in the order that they are called. */
export const SERVICES: readonly (new (build: Builder) => Service)[] = [RootMotion, Montages, Notifies];
