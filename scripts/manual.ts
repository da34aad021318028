// Rewrites the pages of the writer's manual that come from the vocabulary and the diagnostics.
import { generatedPages } from './manual/pages.js';
import { inRoot, writeWhole } from './project.mjs';

for (const [name, text] of Object.entries(generatedPages())) {
  writeWhole(inRoot('docs', 'manual', name), text);
  console.log(`Wrote docs/manual/${name}`);
}
