<script setup lang="ts">
import { uniqBy } from 'es-toolkit'
import { computed, ref } from 'vue'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import ChipSet from '@/ui/ChipSet.vue'
import type { Picked } from '@/ui/choices'
import FormField from '@/ui/FormField.vue'

/** Those `near` are a click away, and anyone else can be found by name. */
const props = defineProps<{ label: string; name: string; near: Picked[]; several?: boolean; hint?: string }>()
const ids = defineModel<number[]>({ required: true })
const found = ref<Picked[]>([])
const choices = computed(() =>
  uniqBy([...props.near, ...found.value], ({ id }) => id).map(({ id, name }) => ({ value: id, label: name })),
)

function choose(chosen: readonly number[]): void {
  ids.value = props.several ? [...new Set(chosen)] : chosen.slice(-1)
}

function add(actor: Picked): void {
  found.value.push(actor)
  choose([...ids.value, actor.id])
}
</script>

<template>
  <FormField :label="label" :name="name" :hint="ids.length ? undefined : hint">
    <ChipSet
      v-if="choices.length"
      :label="`${label}: who`"
      :choices="choices"
      :model-value="ids"
      @update:model-value="choose"
    />
    <ActorPicker
      :model-value="null"
      :placeholder="near.length ? 'Someone else' : 'Type a name'"
      @update:model-value="$event && add($event)"
    />
  </FormField>
</template>
