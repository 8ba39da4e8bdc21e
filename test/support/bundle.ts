import { basename, join } from 'node:path'
import { build } from 'vite'

/** Bundles a script that uses the main process's code, to be run on Electron's Node. Returns the bundle's path. */
export async function bundle(script, outDir) {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: script,
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' } },
    },
  })
  return join(outDir, `${basename(script, '.ts')}.cjs`)
}
