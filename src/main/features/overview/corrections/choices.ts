// The fields of a step that name something on a sheet, for the form that corrects it.
import type { ReadCtx } from '../../../core'
import type { FieldChoice, FieldOfStep } from '../../campaign/history'
import { actorRows } from '../../cast/actors'
import { systemsOf } from '../../combat/shipSystems'
import { catalogOf, catalogRows } from '../../force/catalog'

export function sheetChoices(ctx: ReadCtx, { field, input }: FieldOfStep): FieldChoice[] {
  if (field === 'catalogId') {
    const used = catalogRows.find(ctx, input.catalogId as number | undefined)
    return used ? catalogOf(ctx, used.kind).map(({ id, name }) => ({ value: id, label: name })) : []
  }
  if (field === 'way') {
    const ways = catalogRows.find(ctx, input.catalogId as number | undefined)?.works.ways ?? []
    return ways.map(({ name }) => ({ value: name, label: name }))
  }
  if (field === 'system') {
    const [targetId] = (input.targetIds ?? []) as number[]
    const ship = actorRows.find(ctx, targetId ?? (input.shipId as number | undefined))
    return ship?.kind === 'ship' ? systemsOf(ctx, ship).map(({ key, name }) => ({ value: key, label: name })) : []
  }
  if (field !== 'weapon') return []
  const attacker = actorRows.find(ctx, (input.attackerId ?? input.shipId) as number | undefined)
  return attacker?.attacks.map(({ name }) => ({ value: name, label: name })) ?? []
}
