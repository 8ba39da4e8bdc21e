// Prints a PDF's text. Run it on Electron's Node: PDF.js needs a newer one than Node 20, which Playwright may be on.
import { readFileSync } from 'node:fs'
import { extractText } from 'unpdf'

const { text } = await extractText(new Uint8Array(readFileSync(process.argv[2])), { mergePages: true })
process.stdout.write(text)
