<script setup lang="ts">
import { ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import type { Output } from '@/api/types'
import TickList from '@/features/cast/party/TickList.vue'
import FormDialog from '@/ui/FormDialog.vue'

const { fight } = defineProps<{ fight: Output<'encounters.get'> }>()
const unawareIds = ref<number[]>([])
const among = fight.order
  .filter(({ id, squad }) => !squad || squad.memberIds[0] === id)
  .map(({ id, squad, actor }) => ({ id, name: squad ? `${squad.name} squad` : actor.name }))

const submit = (options: RunOptions) => run('encounters.start', { id: fight.id, unawareIds: unawareIds.value }, options)
</script>

<template>
  <FormDialog title="Start with a surprise round" rule="N2" verb="Roll initiative" rolls :submit="submit">
    <p class="muted">Tick the unaware. They miss the first round, and are flat-footed until their first turn.</p>
    <TickList v-model="unawareIds" label="The unaware" :among="among" />
  </FormDialog>
</template>
