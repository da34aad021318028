import { CHARACTER_VIEW } from './character/view.js';
import { LedgerView } from './ledger/ledger-view.js';
import { PARTICLE_VIEW } from './particles/view.js';
import { FILM_VIEW } from './scene/view.js';
import type { View } from './view.js';
import { words } from './words.js';

/** An animation config has its ledger alone. A script's is under its picture. */
const LEDGER_VIEW: View = {
  id: 'config',
  title: words.ledger,
  suits: ({ script, ledgers, characters }) => !script && ledgers.length > 0 && characters?.own === undefined,
  Body: LedgerView,
};

/** The first that suits a subject is shown until the writer chooses another. */
export const VIEWS: readonly View[] = [FILM_VIEW, PARTICLE_VIEW, CHARACTER_VIEW, LEDGER_VIEW];
