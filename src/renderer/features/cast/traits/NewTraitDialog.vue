<script setup lang="ts">
import type { TraitKind } from '@main/features/cast/traits'
import { ref } from 'vue'
import { run } from '@/api/command'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'
import { TRAIT_KINDS } from './kinds'

const { kind, created } = defineProps<{ kind: TraitKind; created: (key: string) => void }>()
const name = ref('')

async function submit() {
  const outcome = await run('traits.create', { kind, name: name.value })
  if (outcome.done) created(outcome.done.value.key)
  return outcome
}
</script>

<template>
  <FormDialog :title="`New ${TRAIT_KINDS[kind].one}`" verb="Create" :submit="submit">
    <FormField label="Name" name="name" :hint="TRAIT_KINDS[kind].use"><TextInput v-model="name" autofocus /></FormField>
  </FormDialog>
</template>
