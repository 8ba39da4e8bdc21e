<script setup lang="ts">
import { Wrench } from '@lucide/vue'
import type { SystemKey } from '@main/features/combat/shipSystems'
import { computed, ref } from 'vue'
import { useReference } from '@/api/campaign'
import { act, save } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Draft, Output } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import ChipSet from '@/ui/ChipSet.vue'
import { numberIn } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { openDialog } from '@/ui/useDialogs'
import WorkingNumber from '@/ui/WorkingNumber.vue'
import RepairDialog from './RepairDialog.vue'
import SystemsDiagram from './SystemsDiagram.vue'

const { ship } = defineProps<{ ship: Output<'ships.get'> }>()
const reference = useReference()
const state = useQuery('shipSystems.get', () => ({ shipId: ship.id }))
const chosen = ref<SystemKey>()
const system = computed(() => state.value?.systems.find(({ key }) => key === chosen.value))

const edit = (changes: Omit<Draft<'shipSystems.edit'>, 'shipId' | 'system'>) =>
  save('shipSystems.edit', { shipId: ship.id, system: chosen.value ?? '', ...changes })
</script>

<template>
  <PanelBox v-if="state" title="Systems" rule="U4">
    <template #actions>
      <span class="muted small">SR {{ state.sr }}{{ state.speed === null ? '' : ` · speed ${state.speed}` }}</span>
      <button class="button small" @click="openDialog(RepairDialog, { ship })"><Wrench />Repair…</button>
    </template>
    <div v-if="state.countdown" class="card stack tight bad" role="alert">
      <b class="toned">The reactor explodes in {{ state.countdown }}</b>
      <div class="row wrap tight">
        <button
          v-for="{ id, name, why } in state.holders"
          :key="id"
          class="button small"
          :disabled="Boolean(why)"
          :title="why"
          @click="act('shipSystems.holdReactor', { shipId: ship.id, actorId: id })"
        >
          {{ name }}: a Force Point for a round
        </button>
      </div>
    </div>
    <SystemsDiagram v-model="chosen" :systems="state.systems" />
    <div v-if="system" :key="system.key" class="card stack tight">
      <div class="row wrap">
        <b>{{ system.name }}</b>
        <span v-if="system.defense" class="muted"
          >Defense <WorkingNumber :working="system.defense" label="Defense"
        /></span>
        <SelectInput
          class="inline"
          aria-label="The system’s size"
          :model-value="system.size"
          :choices="reference?.sizes.slice(4, 9) ?? []"
          @update:model-value="edit({ size: $event })"
        />
        <CheckBox :model-value="system.reachable" @update:model-value="edit({ reachable: $event })"
          >Can be reached</CheckBox
        >
      </div>
      <div v-if="system.kind === 'weapon'" class="row">
        <span class="muted fixed">Hit points</span>
        <InlineEdit
          label="The weapon’s hit points"
          placeholder="Asked when it is first hit"
          :value="system.maxHp"
          :save="(text) => edit({ maxHp: numberIn(text) })"
        />
      </div>
      <template v-if="system.kind === 'bridge' && state.people.length">
        <span class="muted small">On the bridge</span>
        <ChipSet
          label="On the bridge"
          :model-value="state.onBridgeIds"
          :choices="state.people.map(({ id, name }) => ({ value: id, label: name }))"
          @update:model-value="edit({ crewIds: [...$event] })"
        />
      </template>
    </div>
    <p v-else class="muted small">
      Choose a system to set its size and reach. Attackers aim at one from their own attack.
    </p>
  </PanelBox>
</template>
