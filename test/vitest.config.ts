import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@': join(import.meta.dirname, '../src/renderer') } },
  test: { include: ['test/{rules,features,checks,safekeeping}/**/*.test.ts'], isolate: false, testTimeout: 60_000 },
})
