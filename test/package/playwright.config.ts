import { defineConfig } from '@playwright/test'
import config from '../playwright.config'

// The install from git fetches and builds everything.
export default defineConfig(config, { testDir: '.', outputDir: '../../test-results', timeout: 600_000 })
