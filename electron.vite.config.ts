import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'

// CommonJS: a sandboxed preload can be nothing else, and main starts sooner with it.
const output = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: 'chunks/[name]-[hash].cjs',
  comments: false,
} as const

// Each file costs a trip through main, which is busy opening the campaign, so what the pages start with is one chunk.
const firstScreen = {
  name: 'start',
  tags: ['$initial' as const],
  test: (id: string) => !/renderer\/(\w+\.(ts|html)|styles\/.*)$/.test(id.replaceAll('\\', '/')),
}

// V8's hint to compile a whole file at once, so that its cache holds every function. Little of the editor is ever run.
const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    // It counts only as the first line, and Vite puts a line of its own above any banner.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.name !== 'editor') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
    },
  },
}

export default defineConfig({
  main: {
    build: {
      target: 'node24',
      // Names are kept for the error log's stack traces. Plain ASCII is quicker to read in, and half the size in memory.
      rolldownOptions: {
        input: { index: 'src/main/shell/index.ts', call: 'src/main/cli/index.ts' },
        output: {
          ...output,
          minify: { mangle: false, compress: false, codegen: { removeWhitespace: true, asciiOnly: true } },
        },
      },
    },
  },
  preload: { build: { target: 'node24', rolldownOptions: { output } } },
  renderer: {
    plugins: [vue({ features: { optionsAPI: false } }), compileHint],
    resolve: { alias: { '@': resolve('src/renderer'), '@main': resolve('src/main') } },
    // Chromium 146 is Electron 41's. Nothing is inlined, since the CSP allows no data: URLs.
    build: {
      target: 'chrome146',
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: ['src/renderer/index.html', 'src/renderer/players.html'],
        output: { codeSplitting: { groups: [firstScreen] } },
      },
    },
  },
})
