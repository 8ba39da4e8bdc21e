import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  reporter: 'list',
  // Windows on one display take the focus from each other.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
})
