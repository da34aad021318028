// The page that draws one export. It is apart from the preview, which is thrown away when hidden and follows the typing.
import '../styles/theme.css';
import './export.css';
import type { FromExport, ToExport } from '../../core/panel/export-messages.js';
import { reasonOf } from '../../core/panel/messages.js';
import { language, words } from '../words.js';
import { runJob } from './job.js';
import { Outlet } from './outlet.js';

declare const acquireVsCodeApi: () => { postMessage(message: FromExport): void };

const api = acquireVsCodeApi();
const [canvas, bar, hint] = [
  document.createElement('canvas'),
  document.createElement('progress'),
  document.createElement('p'),
];
document.documentElement.lang = language;
hint.textContent = words.export.hint;
document.body.append(canvas, bar, hint);

const outlet = new Outlet((message) => {
  if (message.type === 'progress') bar.value = message.done;
  api.postMessage(message);
});

window.addEventListener('message', ({ data: message }: MessageEvent<ToExport>) => {
  if (message.type === 'taken') {
    outlet.taken();
    return;
  }
  const [from, to] = message.job.frames;
  bar.max = to - from;
  runJob(message.job, canvas, outlet).then(
    () => outlet.finish(),
    (error: unknown) => outlet.send({ type: 'failed', reason: reasonOf(error) }),
  );
});
outlet.send({ type: 'ready' });
