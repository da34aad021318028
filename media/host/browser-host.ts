import type { FromPanel, Memory, ToPanel } from '../../core/panel/messages.js';
import { oneAtATime } from '../../core/panel/one-at-a-time.js';
import { words } from '../words.js';
import type { Host } from './host.js';

const MEMORY_KEY = 'juben';

/** The host under `juben preview`, whose server answers each request with a message for the panel. */
export class BrowserHost implements Host {
  readonly edits = false;
  private receive?: (message: ToPanel) => void;
  private query = '';
  private readonly pull = oneAtATime(() => this.ask(`/subject${this.query}`));

  listen(receive: (message: ToPanel) => void): void {
    this.receive = receive;
  }

  send(message: FromPanel): void {
    switch (message.type) {
      case 'ready': {
        this.subscribe();
        return;
      }
      case 'want': {
        const { rigs = [], character } = message.wants;
        const query = new URLSearchParams(rigs.map((key) => ['rig', key]));
        if (character !== undefined) query.set('character', character);
        this.query = query.size > 0 ? `?${query.toString()}` : '';
        if (message.again) void this.pull();
        return;
      }
      case 'reveal': {
        const query = new URLSearchParams({ uri: message.uri, line: String(message.range[0]) });
        return void this.ask(`/line?${query.toString()}`);
      }
      case 'reveal-origin': {
        const { origin, within } = message;
        const query = new URLSearchParams({ path: origin.path, start: String(origin.start) });
        for (const step of within) query.append(typeof step === 'number' ? 'index' : 'key', String(step));
        return void this.ask(`/origin?${query.toString()}`);
      }
      case 'show-problems':
        return void this.ask('/problems');
      default:
        // The rest are for an editor.
        return;
    }
  }

  recall(): Memory {
    try {
      return JSON.parse(sessionStorage.getItem(MEMORY_KEY) ?? '{}') as Memory;
    } catch {
      return {};
    }
  }

  remember(memory: Memory): void {
    try {
      sessionStorage.setItem(MEMORY_KEY, JSON.stringify(memory));
    } catch {
      // A browser that refuses storage loses only the playhead, and only on a reload.
    }
  }

  /** The server greets each connection with an event, so a reconnection catches up too. */
  private subscribe(): void {
    const events = new EventSource('/events');
    events.onmessage = (): void => void this.pull();
    events.onerror = (): void => this.receive?.({ type: 'failed', reason: words.disconnected });
  }

  private async ask(path: string): Promise<void> {
    const message = await fetch(path).then(
      async (response): Promise<ToPanel> =>
        response.ok ? ((await response.json()) as ToPanel) : { type: 'failed', reason: await response.text() },
      (): ToPanel => ({ type: 'failed', reason: words.disconnected }),
    );
    this.receive?.(message);
  }
}
