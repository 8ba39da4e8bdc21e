import { input } from '../../../core'
import { joinTexts, masked, passagesIn } from '../files'

export type ReadYaml = (text: string) => unknown

/** By name, in lower case and letters only. */
export type Fields = Map<string, unknown>

export interface FrontMatter {
  fields: Fields
  /** Each field under its name as it was written. */
  written: [name: string, value: unknown][]
  /** The rest of the file, and then any secret passages that stood among the fields. */
  body: string
}

export const fieldKey = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '')

function fieldsIn(yaml: string, readYaml: ReadYaml): FrontMatter['written'] | undefined {
  try {
    const fields = readYaml(yaml)
    return fields && typeof fields === 'object' ? Object.entries(fields) : undefined
  } catch {
    // Two rules with prose between them are not front matter.
    return undefined
  }
}

export function splitFrontMatter(text: string, readYaml: ReadYaml): FrontMatter {
  const [whole, yaml] = /^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/.exec(masked(text)) ?? []
  const written = yaml === undefined ? undefined : fieldsIn(yaml, readYaml)
  if (!whole || !written) return { fields: new Map(), written: [], body: text }
  return {
    fields: new Map(written.map(([name, value]) => [fieldKey(name), value])),
    written,
    body: joinTexts([text.slice(whole.length), ...passagesIn(text.slice(0, whole.length))]),
  }
}

export const listIn = (value: unknown): string[] =>
  (Array.isArray(value) ? value : String(value ?? '').split(','))
    .map((each) =>
      String(each ?? '')
        .replace(/^\s*#/, '')
        .replace(/\s+/g, ' ')
        .trim()
        .slice(0, input.LIMITS.name),
    )
    .filter(Boolean)

function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join(', ')
  return (typeof value === 'string' ? value : JSON.stringify(value ?? '')).replace(/\s+/g, ' ').trim()
}

/** Fields as a secret callout, since nothing says that the players may read them. */
export function fieldsCallout(fields: FrontMatter['written']): string {
  const filled = fields.filter(([, value]) => value && valueText(value))
  const lines = filled.map(([name, value]) => `> - ${valueText(name)}: ${valueText(value)}`)
  return lines.length ? ['> [!secret]', ...lines].join('\n') : ''
}
