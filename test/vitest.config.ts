import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { include: ['test/{rules,features,checks,keeping}/**/*.test.ts'], isolate: false, testTimeout: 60_000 },
})
