import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  build: {
    target: 'safari16',
    assetsInlineLimit: 0, // the content security policy allows no data: addresses
    license: { fileName: 'licences.md' }, // of the bundled fonts, icons and code
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  test: { include: ['src/**/*.test.ts'] },
});
