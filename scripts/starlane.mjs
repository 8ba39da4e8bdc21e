#!/usr/bin/env node
// The `starlane` command of an installed package, which npm has already built.
import { needDisplay } from './setup/display.mjs'
import { launch } from './setup/electron.mjs'

needDisplay()
launch(process.argv.slice(2), process.cwd())
