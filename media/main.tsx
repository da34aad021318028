import '@vscode/codicons/dist/codicon.css';
import './styles/theme.css';
import './styles/frame.css';
import './styles/scene.css';
import './styles/timeline.css';
import './styles/ledger.css';
import './styles/directing.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.js';
import { BrowserHost } from './host/browser-host.js';
import { webviewHost } from './host/webview-host.js';
import { bindKeys } from './keys.js';
import { Panel } from './panel.js';
import { VIEWS } from './views.js';
import { language } from './words.js';

const panel = new Panel(webviewHost() ?? new BrowserHost(), VIEWS);

document.documentElement.lang = language;
effect(() => {
  document.title = panel.subject.value ? `${panel.subject.value.name} · Juben` : 'Juben';
});
bindKeys(panel);
render(<App panel={panel} />, document.body.appendChild(document.createElement('main')));
