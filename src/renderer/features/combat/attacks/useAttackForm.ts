// What the GM has chosen in the attack dialog, and the command's input that follows from it.
import type { Maneuver } from '@main/features/combat/attacks'
import type { SystemKey } from '@main/features/combat/shipSystems'
import type { RangeBand } from '@main/rules/ranges'
import { computed, reactive, watch } from 'vue'
import { useCampaign } from '@/api/campaign'
import { useQuery } from '@/api/query'
import type { Typed } from '@/api/types'
import type { Picked } from '@/ui/choices'
import { toggled } from '@/ui/format'
import type { OneOff } from './OneOffFields.vue'

export interface AttackProps {
  attackerId: number
  weapon?: string
  target?: Picked
  byPilot?: boolean
}

/** The name in the list of weapons that stands for one typed on the spot. */
export const ONE_OFF = ''

const ids = (picked: Picked[]) => picked.map(({ id }) => id)

export function useAttackForm(props: AttackProps) {
  const campaign = useCampaign()
  const attacker = useQuery('attacks.arms', () => ({ actorId: props.attackerId }))
  const form = reactive({
    weapon: props.weapon,
    oneOff: { name: '', kind: 'ranged', bonus: null, damage: '1d6', type: 'normal', area: false } as OneOff,
    targets: props.target ? [props.target] : [],
    coveredIds: [] as number[],
    maneuver: null as Maneuver | null,
    ally: null as Picked | null,
    /** Until the GM touches them, they are the weapon's usual ones. */
    options: undefined as string[] | undefined,
    points: {} as Record<string, Typed>,
    targetIs: [] as string[],
    range: undefined as RangeBand | undefined,
    volley: false,
    cost: 'standard' as 'standard' | 'free' | 'opportunity',
    modifier: null as Typed,
    provoked: [] as Picked[],
    system: undefined as SystemKey | undefined,
    sparingHull: false,
  })
  const weapon = computed(() => form.weapon ?? attacker.value?.attacks[0]?.name ?? ONE_OFF)
  const isOneOff = computed(() => weapon.value === ONE_OFF)
  const unarmed = computed(() => form.maneuver === 'grab' || form.maneuver === 'grapple')
  const byPilot = computed(() => props.byPilot || attacker.value?.pilotFires)

  const toggles = useQuery('attacks.toggles', () => ({
    actorId: props.attackerId,
    weapon: isOneOff.value || unarmed.value ? undefined : weapon.value,
    kind: unarmed.value ? 'natural' : form.oneOff.kind,
    byPilot: byPilot.value,
    targetId: form.targets[0]?.id,
  }))
  const options = computed(() => {
    const { options: offered = [], usual = [] } = toggles.value ?? {}
    return (form.options ?? usual).filter((key) => offered.some((option) => option.key === key))
  })
  const isArea = computed(() =>
    Boolean(toggles.value?.area || options.value.includes('autofire') || (isOneOff.value && form.oneOff.area)),
  )
  const mayAim = computed(() => form.targets.length === 1 && campaign.value?.settings.underShields)
  const aimable = useQuery('shipSystems.get', () => (mayAim.value ? { shipId: form.targets[0]?.id } : null))

  watch(weapon, () => (form.options = undefined))
  // With one opponent left there is nothing to choose.
  watch(
    () => attacker.value?.opponents,
    (opponents) => {
      if (opponents?.length === 1 && !form.targets.length) form.targets = opponents
    },
    { once: true },
  )
  // An aim is at one ship's system.
  watch(
    () => ids(form.targets).join(),
    () => Object.assign(form, { system: undefined, sparingHull: false }),
  )

  function toggleOption(key: string): void {
    const groupOf = (key: string) => toggles.value?.options.find((option) => option.key === key)?.group
    const rival = (other: string) => other !== key && groupOf(key) && groupOf(other) === groupOf(key)
    form.options = toggled(options.value, key).filter((other) => !rival(other))
  }

  /** An area or a volley gathers targets. Any other attack changes its one. */
  function toggleTarget(target: Picked): void {
    const others = form.targets.filter(({ id }) => id !== target.id)
    if (others.length < form.targets.length) form.targets = others
    else form.targets = isArea.value || form.volley ? [...others, target] : [target]
  }

  function input() {
    const { name, area, ...oneOff } = form.oneOff
    const { melee, keepsDistance, targetIs = [] } = toggles.value ?? {}
    const points = Object.entries(form.points).filter(([key, typed]) => typed !== null && options.value.includes(key))
    return {
      attackerId: props.attackerId,
      weapon: isOneOff.value ? name.trim() || 'an attack' : weapon.value,
      oneOff: isOneOff.value ? { ...oneOff, area: area ? ({ shape: 'burst', squares: 2 } as const) : null } : null,
      targetIds: ids(form.targets),
      coveredIds: isArea.value ? form.coveredIds : [],
      maneuver: form.maneuver,
      allyId: form.ally?.id,
      options: options.value,
      points: Object.fromEntries(points),
      targetIs: form.targetIs.filter((key) => targetIs.some((offered) => offered.key === key)),
      range: melee ? undefined : (form.range ?? (keepsDistance ? undefined : ('pointBlank' as const))),
      volley: form.volley,
      provokedIds: ids(form.provoked),
      cost: form.cost,
      modifier: form.modifier,
      byPilot: byPilot.value,
      system: aimable.value && form.system,
      sparingHull: form.sparingHull,
    }
  }

  return { attacker, form, weapon, isOneOff, toggles, options, isArea, aimable, toggleOption, toggleTarget, input }
}
