import { defineConfig } from 'vitest/config';

// Tests wait on signals. The limits only end one that hangs, and leave room for a busy machine.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'test' ? 'e2e/*.test.ts' : `e2e/${mode}.ts`],
    globalSetup: 'e2e/support/setup.ts',
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 600_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 90_000, interval: 100 } },
  },
}));
