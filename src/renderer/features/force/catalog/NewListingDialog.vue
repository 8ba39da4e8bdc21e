<script setup lang="ts">
import type { CatalogKind } from '@main/features/force/catalog'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { run } from '@/api/command'
import type { Typed } from '@/api/types'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import TextInput from '@/ui/TextInput.vue'
import { entryRoute } from './kinds'

const { kind } = defineProps<{ kind: CatalogKind }>()
const router = useRouter()
const name = ref('')
const hours = ref<Typed>(1)

async function submit() {
  const outcome = await run('catalog.create', {
    kind,
    name: name.value,
    ...(kind === 'regimen' && { hours: hours.value }),
  })
  if (outcome.done) await router.push(entryRoute(kind, outcome.done.value.id))
  return outcome
}
</script>

<template>
  <FormDialog :title="`New ${kind}`" verb="Create" rule="F8" :submit="submit">
    <FormField label="Name" name="name"><TextInput v-model="name" autofocus /></FormField>
    <FormField v-if="kind === 'regimen'" label="Hours of practice" name="hours"
      ><NumberInput v-model="hours"
    /></FormField>
  </FormDialog>
</template>
