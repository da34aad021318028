import { grammar } from '../syntaxes/grammar.js';
import { inRoot, writeWhole } from './project.mjs';

writeWhole(inRoot('syntaxes/juben.tmLanguage.json'), `${JSON.stringify(grammar, null, 2)}\n`);
