import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { ROOT, inRoot } from './scripts/project.mjs';

/** The packages and globals that tie code to a host. */
const HOSTS = {
  Node: {
    packages: `^(node:|(${builtinModules.join('|')})$|@napi-rs/)`,
    globals: ['process', 'Buffer', 'require', 'global', '__dirname', '__filename', 'setImmediate'],
  },
  'the DOM': {
    packages: '^@?preact(/|$)',
    globals: ['window', 'self', 'document', 'navigator', 'location', 'localStorage', 'requestAnimationFrame', 'Image'],
  },
  'the LSP': { packages: '^vscode-(language|jsonrpc|uri)', globals: [] },
  Langium: { packages: '^(langium|chevrotain)(/|$)', globals: [] },
  'VS Code': { packages: '^vscode$', globals: [] },
};

/** @type {Record<string, { uses: string[], hosts: string[] }>} What each layer may import. */
const LAYERS = {
  core: { uses: [], hosts: [] },
  server: { uses: ['core'], hosts: ['Node', 'the LSP', 'Langium'] },
  cli: { uses: ['server', 'core'], hosts: ['Node', 'the LSP', 'Langium'] },
  client: { uses: ['core'], hosts: ['Node', 'the LSP', 'VS Code'] },
  media: { uses: ['core'], hosts: ['the DOM'] },
};

const SIMULATIONS = ['core/rig/**', 'core/graph/**', 'core/physics/**', 'core/particles/**'];
/** What engines round differently, and what no seed repeats. */
const UNPORTABLE = 'sin cos tan asin acos atan atan2 exp log log2 log10 pow cbrt hypot tanh random'.split(' ');

const zones = [
  ...Object.entries(LAYERS).map(([layer, { uses }]) => ({
    target: layer,
    from: [...Object.keys(LAYERS), 'scripts', 'syntaxes', 'test'].filter(
      (other) => other !== layer && !uses.includes(other),
    ),
    message: 'Imports run one way: cli → server → core, media → core, client → core.',
  })),
  { target: 'core/physics', from: 'core/graph' },
  { target: 'core/graph', from: 'core/physics' },
];

const hostRules = Object.entries(LAYERS).map(([layer, { hosts }]) => {
  const foreign = Object.entries(HOSTS)
    .filter(([host]) => !hosts.includes(host))
    .map(([host, { packages, globals }]) => ({ packages, globals, message: `${layer}/ does not use ${host}.` }));
  const io = layer === 'core' ? ['console', 'fetch', 'setTimeout', 'setInterval'] : [];
  return defineConfig({
    files: [`${layer}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: foreign.map(({ packages, message }) => ({ regex: packages, message })) },
      ],
      'no-restricted-globals': [
        'error',
        ...foreign.flatMap(({ globals, message }) => globals.map((name) => ({ name, message }))),
        ...io.map((name) => ({ name, message: 'core/ does no I/O and waits for no clock.' })),
      ],
    },
  });
});

export default defineConfig(
  includeIgnoreFile(inRoot('.gitignore')),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: ROOT } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx', '.mjs'],
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      eqeqeq: 'error',
      // The compiler checks names, in JavaScript files too.
      'no-undef': 'off',
      // Chinese input methods type U+3000, so patterns and examples have to hold it.
      'no-irregular-whitespace': ['error', { skipStrings: true, skipTemplates: true, skipRegExps: true }],
      'import-x/no-duplicates': 'error',
      'import-x/no-restricted-paths': ['error', { basePath: ROOT, zones }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Spreading a string is how its code points are counted; graphemes go through Intl.Segmenter.
      '@typescript-eslint/no-misused-spread': ['error', { allow: ['string'] }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      'max-lines': ['error', 400],
    },
  },
  hostRules,
  // A failure in the builder is `return step.report(…)`, whose type is undefined, not void.
  { files: ['core/build/**'], rules: { '@typescript-eslint/no-confusing-void-expression': 'off' } },
  // An index into a typed array is in range by construction, and a fallback for each would hide the arithmetic.
  {
    files: [...SIMULATIONS, 'core/spine/**', 'core/draw/mesh/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: [...SIMULATIONS, 'core/scene/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...UNPORTABLE.map((property) => ({ object: 'Math', property, message: 'Use core/math/portable.ts.' })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator="**"]', message: 'Use core/math/portable.ts.' }],
    },
  },
  { files: ['core/**'], rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] } },
  {
    files: ['test/**'],
    rules: {
      // A wrong guess about a value fails the test, which is all that is wanted there.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Vitest's matchers, such as expect.any, are typed as any.
      '@typescript-eslint/no-unsafe-assignment': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name=/^(it|test|describe|suite)$/][property.name=/^(only|skip|todo)/]',
          message: 'Every test runs.',
        },
      ],
    },
  },
);
