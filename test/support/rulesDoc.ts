// docs/rules.md, written from the pages of the Rules screen so that the two cannot differ.
import { groupBy } from 'es-toolkit'
import { format } from 'prettier'
import { DEFAULT_SETTINGS } from '../../src/main/rules/settings'
import { SETTINGS } from '../../src/renderer/features/campaign/settings/settings'

const INTRO = `# Rules

Every rule that Starlane runs, with its rulings, its settings and the screen that has it. The Rules screen shows the same
pages, and the rule tags around the app open them.

- A **ruling** is what Starlane decides where the house rules are silent.
- A **setting** belongs to the campaign, and either picks one reading of a rule or switches an experimental rule off.
  Changing one leaves past results as they were.
- When a rule forbids something, Starlane says why and offers to do it anyway, which is logged.
- The base rules (B) follow fan transcriptions of Saga Edition, and were not checked against a rulebook.

This page is generated. To change it, edit \`src/main/features/rulebook\` and run
\`npm run test:unit -- rulebook --update\`.`

const tableOf = ({ head, rows }) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

function settingOf(name) {
  const { label, choices } = SETTINGS[name]
  const usual = DEFAULT_SETTINGS[name]
  if (!choices) return `“${label}”, ${usual ? 'on' : 'off'} by default.`
  return `“${label}”, by default “${choices.find(({ value }) => value === usual).label}”.`
}

const sectionOf = ({ id, title, text, rulings, settings, where, tables }) => [
  `### ${id} ${title}`,
  text,
  ...tables.map(tableOf),
  [
    ...rulings.map((ruling) => `- **Ruling:** ${ruling}`),
    ...settings.map((name) => `- **Setting:** ${settingOf(name)}`),
    `- **Where:** ${where}`,
  ].join('\n'),
]

export function rulesDoc(pages) {
  const groups = Object.entries(groupBy(pages, ({ group }) => group))
  const contents = groups.map(([name, rules]) => [
    `[${name}](#${name.toLowerCase().replaceAll(' ', '-')})`,
    `${rules[0].id} to ${rules.at(-1).id}`,
  ])
  const body = groups.flatMap(([name, rules]) => [`## ${name}`, ...rules.flatMap(sectionOf)])
  return format([INTRO, tableOf({ head: ['Group', 'Rules'], rows: contents }), ...body].join('\n\n'), {
    parser: 'markdown',
  })
}
