// Within an area, main's features have no listed order. Their imports give one, as long as they make no circle.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'

/** The other features of its area that a feature imports, for values or for types. */
function siblingsImportedBy(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.ts'))
  const imports = files.flatMap((name) => ts.preProcessFile(readFileSync(join(folder, name), 'utf8')).importedFiles)
  return new Set(imports.flatMap(({ fileName }) => /^\.\.\/(\w+)/.exec(fileName)?.[1] ?? []))
}

/**
 * For each of an area's features, those that stand on it, directly or through others. To import one of them would
 * close a circle. Each comes with its way down, such as `['harm', 'checks', 'actors']`.
 */
export function dependentsIn(areaFolder, features) {
  const imported = new Map(features.map((name) => [name, siblingsImportedBy(join(areaFolder, name))]))
  function dependentsOf(feature) {
    const ways = new Map([[feature, [feature]]])
    // A Map's loop also visits the entries that are added during it.
    for (const [lower, way] of ways) {
      for (const higher of features) {
        if (imported.get(higher).has(lower) && !ways.has(higher)) ways.set(higher, [higher, ...way])
      }
    }
    ways.delete(feature)
    return ways
  }
  return new Map(features.map((name) => [name, dependentsOf(name)]))
}
