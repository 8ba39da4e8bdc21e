// docs/rules.md, written from the pages of the Rules screen so that the two cannot differ.
import { groupBy } from 'es-toolkit'
import { format } from 'prettier'
import { SETTINGS } from '../../src/main/features/campaign/settings'
import { RULES } from '../../src/main/features/journal/rulebook/book'

const INTRO = `# Rules

Every rule that Starlane runs, with its rulings, its settings and the screen that has it. The Rules screen shows the same
pages, and the rule tags around the app open them.

- A **ruling** is what Starlane decides where the house rules are silent.
- A **setting** belongs to the campaign, and either picks one reading of a rule or switches an experimental rule off.
  Changing one leaves past results as they were.
- When a rule forbids something, Starlane says why and offers to do it anyway, which is logged.
- The base rules (B) follow fan transcriptions of Saga Edition, and were not checked against a rulebook.

This page is generated. Each rule names its folder under \`src/main/features\`. To change a rule’s page, edit
\`rulePages.ts\` in that folder and run
\`npm run test:unit -- rulebook --update\`.`

const tableOf = ({ head, rows }) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

function settingOf(name) {
  const { label, choices, default: usual } = SETTINGS[name]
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
    `- **Code:** \`${RULES.find((rule) => rule.id === id).folder}\``,
  ].join('\n'),
]

/** A range, unless the group has gaps. */
function idsOf(rules) {
  const ids = rules.map(({ id }) => id)
  const isUnbroken = ids.length > 1 && Number(ids.at(-1).slice(1)) === ids.length
  return isUnbroken ? `${ids[0]} to ${ids.at(-1)}` : ids.join(', ')
}

export function rulesDoc(pages) {
  const groups = Object.entries(groupBy(pages, ({ group }) => group))
  const contents = groups.map(([name, rules]) => [
    `[${name}](#${name.toLowerCase().replaceAll(' ', '-')})`,
    idsOf(rules),
  ])
  const body = groups.flatMap(([name, rules]) => [`## ${name}`, ...rules.flatMap(sectionOf)])
  return format([INTRO, tableOf({ head: ['Group', 'Rules'], rows: contents }), ...body].join('\n\n'), {
    parser: 'markdown',
  })
}
