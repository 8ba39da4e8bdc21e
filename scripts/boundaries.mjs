// The import boundaries, as ESLint configuration: shell → api → features → core → store → rules.
import { readdirSync } from 'node:fs'

/** Lowest first. A feature may import only those before it, so there can be no cycle. */
const FEATURES = `
  campaign calendar secrets pictures log history dice clock table
  actors effects stats characters atlas ships crew harm bonds catalog powers reactions forceUse chains
  navData trips fleet encounters shipSystems collisions shipyard stations skimming attacks notes
  sessions almanac players exports importFiles statBlocks spreadsheets imports reference rulebook search
`
  .trim()
  .split(/\s+/)

const unlisted = readdirSync(new URL('../src/main/features', import.meta.url)).filter(
  (name) => !FEATURES.includes(name),
)
if (unlisted.length) throw new Error(`Give ${unlisted.join(', ')} a place in scripts/boundaries.mjs.`)

const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})

const noElectron = { regex: '^electron$', message: 'Only the shell imports Electron.' }
const noLayers = (...names) => ({
  regex: `^(\\.\\./|\\./)+(${names.join('|')})(/|$)`,
  message: 'Imports run one way: shell → api → features → core → store → rules.',
})
const ABOVE_FEATURES = ['shell', 'cli', 'keeping', 'sample', 'api', 'wiring']
const aboveFeatures = { ...noLayers(), regex: `^\\.\\./\\.\\./(${ABOVE_FEATURES.join('|')}|campaign)(/|$)` }
const byIndex = { regex: '(^|/)features/\\w+/', message: 'Reach a feature through its index.ts.' }

const featureRules = FEATURES.map((name, rank) =>
  forbid(
    `src/main/features/${name}/*.ts`,
    noElectron,
    aboveFeatures,
    { regex: '^\\.\\./\\w+/', message: byIndex.message },
    { regex: `^\\.\\./(${FEATURES.slice(rank).join('|')})$`, message: `${name} may use only the features below it.` },
  ),
)

export const boundaries = [
  forbid('src/main/**/*.ts', noElectron, noLayers('shell'), byIndex),
  forbid('src/main/shell/*.ts', byIndex),
  ...featureRules,
  forbid('src/main/core/*.ts', noElectron, noLayers(...ABOVE_FEATURES, 'campaign', 'features')),
  forbid('src/main/store/*.ts', noElectron, noLayers(...ABOVE_FEATURES, 'campaign', 'features', 'core')),
  forbid('src/main/rules/*.ts', {
    regex: '^(\\.\\./|node:|electron|drizzle|better-sqlite3)',
    message: 'Rules are pure.',
  }),
  {
    files: ['src/main/rules/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  forbid('src/preload/*.ts', { regex: '^(?!electron$)', allowTypeImports: true, message: 'The preload is sandboxed.' }),
  forbid(
    'src/renderer/**/*.{ts,vue}',
    { regex: '(^@|/)main/', allowTypeImports: true, message: 'The renderer imports only types from main.' },
    { regex: '^(node:|electron$)', message: 'The renderer is a sandboxed page.' },
  ),
]
