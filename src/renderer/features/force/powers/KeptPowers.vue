<script setup lang="ts">
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import RuleTag from '@/ui/RuleTag.vue'
import { showResult } from '@/ui/showResult'

const { actorId } = defineProps<{ actorId: number }>()
const kept = useQuery('powers.kept', () => ({ actorId }))
const keep = async (name: string, effectId: number, otherIds?: number[]) =>
  showResult(name, await act('powers.keep', { effectId, otherIds }))
</script>

<template>
  <div v-for="{ id, name, on, action, hurls } in kept" :key="id" class="row wrap">
    <span class="grow"
      ><b>{{ name }}</b
      >{{ on.length ? ` on ${on.join(', ')}` : '' }} <RuleTag rule="W2"
    /></span>
    <ActorPicker
      v-if="hurls"
      class="inline small"
      :aria-label="`Hurl with ${name} at`"
      placeholder="Hurl it at…"
      @pick="keep(name, id, [$event.id])"
    />
    <button class="button small" :aria-label="`Keep ${name}`" @click="keep(name, id)">Keep ({{ action }})</button>
    <button
      class="button small quiet"
      :aria-label="`Let go of ${name}`"
      @click="act('powers.release', { effectId: id })"
    >
      Let go
    </button>
  </div>
</template>
