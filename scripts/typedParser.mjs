// typescript-eslint's parser, with one TypeScript program for all the source.
//
// Its project service first reads a .vue file whole, and is then handed only the script. It takes that for an edit, and
// makes a new program and type checker for every component. This program holds the scripts from the start.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { once } from 'es-toolkit'
import ts from 'typescript'
import { parser } from 'typescript-eslint'
import { parse } from 'vue/compiler-sfc'

const root = join(import.meta.dirname, '..')

const scriptOf = (path) => parse(readFileSync(path, 'utf8')).descriptor.scriptSetup?.content ?? ''

const wholeProgram = once(() => {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile)
  const vueFiles = [{ extension: 'vue', isMixedContent: false, scriptKind: ts.ScriptKind.Deferred }]
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root, {}, undefined, [], vueFiles)
  const host = ts.createCompilerHost(options, true)
  host.readFile = (path) => (path.endsWith('.vue') ? scriptOf(path) : ts.sys.readFile(path))
  return ts.createProgram(fileNames, { ...options, allowNonTsExtensions: true }, host)
})

export const typedParser = {
  meta: { name: 'starlane/typed-parser' },
  parseForESLint(code, options) {
    // Any other text, such as an editor's unsaved one, is left to the project service.
    const isInProgram = options.projectService && wholeProgram().getSourceFile(options.filePath)?.text === code
    if (!isInProgram) return parser.parseForESLint(code, options)
    return parser.parseForESLint(code, { ...options, projectService: false, programs: [wholeProgram()] })
  },
}
