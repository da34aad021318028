import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { ROOT, inRoot } from '../scripts/project.mjs';

const read = (file: string) => readFileSync(inRoot(file), 'utf8');

it.each(readdirSync(ROOT).filter((file) => file.startsWith('package.nls')))(
  '%s has every text of the manifest',
  (file) => {
    const used = new Set([...read('package.json').matchAll(/"%([\w.]+)%"/g)].map(([, key]) => key));
    expect(new Set(Object.keys(JSON.parse(read(file)) as object))).toEqual(used);
  },
);

it('pins every dependency, which `npm start` relies on to see that it must install', () => {
  expect(Object.entries(manifest.devDependencies).filter(([, version]) => !/^\d+\.\d+\.\d+$/.test(version))).toEqual(
    [],
  );
});

it('ties the lockfile to no registry', () => {
  expect(read('package-lock.json')).not.toContain('"resolved"');
});

it.each(readdirSync(inRoot('l10n')))('%s has every message of the client, with its placeholders', (file) => {
  const sources = readdirSync(inRoot('client'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const used = sources.flatMap((name) =>
    [...read(`client/${name}`).matchAll(/l10n\.t\(\s*'([^']+)'/g)].map(([, message]) => message),
  );
  const bundle = JSON.parse(read(`l10n/${file}`)) as Record<string, string>;
  expect(new Set(Object.keys(bundle))).toEqual(new Set(used));
  const placeholders = (text: string) => text.match(/\{\d\}/g)?.sort();
  for (const [english, chinese] of Object.entries(bundle)) expect(placeholders(chinese)).toEqual(placeholders(english));
});
