// Opens the example: in VS Code with this checkout's extension loaded, or else in a browser.
// Arguments go to `juben preview`, and choose it: `npm start -- --port 8000`.
import spawn from 'cross-spawn';
import which from 'which';
import { EXAMPLE_FOLDER, EXAMPLE_SCRIPT } from './example.js';
import { ROOT, inRoot } from './project.mjs';

const previewOptions = process.argv.slice(2);

function openInVsCode(): boolean {
  const code = which.sync('code', { nothrow: true });
  if (code === null) return false;
  const args = [`--extensionDevelopmentPath=${ROOT}`, EXAMPLE_FOLDER, EXAMPLE_SCRIPT];
  if (spawn.sync(code, args, { stdio: 'inherit' }).status !== 0) return false;
  console.log('The example is open in VS Code. To watch it, press the preview button at the top right of the script.');
  return true;
}

if (previewOptions.length > 0 || !openInVsCode()) {
  const args = [inRoot('dist/cli.cjs'), 'preview', EXAMPLE_SCRIPT, ...previewOptions];
  process.exitCode = spawn.sync(process.execPath, args, { stdio: 'inherit' }).status ?? 0;
}
