// Galaxy data kept as JSON, laid out as a table.
import { attempt, uniq } from 'es-toolkit'
import { z } from 'zod'

const stops = z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]))

const listedLane = z
  .object({ name: z.string(), systems: stops.optional(), stops: stops.optional(), planets: stops.optional() })
  .transform(({ name, systems, stops, planets }) => ({ name, stops: systems ?? stops ?? planets ?? [] }))

const lanes = z
  .union([
    z
      .record(z.string(), z.array(z.string()))
      .transform((all) => Object.entries(all).map(([name, stops]) => ({ name, stops }))),
    z.array(listedLane),
  ])
  .refine((all) => all.some((lane) => lane.stops.length > 1))
  .transform((all) => [
    ['Lane', 'System'],
    ...all.flatMap(({ name, stops }) => (stops.length ? stops : ['']).map((stop) => [name, stop])),
  ])

const systems = z
  .array(z.record(z.string(), z.unknown()))
  .refine(([first = {}]) => Object.keys(first).some((key) => /^(region|grid)/i.test(key)))
  .transform((all) => {
    const keys = uniq(all.flatMap(Object.keys)).slice(0, 100)
    return [
      keys,
      ...all.map((each) => keys.map((key) => (typeof each[key] === 'object' ? '' : String(each[key] ?? '')))),
    ]
  })

const table = z.union([lanes, systems])

const galaxyData = z.union([
  z.object({ lanes }).transform((file) => file.lanes),
  z.object({ hyperlanes: lanes }).transform((file) => file.hyperlanes),
  z.object({ systems }).transform((file) => file.systems),
  z.object({ planets: systems }).transform((file) => file.planets),
  table,
])

export function jsonRows(text: string): string[][] | undefined {
  const [, parsed] = attempt((): unknown => JSON.parse(text))
  return galaxyData.safeParse(parsed, { jitless: true }).data
}
