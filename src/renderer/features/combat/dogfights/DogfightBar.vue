<script setup lang="ts">
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import RuleTag from '@/ui/RuleTag.vue'
import { showResult } from '@/ui/showResult'
import { openDialog } from '@/ui/useDialogs'
import DogfightDialog from './DogfightDialog.vue'

const { shipId } = defineProps<{ shipId: number }>()
const dogfight = useQuery('dogfights.get', () => ({ shipId }))

const lineUp = async (targetId: number) => showResult('Dogfight', await act('dogfights.attack', { shipId, targetId }))
const leave = async () => showResult('Dogfight', await act('dogfights.leave', { shipId }))
</script>

<template>
  <template v-if="dogfight?.rivals.length">
    <button v-for="{ id, name } in dogfight.rivals" :key="id" class="button small" @click="lineUp(id)">
      Line up a shot<template v-if="dogfight.rivals.length > 1"> at {{ name }}</template>
    </button>
    <button class="button small" @click="leave">Break away</button>
    <RuleTag rule="O17" />
  </template>
  <button
    v-else-if="dogfight?.targets.length"
    class="button small quiet"
    @click="openDialog(DogfightDialog, { shipId, targets: dogfight.targets })"
  >
    Dogfight…
  </button>
</template>
