import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

// No test measures speed, so the time limits only have to catch a hang, also on a small and busy machine.
export default defineConfig({
  test: {
    globalSetup: 'test/generate.ts',
    // Vitest would leave one of two cores idle.
    maxWorkers: '100%',
    testTimeout: MINUTE,
    hookTimeout: 2 * MINUTE,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/{browser,editor,tarball,video}/**'],
          // Importing the core anew for each file would take as long as the tests do.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'tarball', include: ['test/tarball/**/*.test.ts'], hookTimeout: 5 * MINUTE } },
      { extends: true, test: { name: 'video', include: ['test/video/**/*.test.ts'] } },
      { extends: true, test: { name: 'browser', include: ['test/browser/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'editor',
          include: ['test/editor/**/*.test.ts'],
          // The files take turns in one process, so that most of them can share a window.
          maxWorkers: 1,
          isolate: false,
          sequence: { groupOrder: 1 },
          // A workbench that is still starting can drop a key or reload a frame under a step.
          retry: 1,
          testTimeout: 5 * MINUTE,
          hookTimeout: 5 * MINUTE,
        },
      },
    ],
  },
});
