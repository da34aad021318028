import type { JSX } from 'preact';
import type { Panel } from '../panel.js';
import { Alignment } from './alignment.js';
import { ScriptLedger } from './script-ledger.js';
import { StateTable } from './state-table.js';

export function LedgerView({ panel }: { panel: Panel }): JSX.Element {
  const { script, ledgers = [] } = panel.subject.value ?? {};
  return (
    <div id="ledger" class="ledger">
      {script && <ScriptLedger panel={panel} script={script} />}
      {ledgers.map((ledger) => (
        <div key={ledger.uri}>
          <StateTable panel={panel} ledger={ledger} />
          {ledger.pairs.length > 0 && <Alignment panel={panel} ledger={ledger} />}
        </div>
      ))}
    </div>
  );
}
