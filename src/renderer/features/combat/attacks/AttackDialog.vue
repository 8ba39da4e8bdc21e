<script setup lang="ts">
import type { SystemKey } from '@main/features/combat/shipSystems'
import { computed, ref, watch } from 'vue'
import { useCampaign } from '@/api/campaign'
import { run, type RunOptions } from '@/api/command'
import { usePreview, useQuery } from '@/api/query'
import type { Typed } from '@/api/types'
import ActorChips from '@/features/cast/actors/ActorChips.vue'
import type { Picked } from '@/ui/choices'
import { showResult } from '@/ui/showResult'
import SystemsDiagram from '@/features/combat/shipSystems/SystemsDiagram.vue'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import WorkingNumber from '@/ui/WorkingNumber.vue'
import WorkingTable from '@/ui/WorkingTable.vue'

const props = defineProps<{ attackerId: number; weapon?: string; target?: Picked; byPilot?: boolean }>()
const campaign = useCampaign()
const attacker = useQuery('attacks.arms', () => ({ actorId: props.attackerId }))
const chosenWeapon = ref(props.weapon)
const arm = computed(
  () => attacker.value?.attacks.find(({ name }) => name === chosenWeapon.value) ?? attacker.value?.attacks[0],
)
const targets = ref(props.target ? [props.target] : [])
const provoked = ref<Picked[]>([])
// With one opponent left there is nothing to choose.
watch(
  () => attacker.value?.opponents,
  (opponents) => {
    if (opponents?.length === 1 && !targets.value.length) targets.value = opponents
  },
  { once: true },
)
const COSTS = choicesOf({
  standard: 'A standard action',
  free: 'No further action',
  opportunity: 'An attack of opportunity',
})
const cost = ref<(typeof COSTS)[number]['value']>('standard')
const modifier = ref<Typed>(null)

const system = ref<SystemKey>()
const sparingHull = ref(false)
// An aim is at one ship's system.
watch(
  () => targets.value.map(({ id }) => id).join(),
  () => {
    system.value = undefined
    sparingHull.value = false
  },
)
const mayAim = computed(() => targets.value.length === 1 && campaign.value?.settings.underShields)
const aimable = useQuery('shipSystems.get', () => (mayAim.value ? { shipId: targets.value[0]?.id } : null))

const ids = (picked: Picked[]) => picked.map(({ id }) => id)
const input = () => ({
  attackerId: props.attackerId,
  weapon: arm.value?.name ?? '',
  targetIds: ids(targets.value),
  provokedIds: ids(provoked.value),
  cost: cost.value,
  modifier: modifier.value,
  byPilot: props.byPilot ?? attacker.value?.pilotFires,
  system: aimable.value && system.value,
  sparingHull: sparingHull.value,
})
const preview = usePreview('attacks.make', input)
const obstacles = computed(() => preview.value?.assumed.filter(({ obstacle }) => obstacle))

async function submit(options: RunOptions) {
  const outcome = await run('attacks.make', input(), options)
  showResult(arm.value?.name ?? 'Attack', outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog
    :title="`${attacker?.name ?? ''} attacks`"
    rule="B6"
    verb="Attack"
    rolls
    :width="aimable ? 860 : 720"
    :submit="submit"
  >
    <div class="columns parts">
      <div class="stack">
        <FormField label="Targets" name="targetIds"><ActorChips v-model="targets" :autofocus="!target" /></FormField>
        <div
          v-if="!targets.length && attacker?.opponents.length"
          class="row wrap tight"
          role="group"
          aria-label="Opponents"
        >
          <button
            v-for="opponent in attacker.opponents.slice(0, 8)"
            :key="opponent.id"
            type="button"
            class="button small"
            tabindex="-1"
            @mousedown.prevent
            @click="targets = [opponent]"
          >
            {{ opponent.name }}
          </button>
        </div>
        <FormField label="Weapon" name="weapon" :hint="arm ? undefined : 'No weapons yet. Add them on the sheet.'">
          <SelectInput
            :model-value="arm?.name"
            :choices="
              attacker?.attacks.map(({ name, damage }) => ({ value: name, label: `${name} (${damage})` })) ?? []
            "
            @update:model-value="chosenWeapon = $event"
          />
        </FormField>
        <div class="columns pair">
          <FormField label="GM’s modifier" name="modifier"
            ><NumberInput v-model="modifier" placeholder="Range, cover…" :autofocus="Boolean(target)"
          /></FormField>
          <FormField label="It costs"><SelectInput v-model="cost" :choices="COSTS" /></FormField>
        </div>
        <FormField
          v-if="attacker?.kind === 'character'"
          label="It provokes attacks of opportunity from"
          name="provokedIds"
        >
          <ActorChips v-model="provoked" kind="character" />
        </FormField>
        <div class="card stack tight">
          <template v-if="preview?.value">
            <WorkingTable :working="preview.value.modifier" label="Attack" modifier />
            <p v-for="{ name, working } in preview.value.defenses" :key="name" class="row">
              <span class="grow clip muted">Against {{ name }}</span
              ><WorkingNumber class="figure" :working="working" label="Defense" />
            </p>
          </template>
          <p v-else class="muted">Choose a target to see the working.</p>
          <p v-for="question in obstacles" :key="question.key" class="small toned warn">{{ question.title }}</p>
        </div>
      </div>
      <FormField v-if="aimable" label="Aim at a system, or leave it at the hull" name="system">
        <SystemsDiagram v-model="system" :systems="aimable.systems" />
        <CheckBox v-if="system" v-model="sparingHull">Spare the hull</CheckBox>
      </FormField>
    </div>
  </FormDialog>
</template>

<style scoped>
.parts {
  gap: 20px;
}
</style>
